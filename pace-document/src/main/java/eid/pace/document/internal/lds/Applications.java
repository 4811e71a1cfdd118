package eid.pace.document.internal.lds;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.bouncycastle.util.encoders.Hex;

/** EF.DIR (ICAO Doc 9303 part 10, 3.11.2). */
public final class Applications {
  private Applications() {}

  /** The ids of the chip's applications, in upper-case hex. */
  public static List<String> parse(byte[] file) throws MalformedFileException {
    try {
      List<String> ids = new ArrayList<>();
      for (Tlv entry = DataObjects.around(file).child(); entry != null; entry = entry.next()) {
        if (entry.tag() == 0x61) {
          ids.add(Hex.toHexString(DataObjects.first(entry, 0x4F).value()).toUpperCase(Locale.ROOT));
        }
      }
      return Collections.unmodifiableList(ids);
    } catch (BadDataException e) {
      throw new MalformedFileException("EF.DIR", e);
    }
  }
}
