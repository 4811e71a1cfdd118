package eid.pace;

import eid.pace.internal.file.MasterFileSearch;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.securityinfo.CardAccessParser;
import eid.pace.internal.securityinfo.PaceInfo;
import eid.pace.internal.util.Bytes;

/**
 * What a card offers, from its file EF.CardAccess. Immutable.
 *
 * <p>Anyone near the card can read the file, and nothing authenticates it. {@link
 * PaceTerminal#establish} reads it by itself; this class is for looking first.
 */
public final class CardAccess {
  private final byte[] file;
  private final PaceInfo[] offered;
  private final boolean mentionsPace;
  private final boolean listsTerminalAuthentication2;

  private CardAccess(byte[] file) throws BadDataException {
    CardAccessParser parser = new CardAccessParser(file);
    this.file = file;
    this.offered = parser.suites();
    this.mentionsPace = parser.mentionsPace();
    this.listsTerminalAuthentication2 = parser.listsTerminalAuthentication2();
  }

  /**
   * Finds and reads the file. No password is involved. Through a {@link SecureChannel}, what was
   * selected is selected again afterwards.
   *
   * @throws PaceNotOfferedException if the card has no such file
   */
  public static CardAccess read(CardTransport transport) throws PaceException {
    Conversation card = Conversation.over(transport);
    synchronized (card.monitor()) {
      card.begin();
      try {
        CardAccess known = PaceTerminal.knownCardAccess(transport, PaceOptions.defaults());
        CardAccess read = read(card, known == null);
        return read != null ? read : known;
      } finally {
        card.end();
      }
    }
  }

  /**
   * Parses a file that was read earlier. Unknown entries, and bytes after the SET, are skipped.
   *
   * @throws MalformedResponseException if it is no SET of entries
   */
  public static CardAccess parse(byte[] file) throws PaceException {
    return parse(Bytes.copy(file), PaceException.NO_STATUS);
  }

  /** Null if the card shows no such file, unless it is {@code required}. */
  static CardAccess read(Conversation card, boolean required) throws PaceException {
    MasterFileSearch search =
        card.searchMasterFile(
            Step.READ_CARD_ACCESS, MasterFileSearch.CARD_ACCESS, card.isInsideChannel());
    if (search.content() != null) {
      return parse(search.content(), search.status());
    }
    if (required) {
      throw Failures.paceNotOffered(search.status(), "it has no readable EF.CardAccess");
    }
    return null;
  }

  private static CardAccess parse(byte[] file, int status) throws PaceException {
    try {
      return new CardAccess(file);
    } catch (BadDataException e) {
      throw Failures.malformed(Step.READ_CARD_ACCESS, status, e.getMessage());
    }
  }

  /** The PACE suites in the card's order, whether or not the terminal can run them. */
  public Suite[] suites() {
    Suite[] suites = new Suite[offered.length];
    for (int i = 0; i < suites.length; i++) {
      suites[i] = new Suite(offered[i], offered[i].group(PaceOptions.defaults().trustedGroups));
    }
    return suites;
  }

  /**
   * The suite that a handshake with these options runs, on a link that has extended length.
   *
   * <p>The first difference decides: AES before 3DES; ECDH before DH; version 2 before 1; Generic
   * before Integrated before Chip Authentication Mapping; the longer key; the larger group; the
   * card's order.
   *
   * @throws PaceNotOfferedException if the file does not mention PACE
   * @throws NoUsableSuiteException if it offers nothing that the terminal may run
   */
  public Suite preferredSuite(PaceOptions options) throws PaceException {
    return preferredSuite(options, Command.MAX_DATA);
  }

  /** The file's bytes, to compare with the signed copy in DG14 or EF.CardSecurity. */
  public byte[] encoded() {
    return Bytes.copy(file);
  }

  Suite preferredSuite(PaceOptions options, int room) throws PaceException {
    if (!mentionsPace) {
      throw Failures.paceNotOffered(PaceException.NO_STATUS, "EF.CardAccess lists no PACE suite");
    }
    return SuiteChoice.among(offered, options, room);
  }

  /**
   * Whether a link with this room cannot run PACE here: the card has none, or its suites need
   * longer commands. A suite that the caller excludes, or that we do not know, is no such reason.
   */
  boolean isOutOfReach(PaceOptions options, int room) {
    return !mentionsPace
        || (SuiteChoice.best(offered, options, room) == null
            && SuiteChoice.best(offered, options, Command.MAX_DATA) != null);
  }

  /**
   * Terminal Authentication 2 marks a card of BSI TR-03110 part 2: its PIN has three tries, and a
   * try counts when the token arrives.
   */
  boolean followsGermanPinRules() {
    return listsTerminalAuthentication2;
  }
}
