package eid.pace.desktop;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;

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

  <T> T call(Callable<T> task) throws IOException {
    return await(submit(task));
  }

  /** Runs a last task, even if the caller is interrupted, and lets the thread end. */
  void finish(Callable<Void> task) throws IOException {
    Future<Void> result = submit(task);
    executor.shutdown();
    await(result);
  }

  private <T> Future<T> submit(Callable<T> task) throws IOException {
    try {
      return executor.submit(task);
    } catch (RejectedExecutionException e) {
      throw new IOException("The connection to the card is closed", e);
    }
  }

  private static <T> T await(Future<T> result) throws IOException {
    try {
      return result.get();
    } catch (InterruptedException e) {
      throw interrupted();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error) {
        throw (Error) e.getCause();
      }
      throw Diagnosis.of(e.getCause());
    }
  }

  /** Sets the thread's interrupt flag again, and gives the exception to throw. */
  static InterruptedIOException interrupted() {
    Thread.currentThread().interrupt();
    return new InterruptedIOException("Interrupted while waiting for the card");
  }
}
