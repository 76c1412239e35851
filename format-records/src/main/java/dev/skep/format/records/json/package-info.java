/** The JSON SerDes of Hive, HCatalog and OpenX. */
@NullMarked
package dev.skep.format.records.json;

import org.jspecify.annotations.NullMarked;
