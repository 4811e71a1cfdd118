package eid.pace.desktop;

import eid.pace.BoundedTransport;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketOption;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A card behind a TCP port that speaks vpcd's framing: a two-byte big-endian length, then the APDU.
 *
 * <p>A response arrives whole within the timeout, or the link fails and closes, so a late answer is
 * never taken for the next command's. Any thread may use it, and {@link #close} ends a wait.
 */
public final class TcpTransport implements BoundedTransport, Closeable {
  private static final int MAX_FRAME = 0xFFFF;
  private static final int APDU_HEADER = 4;
  private static final int STATUS_WORD = 2;

  /** A body of one byte is a control message. */
  private static final byte POWER_ON = 1;

  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);
  private static final Duration RESPONSE_TIMEOUT = Duration.ofSeconds(30);
  private static final Duration LONGEST_TIMEOUT = Duration.ofMillis(Integer.MAX_VALUE);

  private final Socket socket;
  private final int responseMillis;
  private final @Nullable SocketOption<Boolean> quickAck;

  private TcpTransport(Socket socket, int responseMillis) {
    this.socket = socket;
    this.responseMillis = responseMillis;
    this.quickAck = quickAckOf(socket);
  }

  /** Connects within 5 seconds, powers the card on, and allows 30 seconds for each response. */
  public static TcpTransport connect(String host, int port) throws IOException {
    return connect(host, port, CONNECT_TIMEOUT, RESPONSE_TIMEOUT);
  }

  /** Connects and powers the card on. Both timeouts must be positive. */
  public static TcpTransport connect(
      String host, int port, Duration connectTimeout, Duration responseTimeout) throws IOException {
    int connectMillis = millis(connectTimeout);
    int responseMillis = millis(responseTimeout);
    InetSocketAddress address = new InetSocketAddress(host, port);
    Socket socket = new Socket();
    try {
      socket.setTcpNoDelay(true);
      socket.connect(address, connectMillis);
      TcpTransport transport = new TcpTransport(socket, responseMillis);
      transport.send(new byte[] {POWER_ON});
      return transport;
    } catch (IOException e) {
      socket.close();
      String cause = address.isUnresolved() ? "unknown host" : e.getMessage();
      IOException failure =
          new ConnectException("Cannot reach a card at " + host + ":" + port + ": " + cause);
      failure.initCause(e);
      throw failure;
    }
  }

  @Override
  public synchronized byte[] transmit(byte[] command) throws IOException {
    if (socket.isClosed()) {
      throw new IOException("The connection to the card is closed");
    }
    if (command.length < APDU_HEADER || command.length > MAX_FRAME) {
      throw new IOException("A command has 4 to 65535 bytes on this link, not " + command.length);
    }
    try {
      long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(responseMillis);
      send(command);
      int length = ByteBuffer.wrap(receive(Character.BYTES, deadline)).getChar();
      if (length < STATUS_WORD) {
        throw new IOException("The card's response has no status word");
      }
      return receive(length, deadline);
    } catch (IOException e) {
      socket.close();
      throw e;
    }
  }

  @Override
  public int maxCommandLength() {
    return MAX_FRAME;
  }

  @Override
  public int maxResponseLength() {
    return MAX_FRAME;
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }

  private void send(byte[] body) throws IOException {
    ByteBuffer frame = ByteBuffer.allocate(Character.BYTES + body.length);
    socket.getOutputStream().write(frame.putChar((char) body.length).put(body).array());
  }

  private byte[] receive(int length, long deadline) throws IOException {
    byte[] bytes = new byte[length];
    for (int done = 0; done < length; ) {
      int count = read(bytes, done, deadline);
      if (count < 0) {
        throw new EOFException("The card's side closed the connection");
      }
      done += count;
    }
    return bytes;
  }

  private int read(byte[] bytes, int offset, long deadline) throws IOException {
    long nanosLeft = deadline - System.nanoTime();
    if (nanosLeft <= 0) {
      throw timeout();
    }
    socket.setSoTimeout((int) Math.max(1, TimeUnit.NANOSECONDS.toMillis(nanosLeft)));
    if (quickAck != null) {
      // A peer that writes length and body apart waits for our delayed ACK in between, 40 ms on
      // Linux. The kernel clears this option by itself, so it is set before every read.
      socket.setOption(quickAck, true);
    }
    try {
      return socket.getInputStream().read(bytes, offset, bytes.length - offset);
    } catch (SocketTimeoutException e) {
      throw timeout();
    }
  }

  private SocketTimeoutException timeout() {
    return new SocketTimeoutException("The card did not answer within " + responseMillis + " ms");
  }

  /** At least 1, since a socket takes 0 for no limit. */
  private static int millis(Duration timeout) {
    if (timeout.isNegative() || timeout.isZero()) {
      throw new IllegalArgumentException("A timeout must be positive");
    }
    return timeout.compareTo(LONGEST_TIMEOUT) > 0
        ? Integer.MAX_VALUE
        : (int) Math.max(1, timeout.toMillis());
  }

  /** TCP_QUICKACK, or null. Naming its class would make every user's module require jdk.net. */
  @SuppressWarnings("unchecked")
  private static @Nullable SocketOption<Boolean> quickAckOf(Socket socket) {
    return (SocketOption<Boolean>)
        socket.supportedOptions().stream()
            .filter(option -> option.name().equals("TCP_QUICKACK"))
            .findAny()
            .orElse(null);
  }
}
