package eid.pace.peers;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.io.StringReader;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Properties;

/** A parsed vector file. */
record VectorFile(Properties values) {
  static final Path ROOT = Path.of(System.getProperty("project.root"));

  static VectorFile parse(String text) throws IOException {
    Properties values = new Properties();
    values.load(new StringReader(text));
    return new VectorFile(values);
  }

  static VectorFile own(String name) throws IOException {
    return parse(Files.readString(ROOT.resolve("test-vectors/" + name + ".properties")));
  }

  static VectorFile published(String name) throws IOException {
    Path file = ROOT.resolve("../shared/vectors/" + name + ".properties");
    if (!Files.exists(file)) {
      assertNotEquals("true", System.getenv("CI"), "CI needs the published vectors: " + file);
      abort("the published vectors are not at " + file);
    }
    return parse(Files.readString(file));
  }

  boolean has(String key) {
    return values.containsKey(key);
  }

  byte[] bytes(String key) {
    return HexFormat.of().parseHex(values.getProperty(key));
  }

  BigInteger number(String key) {
    return new BigInteger(values.getProperty(key), 16);
  }

  String text(String key) {
    return new String(bytes(key), US_ASCII);
  }
}
