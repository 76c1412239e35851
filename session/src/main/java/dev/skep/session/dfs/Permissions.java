package dev.skep.session.dfs;

import com.google.common.base.Splitter;
import dev.skep.session.dfs.Invocation.Visitor;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code -chmod}, {@code -chown} and {@code -chgrp}. */
final class Permissions {
  private static final Pattern OCTAL = Pattern.compile("\\+?[01]?([0-7]{3})");
  private static final Pattern CLAUSE = Pattern.compile("([ugoa]*)([-+=])([rwxXt]*)");
  private static final int OWNER = 0b111_000_000;
  private static final int GROUP = 0b000_111_000;
  private static final int OTHERS = 0b000_000_111;
  private static final int READ = 0b100_100_100;
  private static final int WRITE = 0b010_010_010;
  private static final int EXECUTE = 0b001_001_001;

  private Permissions() {}

  static void changeMode(Invocation call) {
    String change = call.operands().getFirst();
    apply(change, 0, false);
    forEach(
        call,
        item ->
            call.inode(item)
                .setMode(apply(change, Attributes.of(item, call).mode(), item.isFolder())));
  }

  static void changeOwner(Invocation call) {
    List<String> names = Splitter.on(':').limit(2).splitToList(call.operands().getFirst());
    forEach(
        call,
        item ->
            call.inode(item).setOwner(names.getFirst(), names.size() > 1 ? names.getLast() : ""));
  }

  static void changeGroup(Invocation call) {
    forEach(call, item -> call.inode(item).setOwner("", call.operands().getFirst()));
  }

  private static void forEach(Invocation call, Visitor visitor) {
    call.forEach(
        call.operandsAfterFirst(), call.has("R") ? root -> call.walk(root, visitor) : visitor);
  }

  private static int apply(String change, int before, boolean isFolder) {
    Matcher octal = OCTAL.matcher(change);
    if (octal.matches()) {
      return Integer.parseInt(octal.group(1), 8);
    }
    int mode = before;
    for (String text : Splitter.on(',').split(change)) {
      Matcher clause = CLAUSE.matcher(text);
      if (!clause.matches()) {
        throw new UsageException(
            "chmod : mode '" + change + "' does not match the expected pattern.");
      }
      int who = bits(clause.group(1).isEmpty() ? "a" : clause.group(1), false);
      int bits = who & bits(clause.group(3), isFolder || (before & EXECUTE) != 0);
      mode =
          switch (clause.group(2)) {
            case "+" -> mode | bits;
            case "-" -> mode & ~bits;
            default -> (mode & ~who) | bits;
          };
    }
    return mode;
  }

  private static int bits(String letters, boolean searchable) {
    return letters
        .chars()
        .map(
            letter ->
                switch (letter) {
                  case 'u' -> OWNER;
                  case 'g' -> GROUP;
                  case 'o' -> OTHERS;
                  case 'a' -> OWNER | GROUP | OTHERS;
                  case 'r' -> READ;
                  case 'w' -> WRITE;
                  case 'x' -> EXECUTE;
                  case 'X' -> searchable ? EXECUTE : 0;
                  default -> 0;
                })
        .reduce(0, (left, right) -> left | right);
  }
}
