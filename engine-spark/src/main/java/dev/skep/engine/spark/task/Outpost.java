package dev.skep.engine.spark.task;

import static java.util.Objects.requireNonNull;

import dev.skep.core.Notices;
import dev.skep.core.parcel.Parcel;
import dev.skep.core.parcel.Surroundings;
import dev.skep.core.part.ContextLoader;
import dev.skep.core.part.Part;
import dev.skep.engine.spark.bridge.Consignee;
import dev.skep.engine.spark.bridge.ExecutorRuntime;
import dev.skep.planner.engine.Deputy;
import dev.skep.planner.engine.EngineContext;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Cleaner;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;

/** A statement's context in a process that runs its tasks. */
public final class Outpost implements Consignee {
  private static final Cleaner CLEANER = Cleaner.create();

  private final Queue<String> notices = new ConcurrentLinkedQueue<>();
  private final EngineContext context;

  /**
   * What an executor is sent to act for a session.
   *
   * @param archives for each of the deputy's resources, the archive that holds a copy of it
   */
  public record Credentials(Deputy deputy, Map<Path, String> archives) {}

  /** In the session's own process. */
  public Outpost(EngineContext context) {
    this.context = context;
  }

  /** On an executor of a cluster, where {@link ExecutorRuntime} calls it. */
  public Outpost(byte[] parcel, Path parts) {
    System.setProperty(Part.FOLDER_PROPERTY, parts.toString());
    Credentials credentials =
        (Credentials) Parcel.unpack(parcel, Outpost.class.getClassLoader(), Surroundings.NONE);
    Deputy.Post post =
        credentials
            .deputy()
            .open(
                resource ->
                    ExecutorRuntime.unpacked(requireNonNull(credentials.archives().get(resource)))
                        .resolve(String.valueOf(resource.getFileName())),
                once(notices));
    context = post.context();
    // Nothing tells an executor that a statement has ended, but Spark then drops its manifest.
    CLEANER.register(this, closing(post.holdings()));
  }

  private static Notices once(Queue<String> notices) {
    Set<String> seen = ConcurrentHashMap.newKeySet();
    return message -> {
      if (seen.add(message)) {
        notices.add(message);
      }
    };
  }

  private static Runnable closing(Closeable holdings) {
    return () -> {
      try {
        holdings.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }

  static Object unpack(byte[] parcel, EngineContext context) {
    return Parcel.unpack(parcel, Outpost.class.getClassLoader(), context.surroundings());
  }

  /** Skep's Hadoop, ORC and Parquet must not find Spark's through the thread. */
  static ContextLoader skepsClasses() {
    return new ContextLoader(EngineContext.class);
  }

  /** Closes something when the current task ends, however it does. */
  static void closeWithTask(Runnable closing) {
    TaskCompletionListener listener = _ -> closing.run();
    TaskContext.get().addTaskCompletionListener(listener);
  }

  @Override
  public Object unpack(byte[] parcel) {
    try (ContextLoader _ = skepsClasses()) {
      return unpack(parcel, context);
    }
  }

  @Override
  public List<String> takeNotices() {
    return Stream.generate(notices::poll).takeWhile(Objects::nonNull).toList();
  }
}
