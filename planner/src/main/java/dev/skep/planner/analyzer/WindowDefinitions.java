package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.INVALID_WINDOW;

import dev.skep.core.error.NearMiss;
import dev.skep.core.type.Type;
import dev.skep.planner.plan.Windowed;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Window;
import dev.skep.syntax.tree.Window.Bound;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/** The WINDOW clause of one SELECT, and Hive's rules for completing a window. */
final class WindowDefinitions {
  private final Map<String, Window> named = new HashMap<>();

  WindowDefinitions(List<Window.Named> clause) {
    for (Window.Named definition : clause) {
      if (named.put(definition.name().name(), definition.window()) != null) {
        throw INVALID_WINDOW.at(definition.name().span(), definition.name() + " is defined twice");
      }
    }
  }

  /** The window with what it lacks taken from the one that it names. */
  Window resolve(Window window) {
    Set<String> seen = new HashSet<>();
    Window resolved = window;
    for (Identifier name = window.base(); name != null; name = resolved.base()) {
      Window base = named.get(name.name());
      if (base == null) {
        throw INVALID_WINDOW
            .at(name.span(), name + " is not defined")
            .suggest(NearMiss.closest(name.name(), named.keySet()));
      }
      if (!seen.add(name.name())) {
        throw INVALID_WINDOW.at(name.span(), name + " is defined by itself");
      }
      resolved =
          new Window(
              window.span(),
              base.base(),
              resolved.partitionBy().isEmpty() ? base.partitionBy() : resolved.partitionBy(),
              resolved.orderBy().isEmpty() ? base.orderBy() : resolved.orderBy(),
              resolved.frame() == null ? base.frame() : resolved.frame());
    }
    return resolved;
  }

  /** The frame of a window whose sort keys have these types. */
  static Windowed.Frame frame(Window window, List<Type> keys) {
    Window.Frame frame = window.frame();
    if (frame == null) {
      return keys.isEmpty()
          ? Windowed.Frame.WHOLE_PARTITION
          : new Windowed.Frame(Windowed.Unit.RANGE, OptionalLong.empty(), OptionalLong.of(0));
    }
    OptionalLong start = offset(frame.start());
    OptionalLong end = offset(frame.end());
    if (frame.start().kind() == Bound.Kind.UNBOUNDED_FOLLOWING
        || frame.end().kind() == Bound.Kind.UNBOUNDED_PRECEDING
        || start.orElse(Long.MIN_VALUE) > end.orElse(Long.MAX_VALUE)) {
      throw INVALID_WINDOW.at(frame.span(), "its frame ends before it starts");
    }
    if (frame.rows()) {
      return new Windowed.Frame(Windowed.Unit.ROWS, start, end);
    }
    if (start.orElse(0) != 0 || end.orElse(0) != 0) {
      if (keys.size() != 1) {
        throw INVALID_WINDOW.at(
            frame.span(), "a RANGE with an offset needs exactly one ORDER BY key");
      }
      if (!keys.getFirst().isNumeric() && !keys.getFirst().isDateTime()) {
        // To Hive two strings, or booleans, are either equal or further apart than any offset.
        return new Windowed.Frame(Windowed.Unit.RANGE, peers(start), peers(end));
      }
    }
    return new Windowed.Frame(Windowed.Unit.RANGE, start, end);
  }

  private static OptionalLong peers(OptionalLong offset) {
    return offset.isPresent() ? OptionalLong.of(0) : offset;
  }

  private static OptionalLong offset(Bound bound) {
    return switch (bound.kind()) {
      case UNBOUNDED_PRECEDING, UNBOUNDED_FOLLOWING -> OptionalLong.empty();
      case PRECEDING -> OptionalLong.of(-bound.offset());
      case CURRENT_ROW, FOLLOWING -> OptionalLong.of(bound.offset());
    };
  }
}
