package eid.pace.eac;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.iso7816.TlvWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds entries in a SET of SecurityInfos, for the protocols that only this module runs. */
final class Entries {
  /** As in the document's parser. A German card has some twenty. */
  private static final int MAX_ENTRIES = 128;

  /** Some cards put this data object around EF.CardAccess. */
  private static final int WRAPPER = 0x53;

  private final List<Tlv> oids = new ArrayList<>();

  Entries(byte[] securityInfos) throws BadDataException {
    Tlv outer = Tlv.first(securityInfos);
    Tlv set = outer.tag() == WRAPPER ? Tlv.first(outer.value()) : outer;
    for (Tlv entry = set.child(); entry != null; entry = entry.next()) {
      Tlv oid = entry.tag() == Tlv.SEQUENCE ? entry.child() : null;
      if (oid != null && oid.tag() == Tlv.OID) {
        oids.add(oid);
      }
      if (oids.size() > MAX_ENTRIES) {
        throw new BadDataException("it has more than " + MAX_ENTRIES + " entries");
      }
    }
  }

  /** The OID of each entry that has so many arcs after the prefix. Its fields are next to it. */
  List<Tlv> under(byte[] prefix, int arcs) {
    List<Tlv> found = new ArrayList<>();
    for (Tlv oid : oids) {
      if (oid.startsWith(prefix, arcs)) {
        found.add(oid);
      }
    }
    return found;
  }

  /** An optional INTEGER, as MSE:Set AT takes it. */
  static byte @Nullable [] keyId(@Nullable Tlv field) throws BadDataException {
    if (field == null) {
      return null;
    }
    return TlvWriter.unsigned(field.intValue());
  }
}
