package eid.pace.javame;

import eid.pace.CardRefusedException;
import eid.pace.PaceException;
import eid.pace.SecureChannel;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.password.MrzLayout;
import eid.pace.internal.util.Bytes;

/** Reads the holder's name from DG1 (ICAO Doc 9303 part 10), to show the channel at work. */
final class Holder {
  private static final String TRAVEL_APPLICATION = "A0000002471001";
  private static final int DG1 = 0x0101;
  private static final int DG1_TAG = 0x61;
  private static final int MRZ_TAG = 0x5F1F;

  private Holder() {}

  /** The name, or why there is none. The password was right either way. */
  static String describe(SecureChannel channel) {
    try {
      channel.selectApplication(Bytes.fromHex(TRAVEL_APPLICATION));
      return name(Ascii.text(Tlv.only(DG1_TAG, channel.readFile(DG1)).get(MRZ_TAG).value()));
    } catch (CardRefusedException e) {
      return "The card does not give its holder's name to this reader.";
    } catch (PaceException e) {
      return "The holder's name was not read. " + e.getMessage();
    } catch (BadDataException e) {
      return "The holder's data is malformed: " + e.getMessage();
    }
  }

  private static String name(String zone) throws BadDataException {
    MrzLayout layout = MrzLayout.ofLength(zone.length());
    if (layout == null) {
      throw new BadDataException("a zone of " + zone.length() + " characters");
    }
    String name = zone.substring(layout.namesAt, layout.namesEnd).replace('<', ' ').trim();
    int surnameEnd = name.indexOf("  ");
    return surnameEnd < 0
        ? name
        : name.substring(0, surnameEnd) + "," + name.substring(surnameEnd + 1);
  }
}
