package dev.skep.session.dfs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.storage.fs.Glob;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** {@code -find}, with the few expressions that Hadoop's has. */
final class Finding {
  private Finding() {}

  static void find(Invocation call) {
    List<String> paths =
        call.operands().stream().takeWhile(operand -> !operand.startsWith("-")).toList();
    List<Predicate<String>> tests = new ArrayList<>();
    Iterator<String> words = call.operands().listIterator(paths.size());
    while (words.hasNext()) {
      String word = words.next();
      switch (word) {
        case "-name", "-iname" -> tests.add(nameTest(word, words));
        case "-print", "-print0", "-a", "-and" -> {}
        default -> throw new UsageException("Unexpected argument: " + word);
      }
    }
    String end = call.operands().contains("-print0") ? "\0" : "\n";
    call.forEach(
        paths.isEmpty() ? List.of(".") : paths,
        root ->
            call.walk(
                root,
                item -> {
                  if (tests.stream().allMatch(test -> test.test(item.status().name()))) {
                    call.console().output().write((item.shown() + end).getBytes(UTF_8));
                  }
                }));
  }

  private static Predicate<String> nameTest(String word, Iterator<String> words) {
    if (!words.hasNext()) {
      throw new UsageException(word + " needs a pattern");
    }
    if (word.equals("-name")) {
      return Glob.compile(words.next()).asMatchPredicate();
    }
    Pattern pattern = Glob.compile(words.next().toLowerCase(Locale.ROOT));
    return name -> pattern.matcher(name.toLowerCase(Locale.ROOT)).matches();
  }
}
