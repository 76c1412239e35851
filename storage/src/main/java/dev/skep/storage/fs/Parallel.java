package dev.skep.storage.fs;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Does work that mostly waits for a disk or a network side by side. When a method returns or fails,
 * none of the work is still running.
 */
public final class Parallel {
  private static final int THREADS = 16;

  /** Work that gives a result. */
  public interface Question<T, R> {
    R ask(T item) throws IOException;
  }

  /** Work that gives none. */
  public interface Step<T> {
    void take(T item) throws IOException;
  }

  private Parallel() {}

  /** Takes the step for each item: side by side if that is worth threads, and else in order. */
  public static <T> void each(Collection<T> items, boolean worthThreads, Step<T> step)
      throws IOException {
    map(
        items,
        worthThreads,
        item -> {
          step.take(item);
          return true;
        });
  }

  /** The answers, in the order of the items. */
  public static <T, R> List<R> map(
      Collection<T> items, boolean worthThreads, Question<T, R> question) throws IOException {
    List<R> answers = new ArrayList<>();
    if (!worthThreads || items.size() < 2) {
      for (T item : items) {
        answers.add(question.ask(item));
      }
      return answers;
    }
    try (ExecutorService threads = Executors.newFixedThreadPool(THREADS)) {
      List<Future<R>> pending =
          items.stream().map(item -> threads.submit(() -> question.ask(item))).toList();
      try {
        for (Future<R> answer : pending) {
          answers.add(answer.get());
        }
      } finally {
        // Work that has begun is not interrupted: its request could take effect at any later time.
        pending.forEach(answer -> answer.cancel(false));
      }
      return answers;
    } catch (ExecutionException e) {
      Throwable cause = requireNonNull(e.getCause());
      Throwables.throwIfInstanceOf(cause, IOException.class);
      Throwables.throwIfUnchecked(cause);
      throw new IOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Cancelled");
    }
  }
}
