package eid.pace.cli.internal.input;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The byte that names a password to the card (BSI TR-03110 part 3, B.14.1). */
public record Reference(int value) {
  public static final Reference PIN = new Reference(3);
  public static final Reference PUK = new Reference(4);

  private static final int MRZ = 1;
  private static final int CAN = 2;

  @Override
  public String toString() {
    return HexFormat.of().withUpperCase().toHexDigits((byte) value);
  }

  /** A reference on the command line, always in hex as the cards' specifications have it. */
  public static final class Spelling implements ITypeConverter<Reference> {
    private static final Pattern FORM = Pattern.compile("(?i)(?:0x)?([0-9a-f]{1,2})");

    @Override
    public Reference convert(String text) {
      Matcher digits = FORM.matcher(text);
      if (!digits.matches()) {
        throw new TypeConversionException("expected one byte in hex, such as 03, 0B or 12");
      }
      int value = Integer.parseInt(digits.group(1), 16);
      if (value == MRZ || value == CAN) {
        throw new TypeConversionException("in PACE, 01 is the MRZ and 02 is the CAN");
      }
      return new Reference(value);
    }
  }
}
