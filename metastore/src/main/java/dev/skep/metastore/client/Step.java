package dev.skep.metastore.client;

import static dev.skep.metastore.mapping.Structs.COMMIT_MARK;

import com.google.common.collect.Lists;
import dev.skep.catalog.StoredStatistics;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TCompactProtocol;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.transport.TIOStreamTransport;

/**
 * What one call does to the metastore, with enough to undo it. It creates objects if there are none
 * before, and drops them if there are none after.
 *
 * <p>What it writes bears a mark, the commit's id and then its own number. That proves later
 * whether it was made, and keeps an undo away from what others have made under the same names.
 */
record Step<T>(Shelf<T> shelf, List<T> before, List<T> after) {
  static <T> Step<T> create(Shelf<T> shelf, T object) {
    return new Step<>(shelf, List.of(), List.of(object));
  }

  static <T> Step<T> replace(Shelf<T> shelf, T before, T after) {
    return new Step<>(shelf, List.of(before), List.of(after));
  }

  static <T> Step<T> drop(Shelf<T> shelf, T object) {
    return new Step<>(shelf, List.of(object), List.of());
  }

  boolean takesOneCall() {
    return after.isEmpty()
        || Stream.concat(before.stream(), after.stream()).allMatch(shelf::takesOneCall);
  }

  void mark(String commit, int number) {
    after.forEach(object -> shelf.parameters(object).put(COMMIT_MARK, commit + "/" + number));
  }

  void make() {
    if (before.isEmpty()) {
      shelf.create(after);
    } else if (after.isEmpty()) {
      shelf.drop(before);
    } else {
      shelf.replace(before, after);
    }
  }

  boolean wasMade(String commit, int number) {
    return after.isEmpty()
        ? shelf.find(before).isEmpty()
        : shelf.find(after).values().stream()
            .anyMatch(object -> markOf(object).equals(commit + "/" + number));
  }

  void complete() {
    after.forEach(shelf::complete);
  }

  /** It is harmless if the step was never made, or has been undone in part or whole. */
  void undo(String commit) {
    Map<Object, T> found = shelf.find(after.isEmpty() ? before : after);
    List<T> present = new ArrayList<>();
    List<T> restored = new ArrayList<>();
    if (after.isEmpty()) {
      before.stream().filter(each -> !found.containsKey(shelf.key(each))).forEach(restored::add);
    }
    for (int index = 0; index < after.size(); index++) {
      T object = found.get(shelf.key(after.get(index)));
      if (object != null && markOf(object).startsWith(commit + "/")) {
        present.add(object);
        if (!before.isEmpty()) {
          restored.add(before.get(index));
        }
      }
    }
    for (T object : restored) {
      // The steps before this one must still know it for theirs. Others may have added files since.
      shelf.parameters(object).put(COMMIT_MARK, commit + "/undone");
      shelf.parameters(object).remove(StoredStatistics.ACCURATE);
    }
    if (!present.isEmpty() || !restored.isEmpty()) {
      new Step<>(shelf, present, restored).make();
    }
  }

  private String markOf(T object) {
    return shelf.parameters(object).getOrDefault(COMMIT_MARK, "");
  }

  /** The steps as text that a parameter can hold. */
  static String encode(List<Step<?>> steps, Shelves shelves) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream packed = new BufferedOutputStream(new GZIPOutputStream(bytes))) {
      TProtocol out = new TCompactProtocol(new TIOStreamTransport(packed));
      out.writeI32(steps.size());
      for (Step<?> step : steps) {
        out.writeI32(shelves.all().indexOf(step.shelf()));
        step.write(out);
      }
    } catch (IOException | TException e) {
      throw new IllegalStateException(e);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  static List<Step<?>> decode(String text, Shelves shelves) {
    try (InputStream packed =
        new GZIPInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(text)))) {
      TProtocol in = new TCompactProtocol(new TIOStreamTransport(new BufferedInputStream(packed)));
      List<Step<?>> steps = new ArrayList<>();
      for (int left = in.readI32(); left > 0; left--) {
        steps.add(read(shelves.all().get(in.readI32()), in));
      }
      return steps;
    } catch (IOException | TException | IllegalArgumentException e) {
      throw Connection.METASTORE_REFUSED
          .of("keep a commit's steps whole", e.toString())
          .causedBy(e);
    }
  }

  private void write(TProtocol out) throws TException {
    for (List<T> objects : List.of(before, Lists.transform(after, shelf::outline))) {
      out.writeI32(objects.size());
      for (T object : objects) {
        shelf.write(object, out);
      }
    }
  }

  private static <T> Step<T> read(Shelf<T> shelf, TProtocol in) throws TException {
    return new Step<>(shelf, readAll(shelf, in), readAll(shelf, in));
  }

  private static <T> List<T> readAll(Shelf<T> shelf, TProtocol in) throws TException {
    List<T> objects = new ArrayList<>();
    for (int left = in.readI32(); left > 0; left--) {
      objects.add(shelf.read(in));
    }
    return objects;
  }
}
