package eid.pace.sim.internal.applet;

import javacard.framework.APDU;
import javacard.framework.ISO7816;
import javacard.framework.Util;

/** One command and its response, in the same form whether or not they travel protected. */
final class Exchange {
  static final short HEADER_LENGTH = 4;

  /** The most response data, which leaves a short's range room for secure messaging. */
  static final short MAX_RESPONSE = 0x7F00;

  private static final short TAG_AUTHENTICATION_DATA = 0x7C;
  private static final short MAX_COMMAND = 1024;
  private static final short PROTECTION_OVERHEAD = 64;
  private static final short DATA_LENGTH = 0;
  private static final short EXPECTED = 1;
  private static final short ROOM = 2;
  private static final short RESPONSE_LENGTH = 3;
  private static final short STATUS = 4;

  final byte[] header = Memory.bytes(HEADER_LENGTH);
  final byte[] data = Memory.bytes(MAX_COMMAND);
  final byte[] response = Memory.bytes((short) (MAX_RESPONSE + PROTECTION_OVERHEAD));

  private final TlvReader reader = new TlvReader(data);
  private final short[] state = Memory.shorts((short) 5);

  void receive(APDU apdu) {
    byte[] buffer = apdu.getBuffer();
    Memory.copy(buffer, header, HEADER_LENGTH);
    short received = apdu.setIncomingAndReceive();
    short length = apdu.getIncomingLength();
    Status.require(length >= 0 && length <= MAX_COMMAND, Status.WRONG_LENGTH);
    short offset = apdu.getOffsetCdata();
    short copied = 0;
    while (received > 0) {
      copied = Util.arrayCopyNonAtomic(buffer, offset, data, copied, received);
      received = apdu.receiveBytes(offset);
    }
    setCommand(length, apdu.setOutgoing(), MAX_RESPONSE);
    respond((short) 0, Status.OK);
  }

  void send(APDU apdu) {
    apdu.setOutgoingLength(responseLength());
    apdu.sendBytesLong(response, (short) 0, responseLength());
    Status.require(status() == Status.OK, status());
  }

  /** Sets Nc, Ne (0 without Le), and how much response data the link can carry. */
  void setCommand(short dataLength, short expected, short room) {
    state[DATA_LENGTH] = dataLength;
    state[EXPECTED] = expected;
    state[ROOM] = room;
  }

  boolean hasKnownClass() {
    byte others = (byte) (header[ISO7816.OFFSET_CLA] & ~0x10);
    return others == 0 || others == 0x0C;
  }

  /** Tells whether the class is 80, or its protected form 8C. */
  boolean hasProprietaryClass() {
    return header[ISO7816.OFFSET_CLA] == (byte) 0x80 || header[ISO7816.OFFSET_CLA] == (byte) 0x8C;
  }

  boolean isProtected() {
    return (byte) (header[ISO7816.OFFSET_CLA] & 0x0C) == 0x0C;
  }

  boolean isChained() {
    return (byte) (header[ISO7816.OFFSET_CLA] & 0x10) != 0;
  }

  byte instruction() {
    return header[ISO7816.OFFSET_INS];
  }

  boolean hasOddInstruction() {
    return (byte) (instruction() & 1) != 0;
  }

  byte p1() {
    return header[ISO7816.OFFSET_P1];
  }

  byte p2() {
    return header[ISO7816.OFFSET_P2];
  }

  short p1p2() {
    return Util.getShort(header, ISO7816.OFFSET_P1);
  }

  short dataLength() {
    return state[DATA_LENGTH];
  }

  short expected() {
    return state[EXPECTED];
  }

  /** Returns the most data that the response may have. */
  short capacity() {
    return state[EXPECTED] < state[ROOM] ? state[EXPECTED] : state[ROOM];
  }

  /** Returns the reader at the start of the command data. */
  TlvReader objects(short refusal) {
    reader.open((short) 0, dataLength(), refusal);
    return reader;
  }

  /** Returns the reader inside the template of a GENERAL AUTHENTICATE that is not chained. */
  TlvReader authenticationData() {
    Status.require(!isChained(), Status.CHAINING_NOT_SUPPORTED);
    Status.require(p1p2() == 0, Status.WRONG_P1_P2);
    objects(Status.WRONG_DATA).expect(TAG_AUTHENTICATION_DATA);
    reader.enter();
    return reader;
  }

  void respond(short length, short status) {
    state[RESPONSE_LENGTH] = length;
    state[STATUS] = status;
  }

  short responseLength() {
    return state[RESPONSE_LENGTH];
  }

  short status() {
    return state[STATUS];
  }
}
