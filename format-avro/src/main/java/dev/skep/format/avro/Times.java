package dev.skep.format.avro;

import com.google.common.collect.ImmutableMap;
import dev.skep.core.setting.Settings;
import dev.skep.storage.calendar.HybridCalendar;
import dev.skep.storage.calendar.WriterZone;
import dev.skep.storage.format.StorageContext;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The zone and calendar of a file's dates and timestamps. */
record Times(WriterZone zone, boolean proleptic) {
  private static final String PROLEPTIC_KEY = "writer.proleptic";

  static Times ofFile(Function<String, @Nullable String> metadata, StorageContext context) {
    Settings settings = context.settings();
    ZoneId assumed =
        settings.get(AvroSettings.SKIP_CONVERSION) ? ZoneOffset.UTC : context.systemZone();
    String proleptic = metadata.apply(PROLEPTIC_KEY);
    return new Times(
        WriterZone.of(metadata, assumed, settings.get(AvroSettings.READ_LEGACY_ZONE)),
        proleptic == null
            ? settings.get(AvroSettings.READ_PROLEPTIC)
            : Boolean.parseBoolean(proleptic));
  }

  static Times ofNewFile(StorageContext context) {
    Settings settings = context.settings();
    return new Times(
        new WriterZone(context.systemZone(), settings.get(AvroSettings.WRITE_LEGACY_ZONE)),
        settings.get(AvroSettings.WRITE_PROLEPTIC));
  }

  Map<String, String> metadata() {
    return ImmutableMap.<String, String>builder()
        .putAll(zone.metadata())
        .put(PROLEPTIC_KEY, String.valueOf(proleptic))
        .buildOrThrow();
  }

  long readDay(long stored) {
    return proleptic ? stored : HybridCalendar.toProleptic(stored);
  }

  long storeDay(long day) {
    return proleptic ? day : HybridCalendar.toHybrid(day);
  }

  long readSeconds(long stored) {
    long local = zone.toLocal(stored);
    return proleptic ? local : HybridCalendar.secondsToProleptic(local);
  }

  long storeSeconds(long seconds) {
    return zone.toUtc(proleptic ? seconds : HybridCalendar.secondsToHybrid(seconds));
  }
}
