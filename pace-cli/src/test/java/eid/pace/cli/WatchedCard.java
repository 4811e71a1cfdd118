package eid.pace.cli;

import eid.pace.sim.SimulatedCard;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Serves a simulated card on loopback, and lets a test see and spoil each exchange. */
final class WatchedCard implements AutoCloseable {
  /** Gets each command in hex after the card has run it. A null answer drops the link. */
  interface Meddler {
    byte[] answer(String command, byte[] response) throws InterruptedException;
  }

  final List<String> commands = new CopyOnWriteArrayList<>();

  /** The card in the reader. A test may swap it between two connections. */
  volatile SimulatedCard card;

  private final ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  private final Semaphore free = new Semaphore(1);
  private final Meddler meddler;
  private final Thread thread = new Thread(this::serve);

  WatchedCard(SimulatedCard card) throws IOException {
    this(card, (command, response) -> response);
  }

  WatchedCard(SimulatedCard card, Meddler meddler) throws IOException {
    this.card = card;
    this.meddler = meddler;
    thread.setDaemon(true);
    thread.start();
  }

  /** The link dies once the card has run a command that matches. */
  static WatchedCard leavingAt(SimulatedCard card, String pattern) throws IOException {
    return new WatchedCard(card, (command, response) -> command.matches(pattern) ? null : response);
  }

  Object[] with(Object... arguments) {
    Stream<String> link = Stream.of("--tcp=127.0.0.1:" + server.getLocalPort());
    return Stream.concat(Stream.of(arguments), link).toArray();
  }

  /** Whether the terminal has let go of the card, or does so in a moment. */
  boolean isReleased() {
    try {
      boolean released = free.tryAcquire(20, TimeUnit.SECONDS);
      free.release(released ? 1 : 0);
      return released;
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public void close() throws IOException {
    server.close();
    thread.interrupt();
  }

  private void serve() {
    while (!server.isClosed()) {
      try (Socket terminal = server.accept()) {
        free.acquire();
        talk(terminal);
      } catch (IOException | InterruptedException linkEnded) {
        card.reset();
      } finally {
        free.drainPermits();
        free.release();
      }
    }
  }

  private void talk(Socket terminal) throws IOException, InterruptedException {
    DataInputStream in = new DataInputStream(terminal.getInputStream());
    in.skipNBytes(in.readUnsignedShort()); // power on
    while (true) {
      byte[] command = in.readNBytes(in.readUnsignedShort());
      String hex = Cards.HEX.formatHex(command);
      commands.add(hex);
      byte[] response = meddler.answer(hex, card.transmit(command));
      if (response == null) {
        throw new EOFException();
      }
      ByteBuffer frame = ByteBuffer.allocate(2 + response.length);
      terminal.getOutputStream().write(frame.putChar((char) response.length).put(response).array());
    }
  }
}
