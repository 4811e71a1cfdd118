package eid.pace.desktop;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Makes all calls to one card. The JDK ties exclusive access to the thread that took it, so without
 * this no other thread could use the card, or even disconnect it.
 */
final class CardThread {
  private final ExecutorService executor =
      Executors.newSingleThreadExecutor(
          task -> {
            Thread thread = new Thread(task, "pace-pcsc");
            thread.setDaemon(true);
            return thread;
          });

  private volatile boolean stuck;

  /** Fails with IN_USE when patience ends. The task then goes on: PC/SC cannot break one off. */
  <T extends @Nullable Object> T call(Callable<T> task, Duration patience) throws IOException {
    Future<T> result = submit(task);
    try {
      return result.get(patience.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      throw interrupted();
    } catch (TimeoutException e) {
      stuck = true;
      throw new PcscException(PcscException.Reason.IN_USE, Diagnosis.HELD, e);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error) {
        throw (Error) e.getCause();
      }
      throw Diagnosis.of(e.getCause());
    }
  }

  /** Runs a last task, even if the caller is interrupted, and lets the thread end. */
  void finish(Callable<@Nullable Void> task) throws IOException {
    try {
      call(task, HeldCard.UNTIL_FREE);
    } finally {
      executor.shutdown();
    }
  }

  /** As {@link #finish} after a failure, which is the one to report. It waits for no stuck call. */
  void abandon(Callable<@Nullable Void> task) {
    try {
      call(task, stuck ? Duration.ZERO : HeldCard.UNTIL_FREE);
    } catch (IOException secondFailure) {
      // The caller is about to throw the first.
    } finally {
      executor.shutdown();
    }
  }

  private <T extends @Nullable Object> Future<T> submit(Callable<T> task) throws IOException {
    try {
      return executor.submit(task);
    } catch (RejectedExecutionException e) {
      throw new IOException("The connection to the card is closed", e);
    }
  }

  /** Sets the thread's interrupt flag again, and gives the exception to throw. */
  static InterruptedIOException interrupted() {
    Thread.currentThread().interrupt();
    return new InterruptedIOException("Interrupted while waiting for the card");
  }
}
