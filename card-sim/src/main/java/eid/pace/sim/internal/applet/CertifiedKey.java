package eid.pace.sim.internal.applet;

import javacard.framework.Util;

/** What the card keeps of a card-verifiable certificate (BSI TR-03110-3, C.1). */
final class CertifiedKey {
  // A role is the top two bits of the rights.
  static final byte TERMINAL = 0;
  static final byte DOMESTIC_VERIFIER = 2;
  static final byte CVCA = 3;

  static final short DATE_LENGTH = 6;
  static final short HASH_LENGTH = 32;

  private static final short TAG_OID = 0x06;
  private static final short TAG_PROFILE = 0x5F29;
  private static final short TAG_ISSUER = 0x42;
  private static final short TAG_KEY = 0x7F49;
  private static final short TAG_HOLDER = 0x5F20;
  private static final short TAG_CHAT = 0x7F4C;
  private static final short TAG_RIGHTS = 0x53;
  private static final short TAG_FIRST_DAY = 0x5F25;
  private static final short TAG_LAST_DAY = 0x5F24;
  private static final short TAG_EXTENSIONS = 0x65;
  private static final short TAG_EXTENSION = 0x73;
  private static final short TAG_FIRST_SECTOR = 0x80;
  private static final short TAG_PRIME_OR_MODULUS = 0x81;
  private static final short MAX_NAME = 16;
  private static final short MAX_KEY = 1024;
  private static final byte[] SECTOR_EXTENSION = {4, 0, 0x7F, 0, 7, 3, 1, 3, 2};

  /** The objects of the key, and then those of the issuer's if it inherits the curve. */
  final byte[] key = new byte[MAX_KEY];

  /** Those that the chain up to here allows. */
  final byte[] rights = new byte[Standing.RIGHTS_LENGTH];

  final byte[] firstDay = new byte[DATE_LENGTH];
  final byte[] lastDay = new byte[DATE_LENGTH];

  /** The hashes of two sector keys, or zeros. */
  final byte[] sectors = new byte[(short) (2 * HASH_LENGTH)];

  short keyLength;
  byte role;

  private final byte[] name = new byte[MAX_NAME];
  private short nameLength;

  /** Becomes a trust point of the issuer's, with every right and no end. */
  void install(Personalization issuer, short row) {
    nameLength = issuer.length(Personalization.TRUST_POINTS, row, (short) 0);
    issuer.copy(Personalization.TRUST_POINTS, row, (short) 0, name);
    keyLength = issuer.length(Personalization.TRUST_POINTS, row, (short) 1);
    issuer.copy(Personalization.TRUST_POINTS, row, (short) 1, key);
    Util.arrayFillNonAtomic(rights, (short) 0, Standing.RIGHTS_LENGTH, (byte) 0xFF);
    Util.arrayFillNonAtomic(lastDay, (short) 0, DATE_LENGTH, (byte) 9);
    role = CVCA;
  }

  boolean exists() {
    return nameLength != 0;
  }

  boolean isNamed(byte[] buffer, short offset, short length) {
    return exists()
        && length == nameLength
        && Memory.equal(name, (short) 0, buffer, offset, length);
  }

  boolean hasNameOf(CertifiedKey other) {
    return isNamed(other.name, (short) 0, other.nameLength);
  }

  boolean hasAlgorithm(byte[] buffer, short offset, short length) {
    return length == key[1] && Memory.equal(key, (short) 2, buffer, offset, length);
  }

  /** Writes the name, if there is one, as a data object. Returns the offset after it. */
  short writeName(short tag, byte[] out, short at) {
    return exists() ? TlvWriter.put(tag, name, (short) 0, nameLength, out, at) : at;
  }

  /** Takes the fields of a body, which the reader has been opened on. */
  void read(TlvReader body, byte[] data, CertifiedKey issuer, byte terminalType) {
    body.expect(TAG_PROFILE);
    Status.require(body.length() == 1 && data[body.offset()] == 0, Status.WRONG_DATA);
    body.expect(TAG_ISSUER);
    Status.require(issuer.isNamed(data, body.offset(), body.length()), Status.WRONG_DATA);
    body.expect(TAG_KEY);
    readKey(body, data, issuer);
    body.expect(TAG_HOLDER);
    Status.require(body.length() > 0 && body.length() <= MAX_NAME, Status.WRONG_DATA);
    nameLength = Util.arrayCopyNonAtomic(data, body.offset(), name, (short) 0, body.length());
    body.expect(TAG_CHAT);
    readRights(body, data, issuer, terminalType);
    readDay(body, TAG_FIRST_DAY, data, firstDay);
    readDay(body, TAG_LAST_DAY, data, lastDay);
    Memory.wipe(sectors);
    if (body.hasNext()) {
      body.expect(TAG_EXTENSIONS);
      body.enter();
      while (body.hasNext()) {
        body.expect(TAG_EXTENSION);
        readExtension(body, data);
      }
    }
  }

  private void readKey(TlvReader body, byte[] data, CertifiedKey issuer) {
    keyLength = Util.arrayCopyNonAtomic(data, body.offset(), key, (short) 0, body.length());
    short end = body.descend();
    body.expect(TAG_OID);
    if (!body.nextIs(TAG_PRIME_OR_MODULUS)) {
      Status.require((short) (keyLength + issuer.keyLength) <= MAX_KEY, Status.WRONG_DATA);
      keyLength = Util.arrayCopyNonAtomic(issuer.key, (short) 0, key, keyLength, issuer.keyLength);
    }
    body.ascend(end);
  }

  private void readRights(TlvReader body, byte[] data, CertifiedKey issuer, byte terminalType) {
    short end = body.descend();
    body.expect(TAG_OID);
    Status.require(data[(short) (body.position() - 1)] == terminalType, Status.WRONG_DATA);
    body.expect(TAG_RIGHTS);
    Status.require(body.length() > 0 && body.length() <= Standing.RIGHTS_LENGTH, Status.WRONG_DATA);
    role = (byte) ((short) (data[body.offset()] >> 6) & 3);
    Memory.widen(data, body.offset(), body.length(), rights, Standing.RIGHTS_LENGTH);
    for (short i = 0; i < Standing.RIGHTS_LENGTH && role != CVCA; i++) {
      rights[i] = (byte) (rights[i] & issuer.rights[i]);
    }
    body.ascend(end);
  }

  private static void readDay(TlvReader body, short tag, byte[] data, byte[] day) {
    body.expect(tag);
    Status.require(body.length() == DATE_LENGTH, Status.WRONG_DATA);
    Util.arrayCopyNonAtomic(data, body.offset(), day, (short) 0, DATE_LENGTH);
  }

  private void readExtension(TlvReader body, byte[] data) {
    short end = body.descend();
    body.expect(TAG_OID);
    boolean namesSectors = Memory.matches(SECTOR_EXTENSION, data, body.offset(), body.length());
    while (namesSectors && body.hasNext()) {
      short sector = (short) (body.next() - TAG_FIRST_SECTOR);
      if ((sector == 0 || sector == 1) && body.length() == HASH_LENGTH) {
        Util.arrayCopyNonAtomic(
            data, body.offset(), sectors, (short) (sector * HASH_LENGTH), HASH_LENGTH);
      }
    }
    body.ascend(end);
  }
}
