package eid.pace.internal.symmetric;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eid.pace.internal.iso7816.Command;
import eid.pace.provider.builtin.BuiltInSymmetric;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Properties;
import org.junit.jupiter.api.Test;

/** A command without data or Le, against a recording of PersoSim. JMRTD gets this one wrong. */
class HeaderOnlyMacTest {
  private static final int AES_128 = 2;

  private final Properties vector = new Properties();

  @Test
  void isPaddedOnce() throws Exception {
    Path file =
        Path.of(
            System.getProperty("project.root"), "../shared/vectors/eac/header-only-mac.properties");
    assumeTrue(
        Files.exists(file) || "true".equals(System.getenv("CI")),
        "The published vectors are not in ../shared");
    vector.load(new StringReader(Files.readString(file)));
    CipherSuite suite = new CipherSuite(new BuiltInSymmetric(), AES_128);
    SecureMessaging messaging =
        new SecureMessaging(new SessionCipher(suite, bytes("k_enc"), bytes("k_mac")), new byte[16]);

    assertArrayEquals(
        bytes("command"), messaging.protect(Command.parse(bytes("command_plain"))).encode());
    byte[] response = bytes("response");
    assertEquals(0x9000, messaging.open(Arrays.copyOf(response, response.length - 2)).status);
  }

  private byte[] bytes(String key) {
    return HexFormat.of().parseHex(vector.getProperty("once." + key));
  }
}
