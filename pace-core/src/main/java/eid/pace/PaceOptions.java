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

  // Each is set only on a fresh copy, before that is returned.
  SuiteFilter suiteFilter;
  DomainParameters[] trustedGroups = new DomainParameters[0];
  CardAccess cardAccess;
  byte[] chat = Bytes.EMPTY;

  /** For a reader with a display: the terminal's description, and the OID of its hash. */
  byte[] description = Bytes.EMPTY;

  byte[] descriptionHash = Bytes.EMPTY;
  StepListener listener;
  boolean bacAllowed;
  boolean lastTryAllowed;

  private PaceOptions() {}

  /** Any suite on a known group; no CHAT, no BAC, and never the last try. */
  public static PaceOptions defaults() {
    return new PaceOptions();
  }

  /** Chooses only among the suites that the filter accepts. Null accepts all. */
  public PaceOptions withSuiteFilter(SuiteFilter filter) {
    PaceOptions changed = copy();
    changed.suiteFilter = filter;
    return changed;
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
    PaceOptions changed = copy();
    changed.trustedGroups = groups;
    return changed;
  }

  /** Uses this EF.CardAccess and does not read the card's. Null reads the card's. */
  public PaceOptions withCardAccess(CardAccess known) {
    PaceOptions changed = copy();
    changed.cardAccess = known;
    return changed;
  }

  /**
   * Sends a Certificate Holder Authorization Template, as Terminal Authentication needs later. The
   * card then names its trust anchors: see {@link SecureChannel#currentCar}.
   *
   * @param template the whole data object 7F4C, or null for none
   * @throws IllegalArgumentException if it is anything else
   */
  public PaceOptions withChat(byte[] template) {
    PaceOptions changed = copy();
    changed.chat = template == null ? Bytes.EMPTY : checkedChat(Bytes.copy(template));
    return changed;
  }

  /** Reports each step of the handshake. Null reports none. */
  public PaceOptions withListener(StepListener stepListener) {
    PaceOptions changed = copy();
    changed.listener = stepListener;
    return changed;
  }

  /**
   * Whether to use Basic Access Control when the password is an MRZ and the card offers no PACE, or
   * only suites whose commands are too long for a {@link BoundedTransport}.
   *
   * <p>Whoever records a BAC exchange, or poses as such a card, can search for the MRZ offline.
   */
  public PaceOptions withBacAllowed(boolean allowed) {
    PaceOptions changed = copy();
    changed.bacAllowed = allowed;
    return changed;
  }

  /**
   * Whether to go on when the card says that one try is left. Ask the user first: a wrong password
   * then blocks the card.
   */
  public PaceOptions withLastTryAllowed(boolean allowed) {
    PaceOptions changed = copy();
    changed.lastTryAllowed = allowed;
    return changed;
  }

  void report(Step step) {
    if (listener != null) {
      listener.stepStarted(step);
    }
  }

  PaceOptions copy() {
    PaceOptions copy = new PaceOptions();
    copy.suiteFilter = suiteFilter;
    copy.trustedGroups = trustedGroups;
    copy.cardAccess = cardAccess;
    copy.chat = chat;
    copy.description = description;
    copy.descriptionHash = descriptionHash;
    copy.listener = listener;
    copy.bacAllowed = bacAllowed;
    copy.lastTryAllowed = lastTryAllowed;
    return copy;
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
