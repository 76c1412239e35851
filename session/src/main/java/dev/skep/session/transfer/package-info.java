/** {@code EXPORT} and {@code IMPORT}, in the layout that Hive writes and reads. */
@NullMarked
package dev.skep.session.transfer;

import org.jspecify.annotations.NullMarked;
