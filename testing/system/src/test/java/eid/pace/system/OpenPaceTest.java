package eid.pace.system;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import eid.pace.CardAccess;
import eid.pace.CardTransport;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.WrongPasswordException;
import eid.pace.peers.Domain;
import eid.pace.peers.Mapping;
import eid.pace.peers.Suite;
import eid.pace.peers.Symmetric;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import javax.smartcardio.CommandAPDU;
import javax.smartcardio.ResponseAPDU;
import org.bouncycastle.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Our terminal against OpenPACE as the card. Its Integrated Mapping is not ICAO's. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OpenPaceTest {
  private static final String CAN = "500540";

  /**
   * OpenPACE drops the leading zero of a DH secret, which ICAO 9303-11 keeps, so about one random
   * run in 150 would fail. With both sides on this seed, no secret has one.
   */
  private static final long SEED = 1;

  @TempDir private static Path folder;

  @BeforeAll
  static void compileTheAdapter() throws Exception {
    Program.Result headers =
        Program.of("gcc", "-E", "-include", "eac/pace.h", "-x", "c", "/dev/null").probe();
    Project.require(headers.status() == 0, "It needs gcc and libeac-dev: " + headers.err());
    Program.of("gcc", "-std=c11", "-O1", "-Wall", "-Wextra", "-Werror", "-o", adapter())
        .with(
            Project.ROOT.resolve("testing/system/src/test/c/openpace_card.c"), "-leac", "-lcrypto")
        .run()
        .output();
  }

  static List<Suite> suites() {
    List<Suite> suites = Suite.all().stream().filter(s -> s.mapping() == Mapping.GM).toList();
    assertEquals(44 + 12, suites.size());
    return suites;
  }

  @ParameterizedTest
  @MethodSource("suites")
  void agreesOnKeysAndExchangesProtectedCommands(Suite suite) throws IOException {
    try (Card card = new Card()) {
      SecureChannel channel = establish(card, suite, CAN);
      for (int length : new int[] {1, 16, 200}) {
        byte[] data = new byte[length];
        new Random(length).nextBytes(data);
        ResponseAPDU response =
            new ResponseAPDU(
                channel.transmit(new CommandAPDU(0, 0x2A, 0, 0, data, length).getBytes()));
        assertEquals(0x9000, response.getSW());
        assertArrayEquals(Arrays.reverse(data), response.getData());
      }
    }
  }

  @Test
  void isRefusedWithAnotherCan() throws IOException {
    Suite suite = Suite.of(Mapping.GM, Domain.BRAINPOOL_P256R1, Symmetric.AES128);
    try (Card card = new Card()) {
      assertThrows(WrongPasswordException.class, () -> establish(card, suite, "500541"));
    }
  }

  private static SecureChannel establish(Card card, Suite suite, String can) throws IOException {
    HexFormat hex = HexFormat.of();
    String paceInfo =
        "3012060A%s0201020201%02X".formatted(hex.formatHex(suite.oid()), suite.domain().id());
    CardAccess cardAccess = CardAccess.parse(hex.parseHex("3114" + paceInfo));
    return new PaceTerminal(new Random(SEED)::nextBytes)
        .establish(card, Password.can(can), PaceOptions.defaults().withCardAccess(cardAccess));
  }

  private static Path adapter() {
    return folder.resolve("openpace_card");
  }

  private static final class Card implements CardTransport, AutoCloseable {
    private final Process process;

    Card() throws IOException {
      process = new ProcessBuilder(adapter().toString(), CAN, Long.toString(SEED)).start();
    }

    @Override
    public byte[] transmit(byte[] command) throws IOException {
      try {
        DataOutputStream out = new DataOutputStream(process.getOutputStream());
        out.writeShort(command.length);
        out.write(command);
        out.flush();
        DataInputStream in = new DataInputStream(process.getInputStream());
        return in.readNBytes(in.readUnsignedShort());
      } catch (IOException e) {
        throw new IOException(process.errorReader().lines().toList().toString(), e);
      }
    }

    @Override
    public void close() {
      process.destroyForcibly().onExit().join();
    }
  }
}
