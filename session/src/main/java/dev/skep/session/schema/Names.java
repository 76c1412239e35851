package dev.skep.session.schema;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.syntax.tree.Identifier;

/** Hive's rules for the names of new databases and tables. */
public final class Names {
  static final Setting<Boolean> SPECIAL_CHARACTERS =
      Setting.ofBoolean("hive.support.special.characters.tablename", true)
          .doc(
              "Whether the name of a new table or database may hold blanks and ASCII punctuation.");

  private static final ErrorCode INVALID_NAME =
      ErrorCode.semantic("INVALID_NAME", "[%s] is not a valid %s name");

  private Names() {}

  public static void check(Identifier name, String kind, Settings settings) {
    boolean special = settings.get(SPECIAL_CHARACTERS);
    if (name.text().isEmpty() || !name.text().chars().allMatch(next -> isAllowed(next, special))) {
      throw INVALID_NAME.at(name.span(), name, kind);
    }
  }

  private static boolean isAllowed(int character, boolean special) {
    boolean printableAscii = character >= ' ' && character <= '~';
    return printableAscii
        && (Character.isLetterOrDigit(character)
            || character == '_'
            || (special && character != '.' && character != '\\'));
  }
}
