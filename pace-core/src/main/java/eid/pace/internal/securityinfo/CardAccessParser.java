package eid.pace.internal.securityinfo;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;

/** Finds the PACE suites in EF.CardAccess, and skips every entry that it does not know. */
public final class CardAccessParser {
  /** Real cards list up to four. The limit keeps the pairing of suites and parameters cheap. */
  public static final int MAX_PACE_ENTRIES = 256;

  /** Some cards wrap the SET as if it answered an odd READ BINARY. */
  public static final int WRAPPER = 0x53;

  /** id-TA, 0.4.0.127.0.7.2.2.2. */
  private static final byte[] ID_TA = {0x04, 0x00, 0x7F, 0x00, 0x07, 0x02, 0x02, 0x02};

  /** The OIDs of all entries under id-PACE. An entry's other fields follow its OID. */
  private Tlv[] protocols = new Tlv[4];

  private int count;
  private boolean listsTerminalAuthentication2;

  public CardAccessParser(byte[] file) throws BadDataException {
    Tlv outer = Tlv.first(file);
    Tlv set = outer.tag() == WRAPPER ? outer.child() : outer;
    if (set == null) {
      throw new BadDataException("its wrapper is empty");
    }
    // Some cards write the SET as a SEQUENCE.
    if (set.tag() != Tlv.SEQUENCE) {
      set.expect(Tlv.SET);
    }
    for (Tlv entry = set.child(); entry != null; entry = after(entry)) {
      Tlv protocol = protocolOf(entry);
      if (protocol != null
          && protocol.startsWith(PaceInfo.ID_PACE, protocol.length() - PaceInfo.ID_PACE.length)) {
        add(protocol);
      } else if (protocol != null && protocol.startsWith(ID_TA, 0)) {
        listsTerminalAuthentication2 |= hasVersion2(protocol);
      }
    }
  }

  /** Whether the file speaks of PACE at all, even in entries that we cannot use. */
  public boolean mentionsPace() {
    return count > 0;
  }

  public boolean listsTerminalAuthentication2() {
    return listsTerminalAuthentication2;
  }

  /** The well-formed suites with a defined OID, in the card's order. */
  public PaceInfo[] suites() {
    PaceInfo[] found = new PaceInfo[count];
    int length = 0;
    for (int i = 0; i < count; i++) {
      found[length] = suite(protocols[i]);
      if (found[length] != null) {
        length++;
      }
    }
    PaceInfo[] suites = new PaceInfo[length];
    System.arraycopy(found, 0, suites, 0, length);
    return suites;
  }

  /** The OID that opens a SecurityInfo, or null if the entry is something else. */
  static Tlv protocolOf(Tlv entry) {
    try {
      return entry.tag() == Tlv.SEQUENCE ? entry.child(Tlv.OID) : null;
    } catch (BadDataException notASecurityInfo) {
      return null;
    }
  }

  /** The optional INTEGER that ends several kinds of SecurityInfo. */
  static int idAfter(Tlv field) throws BadDataException {
    Tlv id = field.next();
    return id == null ? PaceInfo.NO_ID : id.intValue();
  }

  private static boolean hasVersion2(Tlv protocol) {
    try {
      return protocol.next(Tlv.INTEGER).intValue() == 2;
    } catch (BadDataException damagedEntry) {
      return false;
    }
  }

  /** Damage hides the entries behind it, but the suites in front of it can still be run. */
  private Tlv after(Tlv entry) throws BadDataException {
    try {
      return entry.next();
    } catch (BadDataException damage) {
      if (count == 0) {
        throw damage;
      }
      return null;
    }
  }

  private void add(Tlv protocol) throws BadDataException {
    if (count == MAX_PACE_ENTRIES) {
      throw new BadDataException("it has more than " + MAX_PACE_ENTRIES + " PACE entries");
    }
    if (count == protocols.length) {
      Tlv[] larger = new Tlv[2 * count];
      System.arraycopy(protocols, 0, larger, 0, count);
      protocols = larger;
    }
    protocols[count++] = protocol;
  }

  private PaceInfo suite(Tlv protocol) {
    if (!protocol.startsWith(PaceInfo.ID_PACE, 2)) {
      return null;
    }
    byte[] oid = protocol.value();
    int mapping = oid[oid.length - 2];
    int cipher = oid[oid.length - 1];
    if (!PaceInfo.isDefined(mapping, cipher)) {
      return null;
    }
    try {
      Tlv version = protocol.next(Tlv.INTEGER);
      int id = idAfter(version);
      return new PaceInfo(mapping, cipher, version.intValue(), id, explicitParameters(mapping, id));
    } catch (BadDataException damagedEntry) {
      return null;
    }
  }

  /**
   * The PACEDomainParameterInfo for this mapping and id. An id is needed only to tell several
   * apart, so a suite without one takes the first.
   */
  private Tlv explicitParameters(int mapping, int id) {
    for (int i = 0; i < count; i++) {
      if (protocols[i].startsWith(PaceInfo.ID_PACE, 1)
          && protocols[i].value()[PaceInfo.ID_PACE.length] == mapping) {
        Tlv parameters = parametersWithId(protocols[i], id);
        if (parameters != null) {
          return parameters;
        }
      }
    }
    return null;
  }

  private static Tlv parametersWithId(Tlv protocol, int id) {
    try {
      Tlv parameters = protocol.next(Tlv.SEQUENCE);
      return id == PaceInfo.NO_ID || id == idAfter(parameters) ? parameters : null;
    } catch (BadDataException damagedEntry) {
      return null;
    }
  }
}
