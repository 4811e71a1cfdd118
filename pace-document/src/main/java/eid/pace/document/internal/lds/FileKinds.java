package eid.pace.document.internal.lds;

import eid.pace.document.internal.pki.Ber;
import eid.pace.document.internal.pki.SignedContent;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import java.util.Arrays;
import org.bouncycastle.util.encoders.Hex;

/** Tells the files of a chip apart by their structure, when their names say nothing. */
public final class FileKinds {
  // The data groups go by their numbers, 1 to 16.
  public static final int SOD = 0;
  public static final int CARD_SECURITY = -1;
  public static final int CARD_ACCESS = -2;
  public static final int COM = -3;
  public static final int DIR = -4;
  public static final int OTHER = -5;

  /** The outer tags of EF.SOD and of DG1 to DG16 (Doc 9303 part 10, table 38). */
  private static final int[] TAGS = {
    0x77, 0x61, 0x75, 0x63, 0x76, 0x65, 0x66, 0x67, 0x68, 0x69, 0x6A, 0x6B, 0x6C, 0x6D, 0x6E, 0x6F,
    0x70
  };

  private static final int COM_TAG = 0x60;
  private static final int APPLICATION_ID = 0x4F;

  /** The OID of signed data, with its header. */
  private static final byte[] SIGNED_DATA = Hex.decode("06092A864886F70D010702");

  private FileKinds() {}

  /** A damaged file keeps its kind wherever that still shows, so that it fails its check. */
  public static int of(byte[] file) {
    int inner = valueOffset(file);
    if (inner < 0 || isText(file)) {
      return OTHER;
    }
    int tag = file[0] & 0xFF;
    if (tag == Tlv.SEQUENCE
        && Arrays.equals(
            SIGNED_DATA, Arrays.copyOfRange(file, inner, inner + SIGNED_DATA.length))) {
      return ofSignedData(file);
    }
    if (tag == Tlv.SET || (tag == Tlv.SEQUENCE && offersPace(file))) {
      return CARD_ACCESS;
    }
    if (tag == TAGS[1] && file[inner] == APPLICATION_ID) {
      return DIR;
    }
    for (int number = 0; number < TAGS.length; number++) {
      if (tag == TAGS[number]) {
        return number;
      }
    }
    return tag == COM_TAG ? COM : OTHER;
  }

  /** Where the first object's value starts, or -1 if the file does not start like an object. */
  private static int valueOffset(byte[] file) {
    if (file.length < 3) {
      return -1;
    }
    int lengthBytes = file[1] < 0 ? file[1] & 0x7F : 0;
    return lengthBytes > 4 || 2 + lengthBytes >= file.length ? -1 : 2 + lengthBytes;
  }

  /** The groups' tags are letters, but tags and lengths put control characters into every file. */
  private static boolean isText(byte[] file) {
    for (byte next : file) {
      if (next >= 0 && next < ' ' && next != '\t' && next != '\n' && next != '\r') {
        return false;
      }
    }
    return true;
  }

  private static int ofSignedData(byte[] file) {
    SignedContent signed;
    try {
      signed = SignedContent.parse(Ber.first(file));
    } catch (BadDataException e) {
      return file.length <= SecurityObject.MAX_SIZE ? CARD_SECURITY : OTHER;
    }
    if (SecurityObject.isType(signed.type()) && !signed.signatures().isEmpty()) {
      return SOD;
    }
    // A file that claims another type still counts if it holds a chip's keys.
    return signed.type().equals(SecurityInfos.CARD_SECURITY_TYPE) || offersPace(signed.content())
        ? CARD_SECURITY
        : OTHER;
  }

  private static boolean offersPace(byte[] securityInfos) {
    try {
      return !SecurityInfos.ofCardAccess(securityInfos).paceOffers().isEmpty();
    } catch (BadDataException e) {
      return false;
    }
  }
}
