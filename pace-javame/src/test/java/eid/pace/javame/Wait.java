package eid.pace.javame;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Waits for another thread. The limit only keeps a broken test from hanging. */
final class Wait {
  private static final long LIMIT = TimeUnit.SECONDS.toNanos(20);

  private Wait() {}

  static void until(String what, BooleanSupplier condition) {
    until(() -> what, condition);
  }

  static void until(Supplier<String> what, BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - start > LIMIT) {
        throw new AssertionError("waited in vain until " + what.get());
      }
      LockSupport.parkNanos(2_000_000);
    }
  }
}
