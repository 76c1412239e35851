/** Files as runs of records, whatever the records hold. */
@NullMarked
package dev.skep.format.records.container;

import org.jspecify.annotations.NullMarked;
