package eid.pace.document.internal.session;

import eid.pace.CardAccess;
import eid.pace.CardRefusedException;
import eid.pace.CardTransport;
import eid.pace.MalformedResponseException;
import eid.pace.NoUsableSuiteException;
import eid.pace.PaceException;
import eid.pace.PaceNotOfferedException;
import eid.pace.PaceOptions;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.Step;
import eid.pace.Suite;
import eid.pace.SuiteFilter;
import eid.pace.document.Access;
import eid.pace.document.internal.verify.Evidence;
import eid.pace.document.internal.verify.Proof;
import eid.pace.internal.friend.Core;
import org.jspecify.annotations.Nullable;

/** Opens a chip in the best way that it offers and the caller allows, and then keeps to it. */
public final class Entrance {
  /** An EF.CardAccess without entries, which spares the core a second search for the file. */
  private static final byte[] NO_OFFER = {0x31, 0x00};

  private static final int MAPPING_ATTEMPTS = 2;

  private final Settings settings;
  private final CardTransport transport;
  private final Password password;
  private final Evidence.Builder evidence;

  /** Null inside another channel, which the core has to recognize as one of its own. */
  private final @Nullable WatchedLink link;

  /** Whether the caller gathers the chip's proofs, and so prefers the mapping that is one. */
  private final boolean proving;

  private PaceOptions options;
  private @Nullable PaceNotOfferedException noCardAccess;
  private Access access = Access.PACE;
  private @Nullable Suite suite;

  private Entrance(
      Settings settings,
      CardTransport transport,
      Password password,
      Evidence.Builder evidence,
      boolean proving) {
    this.settings = settings;
    this.proving = proving;
    this.password = password;
    this.evidence = evidence;
    this.link = transport instanceof SecureChannel ? null : new WatchedLink(transport, settings);
    this.transport = link == null ? transport : link;
    byte[] chat = settings.unlocker == null ? null : settings.unlocker.chat();
    this.options = chat == null ? settings.options : settings.options.withChat(chat);
  }

  static Entrance forProofs(
      Settings settings, CardTransport transport, Password password, Evidence.Builder evidence) {
    return new Entrance(settings, transport, password, evidence, true);
  }

  /** For a caller that only wants files: the suite and its checks are the core's own. */
  public static Entrance forFiles(Settings settings, CardTransport transport, Password password) {
    return new Entrance(
        settings, transport, password, Evidence.builder(Evidence.Origin.CHIP), false);
  }

  /** Known after {@link #open}. */
  public Access access() {
    return access;
  }

  /** Known after {@link #open}; null unless this library ran PACE. */
  public @Nullable Suite suite() {
    return suite;
  }

  public CardSession open() throws PaceException {
    boolean positioned = Core.get().cardAccessOf(options) != null;
    CardAccess offer = readOffer();
    options = options.withCardAccess(offer);
    boolean mayReopen = link != null && CardSession.mayReopen(password);
    // A reader that fails on the probe may reset a card which the caller has led to its PIN.
    boolean mayProbe = mayReopen || !positioned;
    ReadSizes sizes = new ReadSizes(mayProbe ? readSize(mayReopen) : settings.firstReadSize(0));
    SecureChannel first;
    try {
      first = proving ? preferMapping(offer) : handshake();
      suite = first.suite();
      access = CardSession.ranPace(first) ? Access.PACE : Access.BAC;
    } catch (PaceNotOfferedException e) {
      first = openIfUnprotected(noCardAccess == null ? e : noCardAccess);
    } catch (CardRefusedException e) {
      if (e.step() != Step.BAC) {
        throw e;
      }
      first = openIfUnprotected(e);
    }
    Opener again = access == Access.NONE ? this::unprotected : this::handshake;
    return new CardSession(first, mayReopen ? new Reopener(transport, again) : null, sizes);
  }

  private CardAccess readOffer() throws PaceException {
    CardAccess offer = Core.get().cardAccessOf(options);
    if (offer != null) {
      // The suite is chosen from it, so it could hide the strong ones just as the chip's own.
      evidence.cardAccess(offer.encoded());
      return offer;
    }
    try {
      offer = link == null ? ((SecureChannel) transport).cardAccess() : null;
      if (offer == null) {
        Core.get().report(options, Step.READ_CARD_ACCESS);
        offer = CardAccess.read(transport);
      }
      evidence.cardAccess(offer.encoded());
      return offer;
    } catch (PaceNotOfferedException e) {
      noCardAccess = e;
      return CardAccess.parse(NO_OFFER);
    }
  }

  private int readSize(boolean mayReopen) throws PaceException {
    if (link == null) {
      return settings.firstReadSize(0);
    }
    boolean probe =
        settings.readSize == 0
            && link.carriesExtendedLength()
            && settings.history.allowsExtendedLength();
    boolean needed = probe || settings.chipInfo;
    return settings.firstReadSize(
        needed ? LengthProbe.readSize(link, probe, mayReopen, evidence) : 0);
  }

  private SecureChannel preferMapping(CardAccess offer) throws PaceException {
    PaceOptions any = options;
    Suite mapping = preferred(offer, narrowed(any, Suite::isChipAuthenticationMapping));
    if (mapping == null) {
      return handshake();
    }
    options = narrowed(any, Suite::isChipAuthenticationMapping);
    for (int attempt = 1; ; attempt++) {
      try {
        return handshake();
      } catch (CardRefusedException | MalformedResponseException e) {
        if (!CardSession.mayReopen(password)) {
          throw e;
        }
        if (attempt == MAPPING_ATTEMPTS) {
          return withoutMapping(offer, narrowed(any, other -> isAsStrong(other, mapping)), e);
        }
      }
    }
  }

  /** The proof counts as refused, and the data can still be read under keys as strong. */
  private SecureChannel withoutMapping(CardAccess offer, PaceOptions others, PaceException refusal)
      throws PaceException {
    if (preferred(offer, others) == null) {
      throw refusal;
    }
    evidence.mapping(Proof.refused(refusal.getMessage()));
    options = others;
    return handshake();
  }

  private SecureChannel handshake() throws PaceException {
    settings.stopIfCancelled();
    if (link != null) {
      link.setCancellable(CardSession.mayReopen(password));
    }
    try {
      return proving
          ? Core.get().establishUnchecked(settings.terminal, transport, password, options)
          : settings.terminal.establish(transport, password, options);
    } finally {
      if (link != null) {
        link.setCancellable(true);
      }
    }
  }

  /** A chip that then refuses its files has only the access control that has just failed. */
  private SecureChannel openIfUnprotected(PaceException otherwise) throws PaceException {
    boolean refusedBac = otherwise instanceof CardRefusedException;
    if (link == null || !(settings.unprotectedAllowed || refusedBac)) {
      throw otherwise;
    }
    SecureChannel plain;
    try {
      plain = unprotected();
      // The header alone tells nothing of the holder.
      plain.readPiece(ChipFile.group(1).id, 0, ReadSizes.HEADER);
    } catch (CardRefusedException e) {
      throw otherwise;
    }
    if (!settings.unprotectedAllowed) {
      throw Faults.refused(
          Step.BAC,
          otherwise.statusWord(),
          "a password: it has no access control, and reading it in the clear was not allowed");
    }
    access = Access.NONE;
    return plain;
  }

  private SecureChannel unprotected() throws PaceException {
    SecureChannel plain = Core.get().unprotected(transport, null, null, null, null);
    plain.selectApplication(SecureChannel.emrtdApplicationId());
    return plain;
  }

  private static boolean isAsStrong(Suite other, Suite mapping) {
    return !other.isChipAuthenticationMapping()
        && other.isEllipticCurve()
        && other.keyBits() >= mapping.keyBits()
        && other.domainParameters().order().length >= mapping.domainParameters().order().length;
  }

  private static PaceOptions narrowed(PaceOptions options, SuiteFilter ours) {
    SuiteFilter theirs = Core.get().suiteFilterOf(options);
    return options.withSuiteFilter(
        suite -> ours.accepts(suite) && (theirs == null || theirs.accepts(suite)));
  }

  private static @Nullable Suite preferred(CardAccess offer, PaceOptions options)
      throws PaceException {
    try {
      return offer.preferredSuite(options);
    } catch (NoUsableSuiteException | PaceNotOfferedException e) {
      return null;
    }
  }
}
