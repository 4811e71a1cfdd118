package eid.pace.eac;

import eid.pace.BoundedTransport;
import eid.pace.CardTransport;
import eid.pace.PaceException;
import eid.pace.SecureChannel;
import eid.pace.eac.EacException.Reason;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.util.Bytes;
import java.util.List;

/** Sends single commands through a channel, and knows which ones a link cannot carry. */
final class Commands {
  /** Data objects of MSE:Set AT and GENERAL AUTHENTICATE. */
  static final int PROTOCOL = 0x80;

  static final int KEY_ID = 0x84;
  static final int DYNAMIC_DATA = 0x7C;

  /** What a short APDU still holds once AES secure messaging has padded and signed it. */
  private static final int MAX_SHORT_PLAIN_DATA = 239;

  private static final int MAX_SHORT_COMMAND = 261;

  private Commands() {}

  static Response send(SecureChannel channel, int header, byte[] data)
      throws PaceException, EacException {
    return send(channel, header, data, Command.NO_RESPONSE);
  }

  static Response send(SecureChannel channel, int header, byte[] data, int expected)
      throws PaceException, EacException {
    byte[] answer;
    try {
      answer = channel.transmit(new Command(header, data, expected).encode());
    } catch (IllegalArgumentException tooLong) {
      throw tooLong(data.length);
    }
    int end = answer.length - 2;
    return new Response(
        Bytes.slice(answer, 0, end), (answer[end] & 0xFF) << 8 | (answer[end + 1] & 0xFF));
  }

  /** Fails if the link is known to be too short for this much data under protection. */
  static void checkFits(CardTransport link, int dataLength) throws EacException {
    if (link instanceof BoundedTransport
        && ((BoundedTransport) link).maxCommandLength() <= MAX_SHORT_COMMAND
        && dataLength > MAX_SHORT_PLAIN_DATA) {
      throw tooLong(dataLength);
    }
  }

  /** The same for a path's last two certificates, which every card needs. */
  static void checkFits(CardTransport link, List<CvCertificate> path) throws EacException {
    for (CvCertificate certificate : path.subList(path.size() - 2, path.size())) {
      checkFits(link, certificate.bodyAndSignature().length);
    }
  }

  static String status(int statusWord) {
    return "(status " + Bytes.toHex(statusWord, 4) + ")";
  }

  private static EacException tooLong(int dataLength) {
    return new EacException(
        Reason.NO_EXTENDED_LENGTH,
        "a certificate or key of "
            + dataLength
            + " bytes does not fit this link: it needs a reader or phone with extended length");
  }
}
