package dev.skep.core.type;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Reads type names as catalogs and files store them, such as {@code map<string,decimal(9,2)>}. */
public final class Types {
  private final String text;
  private int position;

  private Types(String text) {
    this.text = text;
  }

  /** The type of this name; throws {@link IllegalArgumentException} where there is none. */
  public static Type parse(String name) {
    Types parser = new Types(name);
    Type type = parser.type();
    checkArgument(parser.position == name.length(), "Not a type: %s", name);
    return type;
  }

  private Type type() {
    String name = upTo("<>(),").toLowerCase(Locale.ROOT);
    return switch (name) {
      case "decimal" -> decimal();
      case "char" -> new CharType(length());
      case "varchar" -> new VarcharType(length());
      case "array" -> new ArrayType(members(1).getFirst());
      case "map" -> {
        List<Type> members = members(2);
        yield new MapType(members.getFirst(), members.getLast());
      }
      case "struct" -> new StructType(list('<', this::field, '>'));
      case "uniontype" -> new UnionType(list('<', this::type, '>'));
      default ->
          Arrays.stream(PrimitiveType.values())
              .filter(type -> type.toString().equals(name))
              .findFirst()
              .orElseThrow(() -> new IllegalArgumentException("Not a type: " + text));
    };
  }

  private DecimalType decimal() {
    if (!text.startsWith("(", position)) {
      return DecimalType.DEFAULT;
    }
    List<Integer> numbers = list('(', this::number, ')');
    return new DecimalType(numbers.getFirst(), numbers.size() > 1 ? numbers.get(1) : 0);
  }

  private int length() {
    return list('(', this::number, ')').getFirst();
  }

  private int number() {
    return Integer.parseInt(upTo(",)"));
  }

  private Field field() {
    String name = upTo(":");
    expect(':');
    return new Field(name, type());
  }

  private List<Type> members(int count) {
    List<Type> members = list('<', this::type, '>');
    checkArgument(members.size() == count, "Not a type: %s", text);
    return members;
  }

  private <T> List<T> list(char open, Supplier<T> item, char close) {
    expect(open);
    List<T> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (accept(','));
    expect(close);
    return items;
  }

  private String upTo(String stops) {
    int start = position;
    while (position < text.length() && stops.indexOf(text.charAt(position)) < 0) {
      position++;
    }
    return text.substring(start, position).strip();
  }

  private boolean accept(char symbol) {
    boolean found = position < text.length() && text.charAt(position) == symbol;
    if (found) {
      do {
        position++;
      } while (text.startsWith(" ", position));
    }
    return found;
  }

  private void expect(char symbol) {
    checkArgument(accept(symbol), "Not a type: %s", text);
  }
}
