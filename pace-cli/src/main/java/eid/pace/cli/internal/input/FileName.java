package eid.pace.cli.internal.input;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * A path on the command line. Java turns bytes that the locale cannot decode into U+FFFD, also in
 * the name of the current folder, and would then read or create some other file.
 */
public final class FileName implements ITypeConverter<Path> {
  private static final char UNDECODABLE = 0xFFFD;

  @Override
  public Path convert(String text) {
    requireDecodable(text, "This name");
    Path path;
    try {
      path = Path.of(text);
    } catch (InvalidPathException e) {
      throw new TypeConversionException("this is no valid name for a file: " + e.getReason());
    }
    if (!path.isAbsolute() && !path.equals(SecretFile.STANDARD_INPUT)) {
      requireDecodable(System.getProperty("user.dir"), "The name of the current folder");
    }
    return path;
  }

  private static void requireDecodable(String name, String subject) {
    if (name.indexOf(UNDECODABLE) >= 0) {
      throw new TypeConversionException(
          "%s has characters that the locale (%s, character set %s) cannot express."
                  .formatted(subject, locale(), System.getProperty("sun.jnu.encoding"))
              + " Set a locale that can, such as LC_ALL=C.UTF-8, or give a whole path in ASCII.");
    }
  }

  private static String locale() {
    return Stream.of("LC_ALL", "LC_CTYPE", "LANG")
        .filter(name -> !System.getenv().getOrDefault(name, "").isEmpty())
        .map(name -> name + "=" + System.getenv(name))
        .findFirst()
        .orElse("none is set");
  }
}
