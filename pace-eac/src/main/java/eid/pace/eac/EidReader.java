package eid.pace.eac;

import eid.pace.CardAccess;
import eid.pace.CardRefusedException;
import eid.pace.CardTransport;
import eid.pace.MalformedResponseException;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.document.TrustStore;
import eid.pace.internal.friend.Core;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/**
 * Reads the eID application of an identity card or residence permit, and says whether the card is
 * genuine. Immutable, and as thread-safe as the credentials' signer.
 *
 * <pre>
 * EidResult result = new EidReader(trust, credentials)
 *     .read(transport, Password.pin(pin), EidRequest.of(Right.FAMILY_NAME).withMinimumAge(18));
 * </pre>
 *
 * <p>A read runs PACE once and never repeats it. Whatever is wrong with the credentials or the
 * request is refused before that. A card that fails its proof gives a verdict, not an exception.
 */
public final class EidReader {
  static final int CARD_SECURITY = 0x011D;

  private static final int MRZ = 1;
  private static final int CAN = 2;
  private static final int PUK = 4;

  private final TrustStore trust;
  private final TerminalCredentials credentials;
  private final PaceTerminal terminal;
  private final PaceOptions options;
  private final @Nullable Date time;

  /** A reader that trusts the states in {@code trust}, and proves itself with the credentials. */
  public EidReader(TrustStore trust, TerminalCredentials credentials) {
    this(
        trust,
        credentials,
        new PaceTerminal(new SecureRandom()::nextBytes),
        PaceOptions.defaults(),
        null);
  }

  private EidReader(
      TrustStore trust,
      TerminalCredentials credentials,
      PaceTerminal terminal,
      PaceOptions options,
      @Nullable Date time) {
    if (trust == null || credentials == null || terminal == null || options == null) {
      throw new IllegalArgumentException("only the time of an EidReader may be null");
    }
    this.trust = trust;
    this.credentials = credentials;
    this.terminal = terminal;
    this.options = options;
    this.time = time;
  }

  /** Takes randomness and arithmetic from this terminal. */
  public EidReader withTerminal(PaceTerminal changed) {
    return new EidReader(trust, credentials, changed, options, time);
  }

  /**
   * Runs PACE with these options. The request sets their CHAT, and the card their EF.CardAccess.
   */
  public EidReader withOptions(PaceOptions changed) {
    return new EidReader(trust, credentials, terminal, changed, time);
  }

  /** Checks certificates, age and validity at this time. Null is the time of each read. */
  public EidReader withTime(@Nullable Date fixed) {
    return new EidReader(
        trust, credentials, terminal, options, fixed == null ? null : new Date(fixed.getTime()));
  }

  /**
   * Refuses now whatever a read would refuse without a card, so that nobody types a PIN in vain.
   *
   * @throws EacException if the chain is not valid, or lacks a right or a sector key for the
   *     request
   */
  public void check(EidRequest request) throws EacException {
    session(request);
  }

  /**
   * Reads with the PIN, or with the CAN if the chain has {@link Right#CAN_ALLOWED}.
   *
   * @throws IllegalArgumentException if the password is an MRZ or a PUK
   * @throws EacException if the credentials or the request will not do, or the card refuses them
   * @throws eid.pace.PaceException if the password is wrong, or the link or the channel fails
   */
  public EidResult read(CardTransport transport, Password password, EidRequest request)
      throws IOException {
    if (password.reference() == MRZ || password.reference() == PUK) {
      throw new IllegalArgumentException("the eID application takes a PIN or a CAN");
    }
    return read(
        transport,
        withChat -> Core.get().establishUnchecked(terminal, transport, password, withChat),
        password.reference() == CAN ? request.withCanAllowed() : request);
  }

  /**
   * As {@link #read(CardTransport, Password, EidRequest)}, with PACE left to the caller. For a CAN,
   * the request must name {@link Right#CAN_ALLOWED}.
   *
   * @param transport the link on which the opener works; EF.CardAccess is read from it first
   */
  public EidResult read(CardTransport transport, ChannelOpener opener, EidRequest request)
      throws IOException {
    EidSession session = session(request);
    Commands.checkFits(transport, credentials.chain().certificates());
    if (credentials.revocationSector != null) {
      Commands.checkFits(transport, credentials.revocationSector.contents.length);
    }
    CardAccess cardAccess = cardAccess(transport);
    CertificateDescription description = credentials.description();
    try (EidSession.Chip chip = session.meet(cardAccess.encoded(), request.rights())) {
      PaceOptions asking = options.withChat(request.rights().encoded()).withCardAccess(cardAccess);
      SecureChannel channel =
          opener.open(
              description == null
                  ? asking
                  : description.addTo(asking, credentials.chain().lastIssuer()));
      try {
        new TerminalAuthentication(channel)
            .runVersion2(credentials, chip.compressedKey(), session.questions.encoded());
        byte[] cardSecurity;
        try {
          cardSecurity = channel.readFile(CARD_SECURITY);
        } catch (CardRefusedException | MalformedResponseException e) {
          return chip.withoutCardSecurity(e.getMessage());
        }
        return chip.read(cardSecurity, run -> Core.get().authenticateChip(channel, run));
      } finally {
        channel.close();
      }
    }
  }

  /**
   * Starts the server's half of a read whose card is at a remote {@link EidClient}.
   *
   * @throws EacException if the credentials or the request will not do; they need a description
   */
  public EidServer serve(EidRequest request) throws EacException {
    return new EidServer(session(request), credentials, request);
  }

  private static CardAccess cardAccess(CardTransport transport) throws IOException {
    CardAccess known =
        transport instanceof SecureChannel ? ((SecureChannel) transport).cardAccess() : null;
    return known != null ? known : CardAccess.read(transport);
  }

  private EidSession session(EidRequest request) throws EacException {
    return new EidSession(terminal, trust, credentials, request, time == null ? new Date() : time);
  }
}
