package dev.skep.catalog.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object, built or read field by field. It stands on Jackson's streaming parser, as data
 * binding would cost a short run more than its query does.
 *
 * <p>A missing list, map or flag reads as empty or false. Anything else that is missing or of the
 * wrong kind is an {@link IllegalArgumentException}.
 */
public final class Document {
  private static final JsonFactory JSON = new JsonFactory();

  private final Map<String, Object> fields = new LinkedHashMap<>();

  public static Document parse(String text) {
    try (JsonParser parser = JSON.createParser(text)) {
      parser.nextToken();
      return as(Document.class, read(parser), "the document");
    } catch (IOException e) {
      throw new IllegalArgumentException("it is not valid JSON", e);
    }
  }

  /**
   * Sets a field to a whole number, flag, document, list or map, or else to the value's text. Null
   * is left out.
   */
  public Document put(String key, @Nullable Object value) {
    if (value != null) {
      fields.put(key, value);
    }
    return this;
  }

  public <T> Document putEach(String key, Collection<T> items, Function<T, Object> encoder) {
    return put(key, items.stream().map(encoder).toList());
  }

  public Set<String> keys() {
    return fields.keySet();
  }

  public String text(String key) {
    return as(String.class, fields.get(key), key);
  }

  public @Nullable String textOrNull(String key) {
    return fields.containsKey(key) ? text(key) : null;
  }

  public long number(String key) {
    return as(Number.class, fields.get(key), key).longValue();
  }

  public boolean flag(String key) {
    return as(Boolean.class, fields.getOrDefault(key, false), key);
  }

  public Document child(String key) {
    return as(Document.class, fields.get(key), key);
  }

  public Optional<Document> findChild(String key) {
    return fields.containsKey(key) ? Optional.of(child(key)) : Optional.empty();
  }

  /** A list whose items may be of any kind. */
  public List<?> list(String key) {
    return as(List.class, fields.getOrDefault(key, List.of()), key);
  }

  public List<String> texts(String key) {
    return list(key).stream().map(item -> as(String.class, item, key)).toList();
  }

  public <T> List<T> each(String key, Function<Document, T> decoder) {
    return list(key).stream().map(item -> decoder.apply(as(Document.class, item, key))).toList();
  }

  public Map<String, String> textMap(String key) {
    Map<String, String> map = new LinkedHashMap<>();
    findChild(key)
        .ifPresent(child -> child.keys().forEach(name -> map.put(name, child.text(name))));
    return map;
  }

  @Override
  public String toString() {
    StringWriter text = new StringWriter();
    try (JsonGenerator generator = JSON.createGenerator(text)) {
      write(generator, this);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static <T> T as(Class<T> kind, @Nullable Object value, String key) {
    if (!kind.isInstance(value)) {
      throw new IllegalArgumentException("'" + key + "' is missing or of the wrong kind");
    }
    return kind.cast(value);
  }

  private static @Nullable Object read(JsonParser parser) throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> {
        Document document = new Document();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
          String key = parser.currentName();
          parser.nextToken();
          document.put(key, read(parser));
        }
        yield document;
      }
      case START_ARRAY -> {
        List<@Nullable Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(read(parser));
        }
        yield items;
      }
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      case null, default -> null;
    };
  }

  private static void write(JsonGenerator generator, Object value) throws IOException {
    switch (value) {
      case Document document -> write(generator, document.fields);
      case Map<?, ?> map -> {
        generator.writeStartObject();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
          generator.writeFieldName(entry.getKey().toString());
          write(generator, entry.getValue());
        }
        generator.writeEndObject();
      }
      case List<?> items -> {
        generator.writeStartArray();
        for (Object item : items) {
          write(generator, item);
        }
        generator.writeEndArray();
      }
      case Boolean flag -> generator.writeBoolean(flag);
      case Number number -> generator.writeNumber(number.longValue());
      default -> generator.writeString(value.toString());
    }
  }
}
