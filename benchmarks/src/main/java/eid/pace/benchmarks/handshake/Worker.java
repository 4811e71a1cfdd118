package eid.pace.benchmarks.handshake;

import com.sun.management.ThreadMXBean;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;

/**
 * The JVM of one contender on one curve. The card stays in the parent process, so it loads, warms
 * and profiles nothing here.
 *
 * <p>Each byte on standard input asks for a handshake. Commands and responses have a two-byte
 * length in front. A length of zero ends the handshake, and is followed by the nanoseconds and the
 * allocated bytes, as eight bytes each, without those spent on reaching the card.
 */
final class Worker implements Terminal.Card {
  private final DataInputStream in = new DataInputStream(System.in);
  private final DataOutputStream out =
      new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));

  /**
   * Null under the wall clock: starting the bean would load classes that a cold run must pay for.
   */
  private final ThreadMXBean thread;

  private long nanos;
  private long bytes;

  private Worker(boolean wallClock) {
    thread = wallClock ? null : (ThreadMXBean) ManagementFactory.getThreadMXBean();
  }

  /** Takes the clock ({@code wall} or {@code cpu}) and the contender. */
  public static void main(String[] args) {
    System.setOut(System.err);
    try {
      new Worker(args[0].equals("wall")).serve(Contender.valueOf(args[1]));
    } catch (IOException e) {
      System.err.println(args[1] + ": " + e);
      System.exit(1);
    }
  }

  private void serve(Contender contender) throws IOException {
    Terminal terminal = null;
    while (in.read() >= 0) {
      nanos = 0;
      bytes = 0;
      startMeters();
      if (terminal == null) {
        terminal = Terminal.create(contender, this);
      }
      terminal.handshake();
      stopMeters();
      out.writeShort(0);
      out.writeLong(nanos);
      out.writeLong(bytes);
      out.flush();
    }
  }

  @Override
  public byte[] transmit(byte[] command) throws IOException {
    stopMeters();
    out.writeShort(command.length);
    out.write(command);
    out.flush();
    byte[] response = new byte[in.readUnsignedShort()];
    in.readFully(response);
    startMeters();
    return response;
  }

  private void startMeters() {
    bytes -= allocated();
    nanos -= now();
  }

  private void stopMeters() {
    nanos += now();
    bytes += allocated();
  }

  private long now() {
    return thread == null ? System.nanoTime() : thread.getCurrentThreadCpuTime();
  }

  private long allocated() {
    return thread == null ? 0 : thread.getCurrentThreadAllocatedBytes();
  }
}
