package eid.pace.eac;

import eid.pace.CardAccess;
import eid.pace.CardTransport;
import eid.pace.PaceOptions;
import eid.pace.SecureChannel;
import eid.pace.eac.EacException.Reason;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.util.Bytes;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.regex.Pattern;
import org.bouncycastle.util.encoders.Hex;
import org.jspecify.annotations.Nullable;

/**
 * The card's half of one read by a remote {@link EidServer}. It runs PACE and then relays, and
 * never has the keys that protect the data. Call {@link #open}, {@link #authenticate} and then
 * {@link #transmit} in turn. After a failure, start again with a new client.
 *
 * <p>That the offer really comes from the service in its description is the caller's to check: by
 * {@link CertificateDescription#subjectUrl} and {@link
 * CertificateDescription#tlsCertificateHashes}.
 */
public final class EidClient implements CardTransport, Closeable {
  /** The header and both length fields of an extended command. */
  private static final int MAX_FRAME = 9;

  private static final int NONCE = 0x81;
  private static final int TOKEN = 0x82;

  /**
   * The headers of the reader's class FF, of MSE:Set AT for PACE, and of VERIFY, CHANGE REFERENCE
   * DATA and RESET RETRY COUNTER. The eID's questions are a VERIFY in a class from 80 on.
   */
  private static final Pattern PASSWORD_COMMANDS =
      Pattern.compile("ff.*|..22c1a4|[0-7].2[01].*|..2[45cd].*");

  private final CardTransport transport;
  private final EidOffer offer;
  private final Date now;
  private final CvCertificate terminal;
  private final CvCertificate verifier;
  private boolean mayOpen = true;
  private boolean relaying;
  private @Nullable SecureChannel channel;
  private @Nullable ChipOffer chip;

  /**
   * Checks an offer, so that its description and rights can be shown. It sends nothing. Without a
   * CVCA's certificate in the offer, the signatures are left to the card.
   *
   * @param transport the link to the card itself, and no channel on it
   * @param now the time at which the certificates must be valid
   */
  public EidClient(CardTransport transport, EidOffer offer, Date now) throws EacException {
    this.transport = transport;
    this.offer = offer;
    this.now = new Date(now.getTime());
    this.terminal = CertificatePath.terminalAmong(offer.certificates());
    List<CvCertificate> path = checkedPath(offer.certificates());
    this.verifier = path.get(path.size() - 2);
    offer.description().checkAgainst(terminal, verifier);
    Rights.none(TerminalType.AUTHENTICATION_TERMINAL)
        .require(Rights.none(terminal.rights().type()), "the eID application");
    CertificatePath.effectiveRights(path).require(offer.requiredRights(), "the terminal's chain");
    CertificatePath.effectiveRights(path).require(offer.optionalRights(), "the terminal's chain");
    Commands.checkFits(transport, path);
    try {
      Questions.parse(offer.auxiliaryData());
    } catch (BadDataException e) {
      throw new EacException(Reason.MALFORMED, "the offer's auxiliary data: " + e.getMessage());
    }
  }

  /**
   * Runs PACE with the rights that the holder grants, and gets the card's challenge.
   *
   * @param granted the required rights, and any of the optional ones
   * @param opener such as {@code options -> terminal.establish(transport, pin, options)}
   * @throws IllegalStateException if the opener has been called before, or the client is closed
   */
  public synchronized CardChallenge open(Rights granted, ChannelOpener opener) throws IOException {
    if (!mayOpen) {
      throw new IllegalStateException("a client opens once");
    }
    offer.checkGranted(granted);
    CardAccess cardAccess = CardAccess.read(transport);
    chip = ChipOffer.in(cardAccess.encoded());
    mayOpen = false;
    PaceOptions options =
        PaceOptions.defaults().withChat(granted.encoded()).withCardAccess(cardAccess);
    SecureChannel opened = opener.open(offer.description().addTo(options, verifier));
    try {
      TerminalAuthentication steps = new TerminalAuthentication(opened);
      CardChallenge challenge =
          new CardChallenge(
              granted,
              steps.trustPointsOfPace(),
              cardAccess.encoded(),
              steps.chipIdOfPace(),
              steps.challenge());
      channel = opened;
      return challenge;
    } finally {
      if (channel == null) {
        opened.close();
      }
    }
  }

  /**
   * Presents the server to the card, has the card answer it, and wipes the keys of PACE.
   *
   * @throws IllegalStateException unless {@link #open} has succeeded, and nothing has followed it
   */
  public synchronized ChipProof authenticate(TerminalProof proof) throws IOException {
    SecureChannel opened = channel;
    channel = null;
    if (opened == null || chip == null) {
      throw new IllegalStateException("a client authenticates once, after it has opened");
    }
    try {
      byte[] key = chip.checked(proof.ephemeralKey());
      List<CvCertificate> certificates = new ArrayList<>(offer.certificates());
      certificates.addAll(proof.certificates());
      TerminalAuthentication steps = new TerminalAuthentication(opened);
      steps.sendChain(steps.trustPointsOfPace(), checkedPath(certificates));
      steps.announce(terminal, chip.compress(key), offer.auxiliaryData());
      steps.prove(proof.signature());
      ChipProof answer = challengeChip(opened, chip, key, opened.readFile(EidReader.CARD_SECURITY));
      relaying = true;
      return answer;
    } finally {
      opened.close();
    }
  }

  /**
   * Passes a command of the server's to the card, and the answer back, both untouched.
   *
   * @throws EacException if the command would try a password or address the reader
   * @throws IllegalStateException unless {@link #authenticate} has succeeded and the client is open
   */
  @Override
  public synchronized byte[] transmit(byte[] command) throws IOException {
    if (!relaying) {
      throw new IllegalStateException("a client relays only once the card has accepted the server");
    }
    if (couldSpendATry(command)) {
      relaying = false;
      throw new EacException(
          Reason.MALFORMED, "the server sent a command for a password or for the reader");
    }
    return transport.transmit(command);
  }

  /** Wipes any keys and ends the relay. It leaves the transport open. */
  @Override
  public synchronized void close() {
    mayOpen = false;
    relaying = false;
    if (channel != null) {
      channel.close();
      channel = null;
    }
  }

  /** Secure messaging leaves the header readable. */
  private static boolean couldSpendATry(byte[] command) {
    return PASSWORD_COMMANDS.matcher(Hex.toHexString(Arrays.copyOf(command, 4))).matches();
  }

  private List<CvCertificate> checkedPath(List<CvCertificate> certificates) throws EacException {
    List<CvCertificate> path = CertificatePath.to(terminal, certificates);
    if (path.size() != 2 || !path.get(0).isVerifier()) {
      path = CertificateChain.endingIn(terminal, certificates).certificates();
    }
    for (CvCertificate certificate : path) {
      certificate.checkValidAt(now);
    }
    return path;
  }

  private static ChipProof challengeChip(
      SecureChannel opened, ChipOffer chip, byte[] key, byte[] cardSecurity) throws IOException {
    byte[] answer = Bytes.EMPTY;
    for (Command command : chip.commands(key, opened.maxCommandLength() - MAX_FRAME)) {
      Response response = Commands.send(opened, command.header, command.data, command.expected);
      if (!response.isOk()) {
        throw new EacException(
            Reason.UNSUPPORTED_CARD, "the card refused Chip Authentication", response.status);
      }
      answer = response.data;
    }
    try {
      Tlv objects = Tlv.only(Commands.DYNAMIC_DATA, answer);
      return new ChipProof(cardSecurity, objects.get(NONCE).value(), objects.get(TOKEN).value());
    } catch (BadDataException e) {
      throw new EacException(
          Reason.MALFORMED, "the card's answer in Chip Authentication: " + e.getMessage());
    }
  }
}
