package eid.pace.internal.store;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.iso7816.TlvWriter;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.SymmetricProvider;
import java.io.ByteArrayOutputStream;

/**
 * The stored form of domain parameters and tables. docs/storage.md defines it.
 *
 * <p>Reading gives null for anything but an intact record of this version and this purpose.
 */
final class Records {
  static final String GROUP_NAME = "last-group";

  private static final byte[] HEADER = {'P', 'A', 'C', 'E', 1};
  private static final int DIGEST_LENGTH = 32;

  /** 8 MiB. The default table has 9 KB on a 256-bit curve, and windows of 8 bits up to 2.3 MB. */
  static final int MAX_LENGTH = 1 << 23;

  /** Keeps a record of tiny entries from costing many times its size. */
  private static final int MAX_ENTRIES = 1 << 17;

  private static final int STANDARDIZED = 0xA0;
  private static final int CURVE = 0xA1;
  private static final int MODULAR = 0xA2;
  private static final int TABLE = 0xA3;
  private static final int TABLE_ID = 0x80;

  /** A name need only tell tables apart: the whole id is compared inside the record. */
  private static final int NAME_BYTES = 12;

  private final SymmetricProvider hashes;

  Records(SymmetricProvider hashes) {
    this.hashes = hashes;
  }

  byte[] ofGroup(DomainParameters group) {
    return seal(
        group.id() < 0
            ? numbers(group)
            : TlvWriter.encode(
                STANDARDIZED, TlvWriter.encode(Tlv.INTEGER, TlvWriter.unsigned(group.id()))));
  }

  DomainParameters toGroup(byte[] record) {
    try {
      Tlv body = unseal(record);
      if (body.tag() == STANDARDIZED) {
        return DomainParameters.standardized(body.child(Tlv.INTEGER).intValue());
      }
      Tlv p = body.child(Tlv.OCTET_STRING);
      Tlv generator = p.next(Tlv.OCTET_STRING);
      Tlv order = generator.next(Tlv.OCTET_STRING);
      if (body.tag() == MODULAR) {
        return DomainParameters.modular(p.value(), generator.value(), order.value());
      }
      body.expect(CURVE);
      Tlv a = order.next(Tlv.OCTET_STRING);
      int width = generator.length() / 2;
      return DomainParameters.ellipticCurve(
          p.value(),
          a.value(),
          a.next(Tlv.OCTET_STRING).value(),
          Bytes.slice(generator.value(), generator.length() - 2 * width, width),
          Bytes.slice(generator.value(), generator.length() - width, width),
          order.value());
    } catch (BadDataException damaged) {
      return null;
    } catch (IllegalArgumentException noGroup) {
      return null;
    }
  }

  /** What binds a table to its group and its recipe. */
  byte[] tableId(DomainParameters group, String recipe) {
    byte[] name = new byte[2 * recipe.length()];
    for (int i = 0; i < recipe.length(); i++) {
      name[2 * i] = (byte) (recipe.charAt(i) >> 8);
      name[2 * i + 1] = (byte) recipe.charAt(i);
    }
    return hashes.sha256(Bytes.concat(numbers(group), name));
  }

  static String tableName(byte[] tableId) {
    StringBuffer name = new StringBuffer("table-");
    for (int i = 0; i < 2 * NAME_BYTES; i++) {
      name.append(Integer.toHexString((tableId[i / 2] >> (i % 2 == 0 ? 4 : 0)) & 0xF));
    }
    return name.toString();
  }

  byte[] ofTable(byte[] tableId, Group group, Element[] elements) {
    ByteArrayOutputStream entries = new ByteArrayOutputStream();
    for (int i = 0; i < elements.length; i++) {
      byte[] entry = TlvWriter.encode(Tlv.OCTET_STRING, group.encode(elements[i]));
      entries.write(entry, 0, entry.length);
    }
    return seal(
        TlvWriter.encode(
            TABLE, Bytes.concat(TlvWriter.encode(TABLE_ID, tableId), entries.toByteArray())));
  }

  Element[] toTable(byte[] record, byte[] tableId, Group group) {
    try {
      Tlv id = unseal(record).expect(TABLE).child(TABLE_ID);
      int count = 0;
      for (Tlv entry = id.next(); entry != null; entry = entry.next()) {
        count++;
      }
      if (count == 0 || count > MAX_ENTRIES || !Bytes.equal(id.value(), tableId)) {
        return null;
      }
      Element[] elements = new Element[count];
      Tlv entry = id;
      for (int i = 0; i < count; i++) {
        entry = entry.next(Tlv.OCTET_STRING);
        elements[i] = group.decodeTrusted(entry.value());
        if (elements[i] == null) {
          return null;
        }
      }
      return elements;
    } catch (BadDataException damaged) {
      return null;
    }
  }

  private static byte[] numbers(DomainParameters group) {
    byte[] numbers = TlvWriter.encode(Tlv.OCTET_STRING, group.prime());
    numbers = TlvWriter.append(numbers, Tlv.OCTET_STRING, group.generator());
    numbers = TlvWriter.append(numbers, Tlv.OCTET_STRING, group.order());
    if (!group.isEllipticCurve()) {
      return TlvWriter.encode(MODULAR, numbers);
    }
    numbers = TlvWriter.append(numbers, Tlv.OCTET_STRING, group.a());
    return TlvWriter.encode(CURVE, TlvWriter.append(numbers, Tlv.OCTET_STRING, group.b()));
  }

  private byte[] seal(byte[] body) {
    byte[] content = Bytes.concat(HEADER, body);
    return Bytes.concat(content, hashes.sha256(content));
  }

  /** Copies the record once, and only if it has a fitting size and header. */
  private Tlv unseal(byte[] record) throws BadDataException {
    int contentLength = record == null ? 0 : record.length - DIGEST_LENGTH;
    if (contentLength > HEADER.length
        && record.length <= MAX_LENGTH
        && Bytes.equal(Bytes.slice(record, 0, HEADER.length), HEADER)
        && Bytes.equal(
            Bytes.slice(record, contentLength, DIGEST_LENGTH),
            hashes.sha256(Bytes.slice(record, 0, contentLength)))) {
      return Tlv.at(record, HEADER.length, contentLength);
    }
    throw new BadDataException("the record is missing, damaged, or of another version");
  }
}
