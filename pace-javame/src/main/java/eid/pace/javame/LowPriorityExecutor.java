package eid.pace.javame;

import eid.pace.BackgroundExecutor;

/**
 * Runs tasks in order, on a thread that yields to the keys and to the card and ends when idle. Two
 * at once would gain nothing on one core, and need twice the heap.
 */
final class LowPriorityExecutor implements BackgroundExecutor, Runnable {
  /** The running task comes first. */
  private Runnable[] queue = {};

  public synchronized void execute(Runnable task) {
    Runnable[] longer = new Runnable[queue.length + 1];
    System.arraycopy(queue, 0, longer, 0, queue.length);
    longer[queue.length] = task;
    if (queue.length == 0) {
      Thread thread = new Thread(this);
      thread.setPriority(Thread.MIN_PRIORITY);
      thread.start();
    }
    queue = longer;
  }

  public void run() {
    for (Runnable task = first(); task != null; task = next()) {
      try {
        task.run();
      } catch (Throwable expected) {
        // It was work ahead of time. The handshake does it itself, and reports a failure then.
        // Left uncaught, it would end the app on some phones.
      }
    }
  }

  private synchronized Runnable first() {
    return queue.length == 0 ? null : queue[0];
  }

  private synchronized Runnable next() {
    Runnable[] rest = new Runnable[queue.length - 1];
    System.arraycopy(queue, 1, rest, 0, rest.length);
    queue = rest;
    return first();
  }
}
