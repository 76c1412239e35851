/** Functions that query XML text with XPath. */
@NullMarked
package dev.skep.functions.xml;

import org.jspecify.annotations.NullMarked;
