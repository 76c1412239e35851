package dev.skep.session.check;

import dev.skep.syntax.tree.Node;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every part of a syntax tree, outer ones first. It goes by reflection, and so misses no kind. */
final class Nodes {
  private static final ClassValue<List<Method>> COMPONENTS =
      new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
          return Arrays.stream(type.getRecordComponents())
              .map(RecordComponent::getAccessor)
              .toList();
        }
      };

  private final List<Object> parts = new ArrayList<>();

  Nodes(Node root) {
    collect(root);
  }

  <T> Stream<T> of(Class<T> kind) {
    return parts.stream().filter(kind::isInstance).map(kind::cast);
  }

  private void collect(@Nullable Object part) {
    if (part instanceof List<?> list) {
      list.forEach(this::collect);
    } else if (part instanceof Record
        && part.getClass().getPackageName().equals(Node.class.getPackageName())) {
      parts.add(part);
      for (Method component : COMPONENTS.get(part.getClass())) {
        try {
          collect(component.invoke(part));
        } catch (ReflectiveOperationException e) {
          throw new LinkageError("the syntax tree's records are public", e);
        }
      }
    }
  }
}
