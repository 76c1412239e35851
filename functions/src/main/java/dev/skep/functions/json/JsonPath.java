package dev.skep.functions.json;

import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import dev.skep.core.text.TextBuffer;
import dev.skep.core.value.Bytes;
import dev.skep.functions.string.StringBytes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A path of {@code get_json_object}: {@code $}, then members after dots, and subscripts. */
final class JsonPath {
  // Hive takes these characters from the start of a step as its name, and overlooks the rest. So a
  // name that starts with any other character, a Chinese one for instance, finds nothing.
  private static final Pattern NAME = Pattern.compile("[\\w\\-:\\s]+");
  private static final Pattern SUBSCRIPT = Pattern.compile("\\[(\\d+|\\*)]");
  private static final int EVERY_ELEMENT = -1;

  /** What a path has reached: a value of the document, or an array made of several. */
  private sealed interface Found {}

  private record Value(int position) implements Found {}

  private record Several(List<Found> items) implements Found {}

  private sealed interface Step {}

  private record Member(List<Bytes> name) implements Step {}

  private record Subscripts(List<Integer> indexes) implements Step {}

  /** Null for a path that can find nothing. */
  private final @Nullable List<Step> steps;

  private JsonPath(@Nullable List<Step> steps) {
    this.steps = steps;
  }

  static JsonPath compile(Bytes text) {
    String path = text.toString();
    if (!path.equals("$") && !path.startsWith("$.") && !path.startsWith("$[")) {
      return new JsonPath(null);
    }
    List<String> parts =
        Splitter.on('.').splitToList(path.startsWith("$.[") ? path.substring(2) : path);
    List<Step> steps = new ArrayList<>();
    addSubscripts(parts.getFirst(), steps);
    if (steps.isEmpty() && parts.getFirst().contains("[")) {
      // Hive overlooks a subscript that it cannot read, but still expects an array.
      steps.add(new Subscripts(List.of()));
    }
    for (String part : parts.subList(1, parts.size())) {
      Matcher name = NAME.matcher(part);
      if (!name.lookingAt()) {
        return new JsonPath(null);
      }
      steps.add(new Member(List.of(Bytes.of(name.group()))));
      addSubscripts(part, steps);
    }
    return new JsonPath(steps);
  }

  private static void addSubscripts(String part, List<Step> steps) {
    List<Integer> indexes =
        SUBSCRIPT.matcher(part).results().map(match -> index(match.group(1))).toList();
    if (!indexes.isEmpty()) {
      steps.add(new Subscripts(indexes));
    }
  }

  private static int index(String text) {
    return text.equals("*")
        ? EVERY_ELEMENT
        : Objects.requireNonNullElse(Ints.tryParse(text), Integer.MAX_VALUE);
  }

  /** The text of what the path finds. NULL where it finds nothing or the JSON is malformed. */
  @Nullable Bytes extract(Bytes json) {
    JsonDocument document = new JsonDocument(json);
    if (steps == null || !canStart(document, steps)) {
      return null;
    }
    return follow(document, new Value(document.root()), steps);
  }

  /** The member of the outermost object with which the path starts, if it starts with one. */
  Optional<Bytes> firstMember() {
    return steps != null && !steps.isEmpty() && steps.getFirst() instanceof Member(List<Bytes> name)
        ? Optional.of(name.getFirst())
        : Optional.empty();
  }

  /** As {@link #extract}, given the position of the value of the {@link #firstMember}. */
  @Nullable Bytes extractFrom(JsonDocument document, int member) {
    return steps == null || member == JsonDocument.MISSING || document.isNull(member)
        ? null
        : follow(document, new Value(member), steps.subList(1, steps.size()));
  }

  private static @Nullable Bytes follow(JsonDocument document, Found start, List<Step> steps) {
    Found found = start;
    for (Step step : steps) {
      found =
          switch (step) {
            case Member(List<Bytes> name) -> member(document, found, name);
            case Subscripts(List<Integer> indexes) -> subscripts(document, found, indexes);
          };
      if (found == null) {
        return null;
      }
    }
    if (found instanceof Value(int position)) {
      return JsonText.of(document, position);
    }
    TextBuffer output = new TextBuffer();
    write(document, found, output);
    return StringBytes.repaired(output.toBytes());
  }

  private static boolean canStart(JsonDocument document, List<Step> steps) {
    int root = document.root();
    if (!steps.isEmpty() && steps.getFirst() instanceof Member) {
      // Looking the member up checks the rest, which saves a pass over the document.
      return document.isObject(root);
    }
    return (document.isArray(root) || (steps.isEmpty() && document.isObject(root)))
        && document.isValid(root);
  }

  /** The member of an object, or those of all the objects in an array, flattened by one level. */
  private static @Nullable Found member(JsonDocument document, Found found, List<Bytes> name) {
    List<Found> elements = elements(document, found);
    if (elements == null) {
      return memberOfObject(document, found, name);
    }
    List<Found> members = new ArrayList<>();
    for (Found element : elements) {
      Found member = memberOfObject(document, element, name);
      if (member != null) {
        members.addAll(Objects.requireNonNullElse(elements(document, member), List.of(member)));
      }
    }
    return members.isEmpty() ? null : new Several(members);
  }

  private static @Nullable Found memberOfObject(
      JsonDocument document, Found found, List<Bytes> name) {
    int[] values = found instanceof Value(int position) ? document.find(position, name) : null;
    return values == null || values[0] == JsonDocument.MISSING || document.isNull(values[0])
        ? null
        : new Value(values[0]);
  }

  private static @Nullable Found subscripts(
      JsonDocument document, Found found, List<Integer> indexes) {
    List<Found> reached = List.of(found);
    for (int index : indexes) {
      List<Found> next = new ArrayList<>();
      for (Found array : reached) {
        List<Found> elements = Objects.requireNonNullElse(elements(document, array), List.of());
        if (index == EVERY_ELEMENT) {
          next.addAll(elements);
        } else if (index < elements.size()) {
          next.add(elements.get(index));
        }
      }
      reached = next;
    }
    return switch (reached.size()) {
      case 0 -> null;
      case 1 -> reached.getFirst();
      default -> new Several(reached);
    };
  }

  /** Null where what was found is no array. */
  private static @Nullable List<Found> elements(JsonDocument document, Found found) {
    return switch (found) {
      case Several(List<Found> items) -> items;
      case Value(int position) ->
          document.isArray(position)
              ? document.elements(position).stream().<Found>map(Value::new).toList()
              : null;
    };
  }

  private static void write(JsonDocument document, Found found, TextBuffer output) {
    switch (found) {
      case Value(int position) -> JsonText.write(document, position, output);
      case Several(List<Found> items) -> {
        for (int index = 0; index < items.size(); index++) {
          write(document, items.get(index), output.append(index == 0 ? '[' : ','));
        }
        output.append(']');
      }
    }
  }
}
