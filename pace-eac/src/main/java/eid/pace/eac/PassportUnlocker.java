package eid.pace.eac;

import eid.pace.CardRefusedException;
import eid.pace.PaceException;
import eid.pace.SecureChannel;
import eid.pace.document.internal.session.Unlocker;
import eid.pace.eac.EacException.Reason;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.util.Bytes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Terminal Authentication 1, where a DocumentReader has a place for it (TR-03110 part 1, 3.5). */
final class PassportUnlocker implements Unlocker {
  /** Carries an EacException through the reader, which lets only a PaceException be thrown. */
  static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final EacException failure;

    Failure(EacException failure) {
      super(failure);
      this.failure = failure;
    }
  }

  /** EF.CVCA. In the master file, the same id is EF.CardAccess. */
  private static final int TRUST_POINTS = 0x011C;

  private static final int TRUST_POINTS_LENGTH = 36;
  private static final int DG14 = 0x010E;
  private static final int REFERENCE = 0x42;

  private final TerminalCredentials credentials;

  PassportUnlocker(TerminalCredentials credentials) {
    this.credentials = credentials;
  }

  /** A CHAT in PACE announces version 2, and some passports refuse it. */
  @Override
  public byte @Nullable [] chat() {
    return null;
  }

  @Override
  public void unlock(SecureChannel channel, List<byte[]> chipIds, byte[] compressedKey)
      throws PaceException {
    try {
      TerminalAuthentication steps = new TerminalAuthentication(channel);
      for (int i = 0; i < chipIds.size(); i++) {
        // A chip may forget the chain with a wrong signature, and has kept any link by then.
        steps.sendChain(trustPoints(channel), credentials.chain().certificates());
        try {
          steps.finishVersion1(credentials, chipIds.get(i), compressedKey);
          return;
        } catch (EacException e) {
          if (e.statusWord() != Response.AUTHENTICATION_FAILED || i == chipIds.size() - 1) {
            throw e;
          }
        }
      }
    } catch (EacException e) {
      throw new Failure(e);
    }
  }

  static List<String> trustPoints(SecureChannel channel) throws PaceException, EacException {
    try {
      List<String> names = new ArrayList<>();
      for (Tlv reference = Tlv.first(trustPointsFile(channel));
          reference != null;
          reference = reference.next()) {
        names.add(CvCertificate.name(reference.expect(REFERENCE).value()));
      }
      return names;
    } catch (CardRefusedException e) {
      throw new EacException(
          Reason.UNSUPPORTED_CARD, "the chip gives no EF.CVCA to name its CVCA", e.statusWord());
    } catch (BadDataException e) {
      throw new EacException(Reason.MALFORMED, "EF.CVCA is malformed: " + e.getMessage());
    }
  }

  /** The file has its usual id unless DG14 names another (TR-03110 part 3, A.1.1.3). */
  private static byte[] trustPointsFile(SecureChannel channel)
      throws PaceException, BadDataException {
    try {
      return read(channel, TRUST_POINTS);
    } catch (CardRefusedException elsewhere) {
      byte[] infos = Tlv.first(channel.readFile(DG14)).value();
      for (Tlv protocol : new Entries(infos).under(Oids.TERMINAL_AUTHENTICATION, 0)) {
        Tlv file = protocol.next(Tlv.INTEGER).next();
        byte[] id = file == null ? Bytes.EMPTY : file.child(Tlv.OCTET_STRING).value();
        if (id.length == 2) {
          return read(channel, (id[0] & 0xFF) << 8 | (id[1] & 0xFF));
        }
      }
      throw elsewhere;
    }
  }

  private static byte[] read(SecureChannel channel, int fileId) throws PaceException {
    byte[] file = Bytes.EMPTY;
    byte[] piece;
    do {
      piece = channel.readPiece(fileId, file.length, TRUST_POINTS_LENGTH - file.length);
      file = Bytes.concat(file, piece);
    } while (piece.length > 0 && file.length < TRUST_POINTS_LENGTH);
    return file;
  }
}
