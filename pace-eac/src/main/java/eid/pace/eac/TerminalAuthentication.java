package eid.pace.eac;

import static eid.pace.internal.iso7816.TlvWriter.append;
import static eid.pace.internal.iso7816.TlvWriter.encode;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import eid.pace.PaceException;
import eid.pace.SecureChannel;
import eid.pace.eac.EacException.Reason;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.util.Bytes;
import java.util.List;
import org.bouncycastle.util.Arrays;

/** The commands with which a terminal proves its rights to a card (TR-03110 part 3, B.3). */
final class TerminalAuthentication {
  static final int CHALLENGE_LENGTH = 8;

  private static final int SET_DST = 0x002281B6;
  private static final int VERIFY_CERTIFICATE = 0x002A00BE;
  private static final int SET_AT = 0x002281A4;
  private static final int GET_CHALLENGE = 0x00840000;
  private static final int EXTERNAL_AUTHENTICATE = 0x00820000;

  private static final int KEY_NAME = 0x83;
  private static final int COMPRESSED_KEY = 0x91;

  private final SecureChannel channel;

  TerminalAuthentication(SecureChannel channel) {
    this.channel = channel;
  }

  /** What the terminal signs. Version 1 has no questions. */
  static byte[] message(byte[] chipId, byte[] challenge, byte[] compressedKey, byte[] questions) {
    return Arrays.concatenate(chipId, challenge, compressedKey, questions);
  }

  /** Version 2, which commits to the key of the Chip Authentication that follows. */
  void runVersion2(TerminalCredentials credentials, byte[] compressedKey, byte[] questions)
      throws PaceException, EacException {
    sendChain(trustPointsOfPace(), credentials.chain().certificates());
    announce(credentials.chain().last(), compressedKey, questions);
    prove(credentials.sign(message(chipIdOfPace(), challenge(), compressedKey, questions)));
  }

  /** Version 1 once the chain is sent. It names the key of the Chip Authentication before it. */
  void finishVersion1(TerminalCredentials credentials, byte[] chipId, byte[] compressedKey)
      throws PaceException, EacException {
    setAt(name(credentials.chain().last().holder()));
    prove(credentials.sign(message(chipId, challenge(), compressedKey, Bytes.EMPTY)));
  }

  byte[] chipIdOfPace() throws EacException {
    byte[] id = channel.idPicc();
    if (id == null) {
      throw new EacException(
          Reason.UNSUPPORTED_CARD,
          "the channel has no ID_PICC, so it is not from PACE with a CHAT");
    }
    return id;
  }

  List<String> trustPointsOfPace() throws EacException {
    return CertificatePath.trustPoints(channel.currentCar(), channel.previousCar());
  }

  /** Sends what the card lacks of a path. It keeps any link for good. */
  void sendChain(List<String> trustPoints, List<CvCertificate> path)
      throws PaceException, EacException {
    for (CvCertificate certificate : CertificatePath.after(trustPoints, path)) {
      Response response = Commands.send(channel, SET_DST, name(certificate.issuer()));
      if (response.status == Response.REFERENCE_NOT_FOUND) {
        throw new EacException(
            Reason.UNKNOWN_TRUST_POINT,
            "MSE:Set DST: the card does not know the key " + certificate.issuer(),
            response.status);
      }
      if (response.status == Response.ACCESS_DENIED) {
        throw refused(
            "MSE:Set DST: the card takes no terminal after this password, which may be a transport PIN",
            response);
      }
      if (!response.isOk()) {
        throw new EacException(
            Reason.UNSUPPORTED_CARD,
            "MSE:Set DST: the card does not run Terminal Authentication",
            response.status);
      }
      response = Commands.send(channel, VERIFY_CERTIFICATE, certificate.bodyAndSignature());
      if (!response.isOk()) {
        throw new EacException(
            Reason.CERTIFICATE_REFUSED,
            "the card refused certificate "
                + certificate.holder()
                + (response.status == Response.WRONG_LENGTH
                    ? ": the card or the reader has no extended length"
                    : ": it has expired by the card's own date, or its CVCA is not the card's"),
            response.status);
      }
    }
  }

  void announce(CvCertificate terminal, byte[] compressedKey, byte[] questions)
      throws PaceException, EacException {
    byte[] protocol = encode(Commands.PROTOCOL, terminal.keyAlgorithm().oid());
    byte[] objects = Arrays.concatenate(protocol, name(terminal.holder()), questions);
    setAt(append(objects, COMPRESSED_KEY, compressedKey));
  }

  byte[] challenge() throws PaceException, EacException {
    Response response = Commands.send(channel, GET_CHALLENGE, Bytes.EMPTY, CHALLENGE_LENGTH);
    if (!response.isOk() || response.data.length != CHALLENGE_LENGTH) {
      throw refused("GET CHALLENGE: the card gave no challenge of 8 bytes", response);
    }
    return response.data;
  }

  void prove(byte[] signature) throws PaceException, EacException {
    Response response = Commands.send(channel, EXTERNAL_AUTHENTICATE, signature);
    if (!response.isOk()) {
      throw refused(
          response.status == Response.CONDITIONS_NOT_MET
              ? "EXTERNAL AUTHENTICATE: the card does not take this type of terminal here"
              : "EXTERNAL AUTHENTICATE: the card refused the terminal's signature",
          response);
    }
  }

  private void setAt(byte[] objects) throws PaceException, EacException {
    Response response = Commands.send(channel, SET_AT, objects);
    if (!response.isOk()) {
      throw refused("MSE:Set AT: the card refused to authenticate this terminal", response);
    }
  }

  private static byte[] name(String reference) {
    return encode(KEY_NAME, reference.getBytes(ISO_8859_1));
  }

  private static EacException refused(String problem, Response response) {
    return new EacException(Reason.TERMINAL_REFUSED, problem, response.status);
  }
}
