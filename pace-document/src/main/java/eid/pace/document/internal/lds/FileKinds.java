package eid.pace.document.internal.lds;

import eid.pace.document.internal.pki.Ber;
import eid.pace.document.internal.pki.SignedContent;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.securityinfo.CardAccessParser;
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
  private static final byte[] APPLICATION_ID = {0x4F};
  private static final byte[] MRZ = {0x5F, 0x1F};
  private static final byte[] MRZ_END = {0x1F};
  private static final byte[] BIOMETRICS = {0x7F, 0x61};

  /** The OID of signed data, with its header. */
  private static final byte[] SIGNED_DATA = Hex.decode("06092A864886F70D010702");

  private FileKinds() {}

  /** A damaged file keeps its kind wherever that still shows, so that it fails its check. */
  public static int of(byte[] file) {
    // One changed byte can leave DG1 without a control character, but not without its length.
    if (file.length < 3 || (isText(file) && !(file[0] == TAGS[1] && file[1] == file.length - 2))) {
      return OTHER;
    }
    int tag = file[0] & 0xFF;
    int inner = valueOffset(file);
    if (has(file, inner, MRZ)) {
      return 1;
    }
    if (has(file, inner, BIOMETRICS) && tag != TAGS[3] && tag != TAGS[4]) {
      return 2;
    }
    if (tag == Tlv.SEQUENCE && has(file, inner, SIGNED_DATA)) {
      return ofSignedData(file);
    }
    if (tag == Tlv.SET
        || ((tag == Tlv.SEQUENCE || tag == CardAccessParser.WRAPPER) && offersPace(file))) {
      return CARD_ACCESS;
    }
    // EF.DIR shares the tag of DG1, but no application id has 31 bytes.
    if (tag == TAGS[1] && has(file, inner, APPLICATION_ID) && !has(file, inner + 1, MRZ_END)) {
      return DIR;
    }
    for (int number = 0; number < TAGS.length; number++) {
      if (tag == TAGS[number]) {
        return number;
      }
    }

    return tag == COM_TAG ? COM : OTHER;
  }

  private static int valueOffset(byte[] file) {
    return file[1] < 0 ? 2 + (file[1] & 0x7F) : 2;
  }

  private static boolean has(byte[] file, int offset, byte[] part) {
    return offset + part.length <= file.length
        && Arrays.equals(part, Arrays.copyOfRange(file, offset, offset + part.length));
  }

  /** The groups' tags are letters, but tags and lengths put control characters into every file. */
  public static boolean isText(byte[] file) {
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
