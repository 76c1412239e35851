package dev.skep.functions;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.ClassPath;
import dev.skep.functions.declare.Declarations;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FunctionIndexTest {
  @Test
  void listsEveryDeclaredNameWithItsClass() throws IOException {
    Map<String, String> declared = new HashMap<>();
    for (var info :
        ClassPath.from(getClass().getClassLoader())
            .getTopLevelClassesRecursive(getClass().getPackageName())) {
      if (!info.getName().endsWith("Test")) {
        for (String name : Declarations.in(info.load()).keySet()) {
          assertThat(declared.put(name, info.getName()))
              .as("another class that declares %s", name)
              .isNull();
        }
      }
    }
    assertThat(FunctionIndex.classNames()).containsExactlyInAnyOrderEntriesOf(declared);
  }

  @Test
  void findsAFunctionByAnAliasInAnyCase() {
    assertThat(FunctionRegistry.builtIns().find("CEILING").map(Declaration::name)).contains("ceil");
    assertThat(FunctionRegistry.builtIns().find("ceilings")).isEmpty();
  }
}
