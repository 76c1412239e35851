/** Functions that build and read arrays, maps, structs and unions. */
@NullMarked
package dev.skep.functions.collection;

import org.jspecify.annotations.NullMarked;
