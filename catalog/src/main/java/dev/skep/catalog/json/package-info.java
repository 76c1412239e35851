/** The JSON documents in which a warehouse keeps its definitions. */
@NullMarked
package dev.skep.catalog.json;

import org.jspecify.annotations.NullMarked;
