package eid.pace.curve25519;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;

/** A file of hex values, the project's own or a published one. */
record Vector(String name, Properties values) {
  private static final Path ROOT = Path.of(System.getProperty("project.root"));
  private static final Path OWN = ROOT.resolve("test-vectors/curve25519");

  static Vector own(String name) {
    return read(OWN, name);
  }

  static Vector published(String name) {
    Path folder = ROOT.resolve("../shared/vectors/curve25519");
    if (!Files.isDirectory(folder)) {
      assertFalse("true".equals(System.getenv("CI")), "CI needs " + folder);
      assumeTrue(false, "the published vectors are not at " + folder);
    }
    return read(folder, name);
  }

  static List<String> runs() throws IOException {
    try (Stream<Path> files = Files.list(OWN)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.matches("(au)?c?pace.*\\.properties"))
          .map(name -> name.replace(".properties", ""))
          .sorted()
          .toList();
    }
  }

  private static Vector read(Path folder, String name) {
    try (Reader reader = Files.newBufferedReader(folder.resolve(name + ".properties"))) {
      Properties values = new Properties();
      values.load(reader);
      return new Vector(name, values);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  boolean has(String key) {
    return values.containsKey(key);
  }

  byte[] get(String key) {
    return HexFormat.of().parseHex(values.getProperty(key));
  }

  String text(String key) {
    return new String(get(key), StandardCharsets.UTF_8);
  }

  char[] password() {
    return text("password").toCharArray();
  }

  byte[] message(int number) {
    return has("message." + number) ? get("message." + number) : null;
  }

  /** A source that yields the named values and nothing more. */
  SecureRandom draws(String... keys) {
    ByteBuffer bytes =
        ByteBuffer.wrap(Bytes.join(Arrays.stream(keys).map(this::get).toArray(byte[][]::new)));
    return new SecureRandom() {
      @Override
      public void nextBytes(byte[] out) {
        bytes.get(out);
      }
    };
  }

  Login login() {
    return login(password(), null);
  }

  /** The file's client, with the file's randomness unless another source is given. */
  Login login(char[] password, SecureRandom other) {
    if (name.startsWith("pace")) {
      return Login.pace(password, other != null ? other : draws("t", "client_scalar"));
    }
    if (name.startsWith("cpace")) {
      SecureRandom random = other != null ? other : draws("session_id", "client_scalar");
      return Login.cpace(password, get("channel_id"), get("client_data"), random);
    }
    SecureRandom random = other != null ? other : draws("session_id", "blinding", "client_scalar");
    return Login.aucpace(text("username"), password, get("channel_id"), ScryptCost.DEFAULT, random);
  }

  /** Starts the login and gives it the device's recorded messages below this number. */
  Login runUntil(Login login, int number) throws LoginException {
    login.start();
    for (int i = 2; i < number && message(i) != null; i += 2) {
      login.next(message(i));
    }
    return login;
  }
}
