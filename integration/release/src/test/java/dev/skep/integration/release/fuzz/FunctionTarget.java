package dev.skep.integration.release.fuzz;

import static com.google.common.primitives.Bytes.indexOf;
import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.core.error.SkepException;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.functions.Argument;
import dev.skep.functions.Declaration;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.registry.FunctionRegistry;
import dev.skep.session.check.DryRun;
import dev.skep.testing.TestWarehouse;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;

/** Functions that take a pattern and a text. An input is the pattern, a line break and the text. */
final class FunctionTarget implements FuzzTarget {
  private static final LocalDateTime LAST_MOMENT =
      LocalDateTime.parse("9999-12-31T23:59:59.999999999");

  private final Calls calls;
  private final List<String> seeds;
  private final FunctionContext context;

  private interface Calls {
    void make(FunctionTarget target, Argument pattern, Argument text);
  }

  private FunctionTarget(Calls calls, String... seeds) {
    this.calls = calls;
    this.seeds = List.of(seeds);
    try (TestWarehouse warehouse = TestWarehouse.create();
        DryRun session = new DryRun(warehouse.session().environment())) {
      context = session.nextStatement().functionContext();
    }
  }

  static FunctionTarget jsonPaths() {
    Argument type = Argument.constant(STRING, Bytes.of("struct<a:array<map<string,double>>>"));
    return new FunctionTarget(
        (target, path, json) -> {
          target.call("get_json_object", json, path);
          target.call("json_read", json, type);
        },
        "$.a[0].b\n{\"a\": [{\"b\": 1.5e3}, {\"b\": -0}]}",
        "$[*].n[1][*]\n[{\"n\": [[true], [null, \"\\u8ba2\\n\\ud83d\\ude00\"]]}, {}]",
        "$.订单\n{\"订单\": {\"x\": 12345678901234567890, \"x\": false}}",
        "$\n\"text\"");
  }

  /** Unless a version is chosen, a pattern is tried in the dialects of both Hive 3 and Hive 4. */
  static FunctionTarget datePatterns() {
    Argument time = Argument.constant(TIMESTAMP, LAST_MOMENT);
    return new FunctionTarget(
        (target, pattern, text) -> {
          target.call("date_format", time, pattern);
          target.call("from_unixtime", Argument.constant(BIGINT, -62_135_596_801L), pattern);
          target.call("to_unix_timestamp", text, pattern);
          target.call("cast_format", time, nullOf(STRING), pattern);
          target.call("cast_format", text, nullOf(TIMESTAMP), pattern);
        },
        "yyyy-MM-dd HH:mm:ss.SSS\n2024-02-29 23:59:59.123",
        "EEE, d MMM yy h:mm a z 'at' XXX[ VV]\nThu, 29 Feb 24 1:05 PM UTC at +08:00",
        "YYYY-ww-u G Q DDD\n2024-09-4 AD 1 060",
        "FXDD.FMMonth.RRRR \"at\" HH12:MI:SS.FF9 A.M.\n29.February.24 at 01:05:09.123456789 P.M.",
        "IYYY-IW-ID\"T\"SSSSS TZH:TZM\n2024-09-4T86399 -08:30",
        "YYYY DDD DY Q WW W\n2024 060 THU 1 09 5");
  }

  @Override
  public List<byte[]> seeds() {
    return seeds.stream().map(seed -> seed.getBytes(UTF_8)).toList();
  }

  @Override
  public void read(byte[] input) {
    int lineBreak = indexOf(input, (byte) '\n');
    if (lineBreak >= 0) {
      calls.make(this, text(input, 0, lineBreak), text(input, lineBreak + 1, input.length));
    }
  }

  private void call(String name, Argument... arguments) {
    var function = (Declaration.Scalar) FunctionRegistry.builtIns().find(name).orElseThrow();
    try {
      function
          .bind(List.of(arguments), context)
          .evaluate(Arrays.stream(arguments).map(Argument::value).toList());
    } catch (SkepException _) {
      // A refusal with a message is an answer.
    }
  }

  private static Argument text(byte[] input, int start, int end) {
    return Argument.constant(STRING, Bytes.copyOf(input, start, end - start));
  }

  private static Argument nullOf(Type type) {
    return Argument.constant(type, null);
  }
}
