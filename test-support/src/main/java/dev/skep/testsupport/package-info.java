/** What the tests of several modules share. It is no part of the product. */
@NullMarked
package dev.skep.testsupport;

import org.jspecify.annotations.NullMarked;
