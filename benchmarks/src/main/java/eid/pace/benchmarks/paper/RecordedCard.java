package eid.pace.benchmarks.paper;

import eid.pace.CardTransport;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Plays a recording once, and refuses a terminal that strays from it. */
final class RecordedCard implements CardTransport {
  /** The paper's Table 8: all of EF.CardAccess, MSE:Set AT, and four GENERAL AUTHENTICATEs. */
  private static final int[] DELAYS = {256, 134, 98, 731, 535, 87};

  static final int TOTAL_DELAY_MILLIS = IntStream.of(DELAYS).sum();

  private final Recording recording;
  private final boolean slow;
  private int next;
  private long busyNanos;

  /** A slow card takes as long as the paper's did. */
  RecordedCard(Recording recording, boolean slow) {
    this.recording = recording;
    this.slow = slow;
  }

  @Override
  public byte[] transmit(byte[] command) throws IOException {
    long start = System.nanoTime();
    if (next == recording.commands().size()
        || !Arrays.equals(command, recording.commands().get(next))) {
      throw new IOException("command " + (next + 1) + " is not the recorded one");
    }
    if (slow) {
      sleep(delay(next, recording.commands().size()));
    }
    byte[] response = recording.responses().get(next++).clone();
    busyNanos += System.nanoTime() - start;
    return response;
  }

  long busyNanos() {
    return busyNanos;
  }

  /** However many commands read EF.CardAccess, the last of them takes the time of all. */
  static int delay(int command, int commands) {
    int step = command - (commands - DELAYS.length);
    return step < 0 ? 0 : DELAYS[step];
  }

  private static void sleep(int millis) throws InterruptedIOException {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while the card was working");
    }
  }
}
