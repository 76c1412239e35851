package dev.skep.functions.registry;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.ClassPath;
import dev.skep.functions.Declaration;
import dev.skep.functions.declare.Declarations;
import dev.skep.testsupport.GeneratedFile;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class FunctionIndexTest {
  @Test
  void listsEveryDeclaredNameWithItsClass() throws IOException, URISyntaxException {
    Map<String, String> classNames = new TreeMap<>();
    for (var info :
        ClassPath.from(getClass().getClassLoader())
            .getTopLevelClassesRecursive(Declaration.class.getPackageName())) {
      for (Declaration declaration : Declarations.in(info.load())) {
        for (String name : declaration.description().names()) {
          assertThat(classNames.put(name, info.getName()))
              .as("another class that declares %s", name)
              .isNull();
        }
      }
    }
    StringBuilder index = new StringBuilder("# " + GeneratedFile.NOTE + "\n");
    classNames.forEach((name, className) -> index.append(name + " " + className + "\n"));
    GeneratedFile.assertCurrent(
        Path.of("src/main/resources/dev/skep/functions/registry/functions.index"),
        index.toString());
    // The build has copied it by now, and the modules that come later read the copy.
    GeneratedFile.assertCurrent(
        Path.of(FunctionRegistry.class.getResource("functions.index").toURI()), index.toString());
  }

  @Test
  void findsAFunctionByAnAliasInAnyCase() {
    assertThat(FunctionRegistry.builtIns().find("CEILING").map(Declaration::name)).contains("ceil");
    assertThat(FunctionRegistry.builtIns().find("ceilings")).isEmpty();
  }
}
