package eid.pace.desktop;

import eid.pace.CardAccess;
import eid.pace.CardTransport;
import eid.pace.LinkLostException;
import eid.pace.MalformedResponseException;
import eid.pace.PaceException;
import eid.pace.internal.util.Bytes;
import java.io.IOException;
import javax.smartcardio.ResponseAPDU;

/**
 * Tells a document from a SAM or a bank card, with commands that change nothing and need no PIN.
 */
final class DocumentProbe {
  private static final String SELECT_CARD_ACCESS = "00A4020C02011C";
  private static final String SELECT_EMRTD = "00A4040C07A0000002471001";
  private static final int OK = 0x9000;

  private DocumentProbe() {}

  /** One command is enough for most documents. */
  static boolean isDocument(CardTransport card) throws IOException {
    return accepts(card, SELECT_CARD_ACCESS) || hasCardAccess(card) || accepts(card, SELECT_EMRTD);
  }

  private static boolean accepts(CardTransport card, String command) throws IOException {
    ResponseAPDU response = new ResponseAPDU(card.transmit(Bytes.fromHex(command)));
    return response.getSW() == OK || response.getSW1() == 0x61;
  }

  private static boolean hasCardAccess(CardTransport card) throws IOException {
    try {
      CardAccess.read(card);
      return true;
    } catch (MalformedResponseException damagedFile) {
      // The handshake will say what is wrong with it, which is better than a wait in vain.
      return true;
    } catch (LinkLostException e) {
      throw e.getCause() instanceof PcscException ? (PcscException) e.getCause() : e;
    } catch (PaceException noSuchFile) {
      return false;
    }
  }
}
