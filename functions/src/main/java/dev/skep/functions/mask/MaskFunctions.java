package dev.skep.functions.mask;

import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;

import dev.skep.core.setting.Setting;
import dev.skep.core.text.Utf8Text;
import dev.skep.core.type.CharType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.type.VarcharType;
import dev.skep.core.value.Bytes;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.string.StringBytes;
import java.time.LocalDate;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Functions that hide strings, integers and dates. A value of any other type becomes NULL. */
final class MaskFunctions {
  private static final Setting<String> ALGORITHM =
      Setting.ofString("hive.masking.algo", "sha256")
          .doc("The digest of mask_hash: sha256 or sha512.");

  private static final int DEFAULT_COUNT = 4;

  private MaskFunctions() {}

  @Scalar(
      name = "mask",
      doc =
          "mask(x[, upper, lower, digit, other, numeral, day, month, year]): a string with X for capitals, x for small letters and n for digits; an integer with 1 for each digit; a date as 0000-01-01. The constants choose others, and -1 keeps what is there. Months count from 0.")
  @Example(sql = "mask('Ann-42')", result = "Xxx-nn")
  static BoundScalar mask(Call call) {
    return bindMask(call, 1, (index, length) -> true);
  }

  @Scalar(
      name = "mask_first_n",
      doc =
          "mask_first_n(x[, n, ...]): as mask, for the first n characters or digits, by default 4.")
  @Example(sql = "mask_first_n('1234-5678', 4)", result = "nnnn-5678")
  static BoundScalar maskFirst(Call call) {
    int count = count(call);
    return bindMask(call, 2, (index, length) -> index < count);
  }

  @Scalar(
      name = "mask_last_n",
      doc = "mask_last_n(x[, n, ...]): as mask, for the last n characters or digits, by default 4.")
  @Example(sql = "mask_last_n('1234-5678', 2)", result = "1234-56nn")
  static BoundScalar maskLast(Call call) {
    int count = count(call);
    return bindMask(call, 2, (index, length) -> index >= length - count);
  }

  @Scalar(
      name = "mask_show_first_n",
      doc =
          "mask_show_first_n(x[, n, ...]): as mask, for all but the first n characters or digits, by default 4.")
  @Example(sql = "mask_show_first_n('1234-5678', 2)", result = "12nn-nnnn")
  static BoundScalar showFirst(Call call) {
    int count = count(call);
    return bindMask(call, 2, (index, length) -> index >= count);
  }

  @Scalar(
      name = "mask_show_last_n",
      doc =
          "mask_show_last_n(x[, n, ...]): as mask, for all but the last n characters or digits, by default 4.")
  @Example(sql = "mask_show_last_n('1234-5678')", result = "nnnn-5678")
  static BoundScalar showLast(Call call) {
    int count = count(call);
    return bindMask(call, 2, (index, length) -> index < length - count);
  }

  private static int count(Call call) {
    return Math.max(Mask.number(call, 1, DEFAULT_COUNT), 0);
  }

  private static BoundScalar bindMask(Call call, int firstOption, Mask.Selection selection) {
    Mask mask = Mask.of(call, firstOption);
    return bind(
        call,
        text -> mask.apply(text, selection),
        value ->
            switch (value) {
              case Byte number -> (byte) mask.apply(number, selection);
              case Short number -> (short) mask.apply(number, selection);
              case Integer number -> (int) mask.apply(number, selection);
              case Long number -> mask.apply(number, selection);
              case LocalDate date -> mask.apply(date);
              default -> null;
            });
  }

  @Scalar(
      name = "mask_hash",
      doc =
          "mask_hash(s): the SHA-256 digest of a string in hexadecimal, or its SHA-512 if hive.masking.algo says so. NULL for other types.")
  @Example(sql = "substr(mask_hash('abc'), 1, 16)", result = "ba7816bf8f01cfea")
  static BoundScalar maskHash(Call call) {
    boolean sha512 = call.context().settings().get(ALGORITHM).strip().equalsIgnoreCase("sha512");
    return bind(
        call,
        text -> sha512 ? DigestUtils.sha512Hex(text) : DigestUtils.sha256Hex(text),
        value -> null);
  }

  private static BoundScalar bind(
      Call call, UnaryOperator<String> maskText, Function<Object, @Nullable Object> maskOther) {
    Type given = call.requireCount(1, Call.MANY).require(0, PRIMITIVE).type(0);
    Type type =
        switch (given.kind()) {
          case CHAR -> new CharType(CharType.MAX_LENGTH);
          case VARCHAR -> new VarcharType(VarcharType.MAX_LENGTH);
          case DECIMAL -> DecimalType.SYSTEM_DEFAULT;
          default -> given;
        };
    return call.takingAsGiven()
        .returning(type)
        .calledOnNull()
        .boxed(
            arguments ->
                switch (arguments.find(0)) {
                  case null -> null;
                  case Bytes text when given.isText() ->
                      Utf8Text.fitted(
                          Bytes.of(maskText.apply(StringBytes.padded(text, given).toString())),
                          type);
                  case Object other -> maskOther.apply(other);
                });
  }
}
