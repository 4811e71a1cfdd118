package eid.pace.sim.internal.applet;

import javacard.framework.Util;

/**
 * The questions about age, validity and community to which a terminal has committed, and VERIFY,
 * which answers them (BSI TR-03110-3, A.7.5).
 */
final class Questions {
  private static final short TAG_AUXILIARY_DATA = 0x67;
  private static final short TAG_TEMPLATE = 0x73;
  private static final short TAG_OID = 0x06;
  private static final short TAG_VALUE = 0x53;
  private static final short FOR_AUXILIARY_DATA = (short) 0x8000;
  private static final short MAX_LENGTH = 128;
  private static final byte[] OID_PREFIX = {4, 0, 0x7F, 0, 7, 3, 1, 4};
  private static final short OID_LENGTH = 9;

  // The last arc of a question's OID.
  private static final byte AGE = 1;
  private static final byte VALIDITY = 2;
  private static final byte COMMUNITY = 3;

  private static final short AGE_RIGHT = 0;
  private static final short COMMUNITY_RIGHT = 1;
  private static final short EXPIRY_FILE = 0x0103;
  private static final short BIRTH_FILE = 0x0108;
  private static final short COMMUNITY_FILE = 0x0112;

  /** Each of those files has two short headers in front of its value. */
  private static final short VALUE_OFFSET = 4;

  private static final short DATE_LENGTH = 8;

  private final FileSystem files;
  private final Standing standing;
  private final byte[] committed = Memory.bytes(MAX_LENGTH);
  private final short[] committedLength = Memory.shorts((short) 1);
  private final TlvReader reader = new TlvReader(committed);
  private final byte[] asked = Memory.bytes(DATE_LENGTH);
  private final byte[] own = Memory.bytes(DATE_LENGTH);

  Questions(FileSystem files, Standing standing) {
    this.files = files;
    this.standing = standing;
  }

  /** Keeps the auxiliary data if they come next in MSE:Set AT, and else forgets earlier ones. */
  void commit(TlvReader objects, byte[] data) {
    short start = objects.position();
    if (objects.nextIs(TAG_AUXILIARY_DATA)) {
      objects.next();
    }
    short length = (short) (objects.position() - start);
    Status.require(length <= MAX_LENGTH, Status.WRONG_DATA);
    committedLength[0] = Util.arrayCopyNonAtomic(data, start, committed, (short) 0, length);
  }

  /** Writes what was committed, and returns the offset after it. */
  short append(byte[] out, short at) {
    return Util.arrayCopyNonAtomic(committed, (short) 0, out, at, committedLength[0]);
  }

  void verify(Exchange exchange) {
    Status.require(exchange.p1p2() == FOR_AUXILIARY_DATA, Status.WRONG_P1_P2);
    Status.require(standing.isMutual() && files.isIn(Personalization.EID), Status.ACCESS_DENIED);
    TlvReader objects = exchange.objects(Status.WRONG_DATA);
    byte kind = readKind(objects, exchange.data);
    objects.finish();
    Status.require(kind >= AGE && kind <= COMMUNITY, Status.REFERENCE_NOT_FOUND);
    Status.require(
        kind == VALIDITY || standing.grants(kind == AGE ? AGE_RIGHT : COMMUNITY_RIGHT),
        Status.ACCESS_DENIED);
    Status.require(holds(kind, findValue(kind)), Status.AUTHENTICATION_FAILED);
  }

  private boolean holds(byte kind, short length) {
    if (kind == COMMUNITY) {
      return length <= readOwn(COMMUNITY_FILE)
          && Memory.equal(asked, (short) 0, own, (short) 0, length);
    }
    Status.require(
        length == DATE_LENGTH && readOwn(kind == AGE ? BIRTH_FILE : EXPIRY_FILE) == DATE_LENGTH,
        Status.WRONG_DATA);
    // An unknown part of a date counts as the latest that it can be.
    for (short i = 0; i < DATE_LENGTH; i++) {
      own[i] = own[i] == ' ' ? (byte) '9' : own[i];
    }
    return kind == AGE
        ? !Memory.less(asked, own, DATE_LENGTH)
        : !Memory.less(own, asked, DATE_LENGTH);
  }

  /** Copies the value that was committed for a question, and returns its length. */
  private short findValue(byte kind) {
    Status.require(committedLength[0] != 0, Status.REFERENCE_NOT_FOUND);
    reader.open((short) 0, committedLength[0], Status.WRONG_DATA);
    reader.next();
    reader.enter();
    while (true) {
      Status.require(reader.hasNext(), Status.REFERENCE_NOT_FOUND);
      reader.expect(TAG_TEMPLATE);
      short end = reader.descend();
      if (readKind(reader, committed) == kind) {
        reader.expect(TAG_VALUE);
        Status.require(reader.length() > 0 && reader.length() <= DATE_LENGTH, Status.WRONG_DATA);
        return Util.arrayCopyNonAtomic(
            committed, reader.offset(), asked, (short) 0, reader.length());
      }
      reader.ascend(end);
    }
  }

  private short readOwn(short fileId) {
    ElementaryFile file = files.find(Personalization.EID, fileId);
    Status.require(
        file != null && file.contains((short) 0, VALUE_OFFSET), Status.REFERENCE_NOT_FOUND);
    return file.read((short) 0, VALUE_OFFSET, DATE_LENGTH, own);
  }

  /** Reads an OID, and returns its last arc if it is a question's, and else 0. */
  private static byte readKind(TlvReader objects, byte[] data) {
    objects.expect(TAG_OID);
    boolean known =
        objects.length() == OID_LENGTH
            && Memory.matches(OID_PREFIX, data, objects.offset(), (short) OID_PREFIX.length);
    return known ? data[(short) (objects.position() - 1)] : (byte) 0;
  }
}
