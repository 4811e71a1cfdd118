package eid.pace.javame;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eid.pace.CardAccess;
import eid.pace.internal.iso7816.TlvWriter;
import eid.pace.internal.util.Bytes;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that do not fit in the 253 bytes that the phone carries. */
@Timeout(120)
class LongCardAccessTest {
  private static final int CARD_ACCESS = 0x011C;
  private static final String PACE_INFO = "3012060A04007F0007020204020202010202010D";

  private final Antenna antenna = new Antenna();

  @ParameterizedTest
  @ValueSource(ints = {218, 219, 220, 221, 222, 223, 224, 470, 1500})
  void filesAroundAndAboveTheLimitAreReadWhole(int filler) throws IOException {
    byte[] file = withUnknownEntry(filler);
    assertArrayEquals(file, readThroughThePhone(file));
  }

  @Test
  void thePublicFilesAreRead() throws IOException {
    Path folder = Path.of(System.getProperty("project.root"), "../shared/vectors/cardaccess");
    if (!Files.isDirectory(folder)) {
      assertFalse("true".equals(System.getenv("CI")), "CI needs " + folder);
      assumeTrue(false, "the public files are not at " + folder);
    }
    int tooLongForOneRead = 0;
    try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder, "*.hex")) {
      for (Path path : paths) {
        byte[] file = HexFormat.of().parseHex(Files.readString(path).strip());
        byte[] read = readThroughThePhone(file);
        // Padding after the SET need not be read, and parsing has shown that the SET is whole.
        assertArrayEquals(Arrays.copyOf(file, read.length), read, path.toString());
        tooLongForOneRead += file.length > 251 ? 1 : 0;
      }
    }
    assertTrue(tooLongForOneRead >= 5);
  }

  @Test
  void theMidletOpensSuchACard() throws Exception {
    Flash flash = new Flash();
    Seeds.provision(flash);
    SimulatedCard card = SimulatedCard.builder().file(CARD_ACCESS, withUnknownEntry(600)).build();
    antenna.hold(card);
    try (Phone phone = new Phone(flash, true)) {
      phone.choose("PIN").type(card.pin()).press("OK").shows("PIN accepted");
    }
  }

  private byte[] readThroughThePhone(byte[] file) throws IOException {
    antenna.hold(SimulatedCard.builder().file(CARD_ACCESS, file).build());
    ContactlessTransport transport = new ContactlessTransport();
    try {
      transport.connect();
      return CardAccess.read(transport).encoded();
    } finally {
      transport.close();
    }
  }

  private static byte[] withUnknownEntry(int filler) {
    byte[] fields = Bytes.concat(Bytes.fromHex("06012A"), TlvWriter.encode(0x04, new byte[filler]));
    return TlvWriter.encode(
        0x31, Bytes.concat(TlvWriter.encode(0x30, fields), Bytes.fromHex(PACE_INFO)));
  }
}
