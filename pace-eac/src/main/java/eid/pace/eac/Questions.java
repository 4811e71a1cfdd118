package eid.pace.eac;

import static eid.pace.internal.iso7816.TlvWriter.append;
import static eid.pace.internal.iso7816.TlvWriter.encode;
import static java.nio.charset.StandardCharsets.US_ASCII;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.util.Bytes;

/**
 * The auxiliary data: yes-or-no questions, to which Terminal Authentication commits so that a
 * terminal cannot find a value by asking again (TR-03110 part 3, A.7.5). Immutable.
 */
final class Questions {
  static final int AGE = 1;
  static final int VALIDITY = 2;
  static final int COMMUNITY = 3;

  static final Questions NONE = new Questions(Bytes.EMPTY, 0);

  private static final int AUXILIARY_DATA = 0x67;
  private static final int TEMPLATE = 0x73;
  private static final int VALUE = 0x53;

  private final byte[] templates;

  /** One bit for each kind of question. */
  private final int kinds;

  private Questions(byte[] templates, int kinds) {
    this.templates = templates;
    this.kinds = kinds;
  }

  /** From the whole data object 67, or from no bytes. */
  static Questions parse(byte[] encoded) throws BadDataException {
    if (encoded.length == 0) {
      return NONE;
    }
    Tlv object = Tlv.only(AUXILIARY_DATA, encoded);
    int kinds = 0;
    for (Tlv template = object.child(); template != null; template = template.next()) {
      for (int kind = AGE; kind <= COMMUNITY; kind++) {
        kinds |= template.expect(TEMPLATE).child(Tlv.OID).startsWith(oid(kind), 0) ? 1 << kind : 0;
      }
    }
    return new Questions(object.value(), kinds);
  }

  static byte[] oid(int kind) {
    return Oids.with(Oids.AUXILIARY_DATA, kind);
  }

  Questions with(int kind, byte[] value) {
    byte[] template = append(encode(Tlv.OID, oid(kind)), VALUE, value);
    return new Questions(append(templates, TEMPLATE, template), kinds | 1 << kind);
  }

  Questions withDay(int kind, int day) {
    return with(kind, Days.text(day).replace("-", "").getBytes(US_ASCII));
  }

  boolean has(int kind) {
    return (kinds & 1 << kind) != 0;
  }

  byte[] encoded() {
    return templates.length == 0 ? Bytes.EMPTY : encode(AUXILIARY_DATA, templates);
  }
}
