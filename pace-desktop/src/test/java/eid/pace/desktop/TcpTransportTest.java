package eid.pace.desktop;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class TcpTransportTest {
  private static final String HOST = "127.0.0.1";
  private static final byte[] READ = {0, (byte) 0xB0, 0, 0};
  private static final Duration LONG = Duration.ofDays(1000);

  private ServerSocket server;
  private Socket card;
  private DataInputStream fromTerminal;
  private DataOutputStream toTerminal;

  @BeforeEach
  void listen() throws IOException {
    server = new ServerSocket(0, 1, InetAddress.getByName(HOST));
  }

  @AfterEach
  void stop() throws IOException {
    server.close();
    if (card != null) {
      card.close();
    }
  }

  @Test
  void carriesFramesOfEverySizeInAnyPieces() throws Exception {
    Random random = new Random(35963);
    try (TcpTransport transport = accept(TcpTransport.connect(HOST, server.getLocalPort()))) {
      for (int length : new int[] {4, 127, 128, 255, 256, 32768, transport.maxCommandLength()}) {
        byte[] command = new byte[length];
        byte[] response = new byte[length == 4 ? 2 : length];
        random.nextBytes(command);
        random.nextBytes(response);
        FutureTask<byte[]> exchange = start(() -> transport.transmit(command));
        assertArrayEquals(command, nextFrame());
        toTerminal.write(response.length >> 8);
        toTerminal.write(response.length);
        toTerminal.write(response, 0, 1);
        toTerminal.write(response, 1, response.length - 1);
        assertArrayEquals(response, exchange.get());
      }
    }
    assertEquals(-1, fromTerminal.read());
  }

  @Test
  void aCommandThatCannotBeFramedIsNotSent() throws IOException {
    try (TcpTransport transport = connect(LONG)) {
      assertThrows(IOException.class, () -> transport.transmit(new byte[] {2}));
      assertThrows(IOException.class, () -> transport.transmit(new byte[65536]));
    }
    assertEquals(-1, fromTerminal.read());
  }

  @ParameterizedTest
  @CsvSource({
    "'', closed",
    "00, closed",
    "000390, closed",
    "0000, status word",
    "000190, status word"
  })
  void aBrokenFrameEndsTheLink(String sent, String words) throws IOException {
    try (TcpTransport transport = connect(LONG)) {
      toTerminal.write(HexFormat.of().parseHex(sent));
      card.shutdownOutput();
      assertFails(words, () -> transport.transmit(READ));
      assertFails("is closed", () -> transport.transmit(READ));
    }
  }

  @Test
  void silenceTimesOutAndEndsTheLink() throws IOException {
    try (TcpTransport transport = connect(Duration.ofNanos(1))) {
      assertThrows(SocketTimeoutException.class, () -> transport.transmit(READ));
      assertFails("is closed", () -> transport.transmit(READ));
    }
  }

  @Test
  void theTimeoutCoversTheWholeResponse() throws IOException {
    try (TcpTransport transport = connect(Duration.ofMillis(200))) {
      start(
          () -> {
            while (true) {
              toTerminal.write(0xFF);
              Thread.sleep(10);
            }
          });
      assertFails("within 200 ms", () -> transport.transmit(READ));
    }
  }

  @Test
  void closeEndsAWait() throws IOException {
    TcpTransport transport = connect(LONG);
    FutureTask<byte[]> exchange = start(() -> transport.transmit(READ));
    assertArrayEquals(READ, nextFrame());
    transport.close();
    assertInstanceOf(
        IOException.class, assertThrows(ExecutionException.class, exchange::get).getCause());
  }

  @Test
  void aRefusedConnectionNamesTheAddress() throws IOException {
    // Bound but not listening, so the port is ours and refuses.
    try (Socket reserved = new Socket()) {
      reserved.bind(new InetSocketAddress(HOST, 0));
      int port = reserved.getLocalPort();
      assertFails(HOST + ":" + port, () -> TcpTransport.connect(HOST, port));
    }
  }

  @Test
  void timeoutsMustBePositive() {
    int port = server.getLocalPort();
    assertThrows(
        IllegalArgumentException.class,
        () -> TcpTransport.connect(HOST, port, Duration.ZERO, LONG));
    assertThrows(
        IllegalArgumentException.class,
        () -> TcpTransport.connect(HOST, port, LONG, LONG.negated()));
  }

  private TcpTransport connect(Duration responseTimeout) throws IOException {
    return accept(TcpTransport.connect(HOST, server.getLocalPort(), LONG, responseTimeout));
  }

  private TcpTransport accept(TcpTransport transport) throws IOException {
    card = server.accept();
    card.setTcpNoDelay(true);
    fromTerminal = new DataInputStream(card.getInputStream());
    toTerminal = new DataOutputStream(card.getOutputStream());
    assertArrayEquals(new byte[] {1}, nextFrame(), "power on");
    return transport;
  }

  private byte[] nextFrame() throws IOException {
    return fromTerminal.readNBytes(fromTerminal.readUnsignedShort());
  }

  private static FutureTask<byte[]> start(Callable<byte[]> work) {
    FutureTask<byte[]> task = new FutureTask<>(work);
    new Thread(task).start();
    return task;
  }

  private static void assertFails(String words, Executable attempt) {
    String message = assertThrows(IOException.class, attempt).getMessage();
    assertTrue(message.contains(words), message);
  }
}
