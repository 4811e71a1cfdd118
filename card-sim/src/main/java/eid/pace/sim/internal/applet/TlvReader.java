package eid.pace.sim.internal.applet;

import javacard.framework.Util;

/** Walks data objects with one- or two-byte tags, and refuses any length that is not DER's. */
final class TlvReader {
  private static final short POSITION = 0;
  private static final short END = 1;
  private static final short VALUE = 2;
  private static final short REFUSAL = 3;

  private final byte[] buffer;
  private final short[] state = Memory.shorts((short) 4);

  TlvReader(byte[] buffer) {
    this.buffer = buffer;
  }

  /** Starts on a range; anything malformed in it ends the command with the given status. */
  void open(short offset, short length, short refusal) {
    state[POSITION] = offset;
    state[END] = (short) (offset + length);
    state[REFUSAL] = refusal;
  }

  /** Descends into the object just read, which must be the last of its range. */
  void enter() {
    finish();
    state[POSITION] = state[VALUE];
  }

  /** Descends into the object just read, and returns what {@link #ascend} needs. */
  short descend() {
    short outerEnd = state[END];
    state[END] = state[POSITION];
    state[POSITION] = state[VALUE];
    return outerEnd;
  }

  /** Skips the rest of the object that it has descended into. */
  void ascend(short outerEnd) {
    state[POSITION] = state[END];
    state[END] = outerEnd;
  }

  boolean hasNext() {
    return state[POSITION] < state[END];
  }

  /** Tells whether the next object has this one-byte tag. */
  boolean nextIs(short tag) {
    return hasNext() && buffer[state[POSITION]] == (byte) tag;
  }

  /** Reads an object and returns its tag. */
  short next() {
    short tag = nextByte();
    if ((short) (tag & 0x1F) == 0x1F) {
      tag = Util.makeShort((byte) tag, (byte) nextByte());
    }
    short length = nextLength();
    require(length <= (short) (state[END] - state[POSITION]));
    state[VALUE] = state[POSITION];
    state[POSITION] = (short) (state[POSITION] + length);
    return tag;
  }

  void expect(short tag) {
    require(next() == tag);
  }

  void finish() {
    require(!hasNext());
  }

  /** Returns where the next object starts. */
  short position() {
    return state[POSITION];
  }

  short offset() {
    return state[VALUE];
  }

  short length() {
    return (short) (state[POSITION] - state[VALUE]);
  }

  private short nextLength() {
    short length = nextByte();
    if (length == 0x81) {
      length = nextByte();
      require(length >= 0x80);
    } else if (length == 0x82) {
      length = Util.makeShort((byte) nextByte(), (byte) nextByte());
      require(length >= 0x100);
    } else {
      require(length < 0x80);
    }
    return length;
  }

  private short nextByte() {
    require(hasNext());
    short position = state[POSITION];
    state[POSITION] = (short) (position + 1);
    return (short) (buffer[position] & 0xFF);
  }

  private void require(boolean condition) {
    Status.require(condition, state[REFUSAL]);
  }
}
