package eid.pace.cli.internal.replay;

import eid.pace.cli.internal.input.Encodings;
import eid.pace.cli.internal.trace.TraceReader;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values of one vector file, however an editor has saved it. */
final class VectorFile {
  private static final int MAX_SIZE = 1 << 20;
  private static final Pattern ENTRY = Pattern.compile("([\\w.]+)\\s*[=:](.*)");
  private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Z}\\p{Cf}]+");
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private final Map<String, String> values = new HashMap<>();

  private VectorFile() {}

  static VectorFile read(Path path) throws IOException {
    if (Files.isDirectory(path) || !Files.isReadable(path)) {
      throw new IOException(
          Files.exists(path) ? "it is no readable file" : "there is no such file");
    }
    VectorFile file = new VectorFile();
    List<String> lines = text(path).replaceAll("\\\\\\R", "").lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      file.addLine(i + 1, BLANKS.matcher(lines.get(i)).replaceAll(" ").strip());
    }
    // The published examples have no version, and are in the format of version 1.
    if (!file.values.getOrDefault("format_version", "1").equals("1")) {
      throw new IOException("its format_version is not 1, the only one that this release reads");
    }
    return file;
  }

  boolean has(String key) {
    return values.containsKey(key);
  }

  boolean hasKeyStartingWith(String prefix) {
    return values.keySet().stream().anyMatch(key -> key.startsWith(prefix));
  }

  /**
   * The highest N among the keys {@code prefix.N.something}, so that a gap cannot hide the rest.
   */
  int count(String prefix) {
    Pattern numbered = Pattern.compile(prefix + "\\.(\\d{1,6})\\..*");
    return values.keySet().stream()
        .map(numbered::matcher)
        .filter(Matcher::matches)
        .mapToInt(key -> Integer.parseInt(key.group(1)))
        .max()
        .orElse(0);
  }

  byte[] bytes(String key) throws IOException {
    if (!has(key)) {
      throw new IOException(key + " is missing");
    }
    if (!values.get(key).matches("\\p{XDigit}+") || values.get(key).length() % 2 != 0) {
      throw new IOException(key + " is no whole number of bytes in hex");
    }
    return HEX.parseHex(values.get(key));
  }

  BigInteger number(String key) throws IOException {
    return new BigInteger(1, bytes(key));
  }

  String ascii(String key) throws IOException {
    return new String(bytes(key), StandardCharsets.US_ASCII);
  }

  /** Fails unless the file has this value. */
  void expect(String key, byte[] actual) throws IOException {
    if (!Arrays.equals(bytes(key), actual)) {
      throw mismatch(key, actual);
    }
  }

  /** Fails if the file has another number under this key; leading zeros do not count. */
  void expectIfPresent(String key, byte[] actual) throws IOException {
    if (has(key) && (actual == null || !number(key).equals(new BigInteger(1, actual)))) {
      throw mismatch(key, actual);
    }
  }

  /** As {@link #expect}, but a DES key's parity bits do not count. */
  void expectKey(String key, byte[] actual, boolean aes) throws IOException {
    if (!Arrays.equals(usedBits(bytes(key), aes), usedBits(actual, aes))) {
      throw mismatch(key, actual);
    }
  }

  IOException mismatch(String key, byte[] actual) {
    return new IOException(
        String.format(
            "%s differs%n  file:     %s%n  terminal: %s",
            key, values.get(key), actual == null ? "none" : HEX.formatHex(actual)));
  }

  private static byte[] usedBits(byte[] key, boolean aes) {
    byte[] bits = key.clone();
    for (int i = 0; i < bits.length; i++) {
      bits[i] = (byte) (bits[i] & (aes ? 0xFF : 0xFE));
    }
    return bits;
  }

  private void addLine(int number, String line) throws IOException {
    if (line.isEmpty() || line.startsWith("#") || line.startsWith("!")) {
      return;
    }
    Matcher entry = ENTRY.matcher(line);
    if (!entry.matches()) {
      throw new IOException("line " + number + " is neither a comment nor key = value");
    }
    String key = entry.group(1).toLowerCase(Locale.ROOT);
    String value = entry.group(2).replaceAll("#.*|[ :]", "").toUpperCase(Locale.ROOT);
    String earlier = values.put(key, value);
    if (earlier != null && !earlier.equals(value)) {
      throw new IOException("line " + number + " gives " + key + " a second value");
    }
  }

  private static String text(Path path) throws IOException {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(path)) {
      bytes = in.readNBytes(MAX_SIZE + 1);
    }
    String text = new String(bytes, Encodings.of(bytes, bytes.length));
    if (TraceReader.isTrace(text)) {
      throw new IOException(
          "it is a trace, which has no secrets to replay; 'pace trace FILE' explains it");
    }
    if (bytes.length > MAX_SIZE) {
      throw new IOException("it is larger than 1 MiB, so it is no vector file");
    }
    return text;
  }
}
