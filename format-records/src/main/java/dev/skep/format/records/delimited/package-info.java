/** LazySimpleSerDe and the SerDes that spell values as it does. */
@NullMarked
package dev.skep.format.records.delimited;

import org.jspecify.annotations.NullMarked;
