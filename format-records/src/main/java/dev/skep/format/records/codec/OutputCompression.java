package dev.skep.format.records.codec;

import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.storage.write.WriteSpec;
import java.util.Optional;

/** The settings that choose how text files, SequenceFiles and RCFiles are compressed. */
public final class OutputCompression {
  public static final Setting<String> CODEC =
      Setting.ofString(
              "mapreduce.output.fileoutputformat.compress.codec",
              "org.apache.hadoop.io.compress.DefaultCodec")
          .alsoCalled("mapred.output.compression.codec")
          .doc("The class name of the codec for hive.exec.compress.output.");

  public static final Setting<Unit> UNIT =
      Setting.ofEnum("mapreduce.output.fileoutputformat.compress.type", Unit.RECORD)
          .alsoCalled("mapred.output.compression.type")
          .doc("What a SequenceFile compresses at a time: NONE, RECORD or BLOCK.");

  /** What a SequenceFile compresses at a time. */
  public enum Unit {
    NONE,
    RECORD,
    BLOCK
  }

  private OutputCompression() {}

  public static Optional<Codec> codec(Settings settings) {
    return settings.get(WriteSpec.COMPRESS_OUTPUT)
        ? Optional.of(Codec.named(settings.get(CODEC)))
        : Optional.empty();
  }
}
