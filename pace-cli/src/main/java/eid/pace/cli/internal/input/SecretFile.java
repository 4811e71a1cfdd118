package eid.pace.cli.internal.input;

import eid.pace.cli.internal.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;

/** Reads a password from a file as editors and shells save it. No error repeats the file's name. */
final class SecretFile {
  static final Path STANDARD_INPUT = Path.of("-");
  private static final Set<Path> NAMES_OF_STANDARD_INPUT =
      Set.of(
          STANDARD_INPUT, Path.of("/dev/stdin"), Path.of("/dev/fd/0"), Path.of("/proc/self/fd/0"));
  private static final int MAX_SIZE = 4096;

  private SecretFile() {}

  static boolean isStandardInput(Path name) {
    return NAMES_OF_STANDARD_INPUT.contains(name);
  }

  /** The whole text, for the caller to wipe. {@code Password} drops a BOM and line ends. */
  static char[] read(String option, Path name, InputStream standardInput) throws Failure {
    byte[] bytes = new byte[MAX_SIZE + 1];
    try {
      int size = fill(bytes, name, standardInput);
      if (size > MAX_SIZE) {
        throw new IOException("it is too large to be a password");
      }
      return decode(ByteBuffer.wrap(bytes, 0, size), Encodings.of(bytes, size));
    } catch (IOException e) {
      throw Failure.ofFile("Cannot read the file given to " + option, e);
    } finally {
      Arrays.fill(bytes, (byte) 0);
    }
  }

  static char[] decode(ByteBuffer bytes, Charset encoding) {
    CharBuffer decoded = encoding.decode(bytes);
    char[] text = Arrays.copyOf(decoded.array(), decoded.limit());
    Arrays.fill(decoded.array(), '\0');
    return text;
  }

  private static int fill(byte[] bytes, Path name, InputStream standardInput) throws IOException {
    if (isStandardInput(name)) {
      return standardInput.readNBytes(bytes, 0, bytes.length);
    }
    try (InputStream in = Files.newInputStream(name)) {
      return in.readNBytes(bytes, 0, bytes.length);
    }
  }
}
