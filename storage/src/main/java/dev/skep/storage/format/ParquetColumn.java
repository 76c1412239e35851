package dev.skep.storage.format;

import dev.skep.storage.calendar.WriterZone;
import java.util.Optional;

/**
 * A column that any standard reader of Parquet reads as ours does.
 *
 * @param name as the file spells it
 * @param int96Zone for INT96 timestamps, which such a reader gives in UTC, the zone to show them in
 */
public record ParquetColumn(String name, Optional<WriterZone> int96Zone) {}
