package eid.pace.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The server's framing, and its life among clients that misbehave. */
class CardServerTest {
  private static final String SELECT_CARD_ACCESS = "00A4020C02011C";
  private static final String READ = "00B0000001";

  private CardServer server;

  @BeforeEach
  void start() throws IOException {
    server = CardServer.listen(SimulatedCard.builder().file(0x2F00, new byte[1000]).build(), 0);
  }

  @AfterEach
  void stop() throws IOException {
    server.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"00", "01", "02"})
  void controlCodesResetTheCardAndOnlyTheAtrIsAnswered(String code) throws IOException {
    try (Socket client = connect()) {
      assertEquals("9000", exchange(client, SELECT_CARD_ACCESS));
      assertEquals("3B80800101", exchange(client, "04"));
      send(client, "07");
      assertEquals("319000", exchange(client, READ));
      send(client, code);
      assertEquals("6986", exchange(client, READ));
    }
  }

  @Test
  void carriesLongAndEmptyFrames() throws IOException {
    try (Socket client = connect()) {
      assertEquals("00".repeat(1000) + "9000", exchange(client, "00B09E00000000"));
      assertEquals("6700", exchange(client, ""));
      assertEquals("6700", exchange(client, "AA".repeat(0xFFFF)));
    }
  }

  @Test
  void resetsTheCardBetweenClients() throws IOException {
    try (Socket first = connect()) {
      assertEquals("9000", exchange(first, SELECT_CARD_ACCESS));
    }
    try (Socket second = connect()) {
      assertEquals("6986", exchange(second, READ));
    }
  }

  @Test
  void outlivesClientsThatBreakOffOrStall() throws IOException {
    try (Socket halfFrame = connect()) {
      halfFrame.getOutputStream().write(Der.bytes(0, 9, 0));
    }
    try (Socket aborting = connect()) {
      aborting.setSoLinger(true, 0);
      send(aborting, READ);
    }
    try (Socket stalled = connect();
        Socket next = connect()) {
      stalled.getOutputStream().write(0);
      assertEquals("9000", exchange(next, SELECT_CARD_ACCESS));
    }
  }

  @Test
  void closingDropsTheClient() throws IOException {
    try (Socket client = connect()) {
      assertEquals("9000", exchange(client, SELECT_CARD_ACCESS));
      server.close();
      assertEquals(-1, client.getInputStream().read());
    }
  }

  @Test
  void aPortInUseIsAnError() {
    assertThrows(IOException.class, () -> CardServer.listen(SimulatedCard.create(), server.port()));
  }

  private Socket connect() throws IOException {
    Socket socket = new Socket("127.0.0.1", server.port());
    socket.setSoTimeout(60_000);
    return socket;
  }

  private static void send(Socket client, String body) throws IOException {
    client
        .getOutputStream()
        .write(Jmrtd.HEX.parseHex(String.format("%04X%s", body.length() / 2, body)));
  }

  private static String exchange(Socket client, String body) throws IOException {
    send(client, body);
    DataInputStream in = new DataInputStream(client.getInputStream());
    return Jmrtd.HEX.formatHex(in.readNBytes(in.readUnsignedShort()));
  }
}
