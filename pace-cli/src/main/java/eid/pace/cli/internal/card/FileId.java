package eid.pace.cli.internal.card;

import java.util.HexFormat;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A file of the eMRTD application or of the master file (ICAO Doc 9303 part 10). */
public record FileId(int id, boolean inMasterFile) {
  public static final FileId COM = new FileId(0x011E, false);
  public static final FileId DG1 = new FileId(0x0101, false);
  public static final FileId DG2 = new FileId(0x0102, false);

  private static final Pattern FILE_NAME = Pattern.compile("(3F00-)?([0-9A-F]{4})\\.bin");
  private static final int DATA_GROUPS = 16;
  private static final Map<String, FileId> NAMED = named();

  /** The files with a name are one data object each, so their length is known from the start. */
  public boolean isDataObject() {
    return NAMED.containsValue(this);
  }

  public String fileName() {
    return toString().replace('/', '-') + ".bin";
  }

  /** The file with this name, such as {@code DG1} or {@code EF.SOD}, or null. */
  public static FileId named(String name) {
    return NAMED.get(name.toLowerCase(Locale.ROOT));
  }

  /** The file that {@link #fileName} saves under this name, or null. */
  public static FileId ofFileName(String name) {
    Matcher saved = FILE_NAME.matcher(name);
    return saved.matches()
        ? new FileId(Integer.parseInt(saved.group(2), 16), saved.group(1) != null)
        : null;
  }

  /** For people, such as {@code DG2} or {@code file 0A01}. */
  public String label() {
    return NAMED.entrySet().stream()
        .filter(entry -> entry.getValue().equals(this))
        .map(entry -> entry.getKey().toUpperCase(Locale.ROOT))
        .findFirst()
        .orElse("file " + this);
  }

  @Override
  public String toString() {
    return (inMasterFile ? "3F00/" : "") + HexFormat.of().withUpperCase().toHexDigits((short) id);
  }

  private static Map<String, FileId> named() {
    Map<String, FileId> named = new LinkedHashMap<>();
    for (int i = 0; i < DATA_GROUPS; i++) {
      named.put("dg" + (i + 1), new FileId(DG1.id + i, false));
    }
    named.put("ef.com", COM);
    named.put("ef.sod", new FileId(0x011D, false));
    named.put("ef.cardaccess", new FileId(0x011C, true));
    named.put("ef.cardsecurity", new FileId(0x011D, true));
    return named;
  }

  /** A file's name or number on the command line. */
  public static final class Spelling implements ITypeConverter<FileId>, Iterable<String> {
    private static final Pattern NUMBER = Pattern.compile("(3f00/)?(?:0x)?([0-9a-f]{4})");

    @Override
    public FileId convert(String text) {
      String name = text.toLowerCase(Locale.ROOT);
      Matcher number = NUMBER.matcher(name);
      if (number.matches()) {
        return new FileId(Integer.parseInt(number.group(2), 16), number.group(1) != null);
      }
      FileId file = NAMED.getOrDefault(name, NAMED.get("ef." + name));
      if (file == null) {
        throw new TypeConversionException(
            "expected four hex digits, 3F00/ and four for the master file, dg1 to dg16, ef.com,"
                + " ef.sod, ef.cardaccess or ef.cardsecurity");
      }
      return file;
    }

    @Override
    public Iterator<String> iterator() {
      return NAMED.keySet().iterator();
    }
  }
}
