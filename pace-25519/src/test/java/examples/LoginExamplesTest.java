package examples;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import eid.pace.curve25519.Login;
import eid.pace.curve25519.ScryptCost;
import eid.pace.curve25519.Verifier;
import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Properties;
import org.junit.jupiter.api.Test;

/** The examples of docs/curve25519.md. */
class LoginExamplesTest {
  /** Plays the device of a vector file. */
  private static final class RecordedDevice {
    private final Properties run = new Properties();
    private int messages;

    RecordedDevice() throws IOException {
      Path root = Path.of(System.getProperty("project.root"));
      try (Reader in =
          Files.newBufferedReader(root.resolve("test-vectors/curve25519/pace.properties"))) {
        run.load(in);
      }
    }

    byte[] exchange(byte[] message) {
      assertArrayEquals(value("message." + ++messages), message);
      return value("message." + ++messages);
    }

    byte[] value(String key) {
      return HexFormat.of().parseHex(run.getProperty(key));
    }

    SecureRandom clientsRandomness() {
      ByteBuffer draws = ByteBuffer.allocate(48).put(value("t")).put(value("client_scalar")).flip();
      return new SecureRandom() {
        @Override
        public void nextBytes(byte[] out) {
          draws.get(out);
        }
      };
    }
  }

  @Test
  void loggingIn() throws IOException {
    RecordedDevice link = new RecordedDevice();
    char[] password = new String(link.value("password"), StandardCharsets.UTF_8).toCharArray();
    SecureRandom random = link.clientsRandomness();

    try (Login login = Login.pace(password, random)) {
      for (byte[] message = login.start(); message != null; ) {
        message = login.next(link.exchange(message));
      }
      byte[] key = login.takeKey();
      assertArrayEquals(link.value("key"), key);
    }
  }

  @Test
  void registering() {
    char[] password = "correct horse".toCharArray();
    SecureRandom random = new SecureRandom();

    Verifier verifier = Verifier.registerStrong("operator", password, ScryptCost.DEFAULT, random);
    byte[] record = verifier.encode(); // 101 bytes, for the device
    byte[] decoy = verifier.decoy(random).encode(); // once for each device

    assertEquals(101, record.length);
    assertEquals(101, decoy.length);
  }
}
