package eid.pace;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;

/**
 * What a handshake may do. The defaults open every card that offers PACE, and risk nothing.
 *
 * <p>Immutable: each {@code with} method returns a changed copy.
 */
public final class PaceOptions {
  private static final int CHAT_TAG = 0x7F4C;

  /** Leaves room for the rest of MSE:Set AT in a short APDU, even inside a channel. */
  private static final int MAX_CHAT_LENGTH = Command.MAX_SHORT_DATA - 64;

  final SuiteFilter suiteFilter;
  final DomainParameters[] trustedGroups;
  final CardAccess cardAccess;
  final byte[] chat;
  final StepListener listener;
  final boolean bacAllowed;
  final boolean lastTryAllowed;

  private PaceOptions(
      SuiteFilter suiteFilter,
      DomainParameters[] trustedGroups,
      CardAccess cardAccess,
      byte[] chat,
      StepListener listener,
      boolean bacAllowed,
      boolean lastTryAllowed) {
    this.suiteFilter = suiteFilter;
    this.trustedGroups = trustedGroups;
    this.cardAccess = cardAccess;
    this.chat = chat;
    this.listener = listener;
    this.bacAllowed = bacAllowed;
    this.lastTryAllowed = lastTryAllowed;
  }

  /** Any suite on a known group; no CHAT, no BAC, and never the last try. */
  public static PaceOptions defaults() {
    return new PaceOptions(null, new DomainParameters[0], null, Bytes.EMPTY, null, false, false);
  }

  /** Chooses only among the suites that the filter accepts. Null accepts all. */
  public PaceOptions withSuiteFilter(SuiteFilter filter) {
    return new PaceOptions(
        filter, trustedGroups, cardAccess, chat, listener, bacAllowed, lastTryAllowed);
  }

  /**
   * Also accepts this group when a card spells it out. The standardized groups and the Brainpool
   * twists are always accepted. Each call adds one.
   *
   * <p>The caller vouches for the group: in a weak one, a fake card can find the password.
   */
  public PaceOptions withTrustedParameters(DomainParameters group) {
    if (group == null) {
      throw new IllegalArgumentException("the domain parameters are null");
    }
    DomainParameters[] groups = new DomainParameters[trustedGroups.length + 1];
    System.arraycopy(trustedGroups, 0, groups, 0, trustedGroups.length);
    groups[trustedGroups.length] = group;
    return new PaceOptions(
        suiteFilter, groups, cardAccess, chat, listener, bacAllowed, lastTryAllowed);
  }

  /** Uses this EF.CardAccess and does not read the card's. Null reads the card's. */
  public PaceOptions withCardAccess(CardAccess known) {
    return new PaceOptions(
        suiteFilter, trustedGroups, known, chat, listener, bacAllowed, lastTryAllowed);
  }

  /**
   * Sends a Certificate Holder Authorization Template, as Terminal Authentication needs later. The
   * card then names its trust anchors: see {@link SecureChannel#currentCar}.
   *
   * @param template the whole data object 7F4C, or null for none
   * @throws IllegalArgumentException if it is anything else
   */
  public PaceOptions withChat(byte[] template) {
    return new PaceOptions(
        suiteFilter,
        trustedGroups,
        cardAccess,
        template == null ? Bytes.EMPTY : checkedChat(Bytes.copy(template)),
        listener,
        bacAllowed,
        lastTryAllowed);
  }

  /** Reports each step of the handshake. Null reports none. */
  public PaceOptions withListener(StepListener stepListener) {
    return new PaceOptions(
        suiteFilter, trustedGroups, cardAccess, chat, stepListener, bacAllowed, lastTryAllowed);
  }

  /**
   * Whether to use Basic Access Control when the password is an MRZ and the card offers no PACE.
   *
   * <p>Whoever records a BAC exchange, or poses as such a card, can search for the MRZ offline.
   */
  public PaceOptions withBacAllowed(boolean allowed) {
    return new PaceOptions(
        suiteFilter, trustedGroups, cardAccess, chat, listener, allowed, lastTryAllowed);
  }

  /**
   * Whether to go on when the card says that one try is left. Ask the user first: a wrong password
   * then blocks the card.
   */
  public PaceOptions withLastTryAllowed(boolean allowed) {
    return new PaceOptions(
        suiteFilter, trustedGroups, cardAccess, chat, listener, bacAllowed, allowed);
  }

  void report(Step step) {
    if (listener != null) {
      listener.stepStarted(step);
    }
  }

  private static byte[] checkedChat(byte[] template) {
    if (template.length > MAX_CHAT_LENGTH) {
      throw new IllegalArgumentException("the CHAT has more than " + MAX_CHAT_LENGTH + " bytes");
    }
    String problem = null;
    try {
      Tlv.only(CHAT_TAG, template);
    } catch (BadDataException e) {
      problem = e.getMessage();
    }
    if (problem != null) {
      throw new IllegalArgumentException("the CHAT is no data object 7F4C: " + problem);
    }
    return template;
  }
}
