package eid.pace.document.internal.lds;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import java.math.BigInteger;

/** EF.ATR/INFO (ICAO Doc 9303 part 10, 3.11.1). Nobody signs it. */
public final class Capabilities {
  private static final int EXTENDED_LENGTH = 0x40;

  /** An extended APDU with its frame. */
  private static final BigInteger LONGEST = BigInteger.valueOf(65544);

  private final boolean deniesExtendedLength;
  private final int longestCommand;
  private final int longestResponse;

  private Capabilities(Tlv file) throws BadDataException {
    Tlv functions = DataObjects.firstOrNull(file, 0x47);
    Tlv sizes = DataObjects.firstOrNull(file, 0x7F66);
    deniesExtendedLength =
        functions != null
            && functions.length() >= 3
            && (functions.value()[2] & EXTENDED_LENGTH) == 0;
    if (sizes == null) {
      longestCommand = 0;
      longestResponse = 0;
    } else {
      Tlv command = sizes.child(Tlv.INTEGER);
      longestCommand = size(command);
      longestResponse = size(command.next(Tlv.INTEGER));
    }
  }

  public static Capabilities parse(byte[] file) throws MalformedFileException {
    try {
      return new Capabilities(DataObjects.around(file));
    } catch (BadDataException e) {
      throw new MalformedFileException("EF.ATR/INFO", e);
    }
  }

  /** Whether the chip lists its functions, and extended length is not among them. */
  public boolean deniesExtendedLength() {
    return deniesExtendedLength;
  }

  /** In bytes, or 0 if the chip does not say. */
  public int longestCommand() {
    return longestCommand;
  }

  /** In bytes, or 0 if the chip does not say. */
  public int longestResponse() {
    return longestResponse;
  }

  /** Read without a sign, so that 32 KB may be written as 8000. */
  private static int size(Tlv integer) {
    return new BigInteger(1, integer.value()).min(LONGEST).intValue();
  }
}
