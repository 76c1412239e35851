package dev.skep.hive.udf;

import static java.util.Objects.requireNonNull;

import dev.skep.core.part.JarLoader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.DirectMethodHandleDesc;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;

/**
 * Reads a table function's byte code to learn whether it gives rows when it is closed. Those that
 * do not, which is nearly all, can stream on many threads.
 */
final class CloseAnalysis {
  private final List<MethodModel> methods = new ArrayList<>();
  private final Set<String> visited = new HashSet<>();

  private CloseAnalysis() {}

  /** Methods go by name alone, in the class, its superclasses and the classes nested in them. */
  static boolean mayForward(Class<?> function) {
    CloseAnalysis analysis = new CloseAnalysis();
    for (Class<?> type = function; type != GenericUDTF.class; type = type.getSuperclass()) {
      analysis.read(type, type.getName());
    }
    return analysis.reachesForward("close");
  }

  private void read(Class<?> neighbour, String className) {
    try (InputStream code = neighbour.getResourceAsStream("/" + JarLoader.fileOf(className))) {
      ClassModel model = ClassFile.of().parse(requireNonNull(code).readAllBytes());
      methods.addAll(model.methods());
      model.findAttribute(Attributes.innerClasses()).stream()
          .flatMap(attribute -> attribute.classes().stream())
          .map(inner -> inner.innerClass().asInternalName().replace('/', '.'))
          .filter(name -> name.matches(Pattern.quote(className) + "\\$[^$]+"))
          .forEach(name -> read(neighbour, name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean reachesForward(String name) {
    return name.equals("forward")
        || (visited.add(name)
            && methods.stream()
                .filter(method -> method.methodName().equalsString(name))
                .flatMap(method -> method.code().stream())
                .flatMap(CodeModel::elementStream)
                .flatMap(CloseAnalysis::callees)
                .anyMatch(this::reachesForward));
  }

  /** A lambda counts as called where it is made. */
  private static Stream<String> callees(CodeElement element) {
    return switch (element) {
      case InvokeInstruction invoke -> Stream.of(invoke.name().stringValue());
      case InvokeDynamicInstruction lambda ->
          lambda.bootstrapArgs().stream()
              .filter(DirectMethodHandleDesc.class::isInstance)
              .map(body -> ((DirectMethodHandleDesc) body).methodName());
      default -> Stream.empty();
    };
  }
}
