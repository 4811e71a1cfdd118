package eid.pace.sim;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Serves a card on 127.0.0.1 to one client after another, and resets it between them.
 *
 * <p>The framing is vpcd's: a two-byte big-endian length, then an APDU. A body of one byte is a
 * control code: 0, 1 and 2 reset the card, and 4, the only one answered, asks for the ATR. A client
 * that breaks off, or stalls inside a frame for two seconds, loses only its own connection.
 */
public final class CardServer implements Closeable {
  private static final System.Logger LOG = System.getLogger(CardServer.class.getName());

  private final SimulatedCard card;
  private final ServerSocket listener;
  private final Thread thread;
  private volatile @Nullable Socket client;

  private CardServer(SimulatedCard card, ServerSocket listener) {
    this.card = card;
    this.listener = listener;
    thread = new Thread(this::acceptClients, "card-server-" + listener.getLocalPort());
    thread.setDaemon(true);
  }

  /**
   * Returns a server that already accepts connections. It runs on a daemon thread.
   *
   * @param port 0 for any free port
   * @throws IOException if the port cannot be had
   */
  public static CardServer listen(SimulatedCard card, int port) throws IOException {
    Objects.requireNonNull(card, "card");
    InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    CardServer server = new CardServer(card, new ServerSocket(port, 0, loopback));
    server.thread.start();
    return server;
  }

  /**
   * Serves a card on the calling thread until the peer closes the connection, and resets it before
   * and after. On a socket that is connected to vpcd, the card lies in that virtual reader, and
   * closing the socket takes it out. The socket stays the caller's.
   *
   * @throws IOException if the connection breaks, or is closed on this side
   */
  public static void serve(SimulatedCard card, Socket socket) throws IOException {
    card.reset();
    try {
      new VpcdConnection(card, socket).serve();
    } finally {
      card.reset();
    }
  }

  /** Returns the port that the server listens on. */
  public int port() {
    return listener.getLocalPort();
  }

  /** Drops the client and frees the port; the server then no longer touches the card. */
  @Override
  public void close() throws IOException {
    listener.close();
    Socket current = client;
    if (current != null) {
      current.close();
    }
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void acceptClients() {
    while (!listener.isClosed()) {
      try (Socket socket = listener.accept()) {
        client = socket;
        // close() may have looked for a client just before this one was recorded.
        if (!listener.isClosed()) {
          serve(card, socket);
        }
      } catch (IOException e) {
        LOG.log(System.Logger.Level.DEBUG, "A connection to the card ended", e);
      }
    }
  }
}
