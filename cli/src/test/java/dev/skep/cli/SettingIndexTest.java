package dev.skep.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.ClassPath;
import dev.skep.core.setting.Setting;
import dev.skep.testsupport.GeneratedFile;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.MethodRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Finds every setting that any module declares, and checks that the index behind {@code SET} and
 * the page of the manual have it. With {@code -Dskep.regenerate} it writes both.
 */
class SettingIndexTest {

  private record Declared(Setting<?> setting, String constant) {
    Stream<String> keys() {
      return Stream.concat(Stream.of(setting.key()), setting.olderKeys().stream());
    }
  }

  private static final List<Declared> DECLARED = new ArrayList<>();
  private static final List<String> WITHOUT_CONSTANT = new ArrayList<>();

  @BeforeAll
  static void findDeclarations() throws IOException, IllegalAccessException {
    for (var info : ClassPath.from(Main.class.getClassLoader()).getAllClasses()) {
      if (isProductClass(info) && makesSetting(info)) {
        int before = DECLARED.size();
        for (Field field : info.load().getDeclaredFields()) {
          if (field.getType() == Setting.class && Modifier.isStatic(field.getModifiers())) {
            field.setAccessible(true);
            DECLARED.add(
                new Declared((Setting<?>) field.get(null), info.getName() + "." + field.getName()));
          }
        }
        if (DECLARED.size() == before) {
          WITHOUT_CONSTANT.add(info.getName());
        }
      }
    }
    DECLARED.sort(Comparator.comparing(declared -> declared.setting().key()));
  }

  private static boolean isProductClass(ClassPath.ClassInfo info) {
    return info.getName().startsWith("dev.skep.")
        && !info.getName().equals(Setting.class.getName())
        && !info.getName().matches(".*Test(\\$.*)?");
  }

  private static boolean makesSetting(ClassPath.ClassInfo info) throws IOException {
    for (PoolEntry entry : ClassFile.of().parse(info.asByteSource().read()).constantPool()) {
      if (entry instanceof MethodRefEntry method
          && method.owner().name().equalsString("dev/skep/core/setting/Setting")
          && method.name().stringValue().startsWith("of")) {
        return true;
      }
    }
    return false;
  }

  @Test
  void everySettingIsOneDocumentedConstant() {
    assertThat(WITHOUT_CONSTANT)
        .as("classes that make a setting but keep it in no constant")
        .isEmpty();
    assertThat(DECLARED.stream().flatMap(Declared::keys)).doesNotHaveDuplicates();
    assertThat(
            DECLARED.stream()
                .filter(declared -> declared.setting().description().isBlank())
                .map(Declared::constant))
        .as("settings with no doc")
        .isEmpty();
  }

  @Test
  void indexHasEverySetting() throws IOException {
    String index =
        DECLARED.stream()
            .flatMap(declared -> declared.keys().map(key -> key + " " + declared.constant() + "\n"))
            .sorted()
            .collect(joining("", "# " + GeneratedFile.NOTE + "\n", ""));
    GeneratedFile.assertCurrent(
        Path.of("../session/src/main/resources/dev/skep/session/config/settings.index"), index);
  }

  @Test
  void manualHasEverySetting() throws IOException {
    String heading =
        """
        <!-- %s -->
        # Settings

        These are the settings that Skep honours. Any other is accepted, kept and ignored, as are
        Hive's tuning options. [The command line](command-line.md) says how to set them.

        | Setting | Default | Meaning |
        | --- | --- | --- |
        """
            .formatted(GeneratedFile.NOTE);
    GeneratedFile.assertCurrent(
        Path.of("../docs/settings.md"),
        DECLARED.stream()
            .map(declared -> tableRow(declared.setting()))
            .collect(joining("", heading, "")));
  }

  private static String tableRow(Setting<?> setting) {
    String olderKeys =
        setting.olderKeys().isEmpty()
            ? ""
            : setting.olderKeys().stream().collect(joining("`, `", " Also called `", "`."));
    return Stream.of(
            "`" + setting.key() + "`",
            setting.defaultText().isEmpty() ? "" : "`" + setting.defaultText() + "`",
            setting.description() + olderKeys)
        .map(cell -> cell.replace("|", "\\|").replace('\n', ' '))
        .collect(joining(" | ", "| ", " |\n"));
  }
}
