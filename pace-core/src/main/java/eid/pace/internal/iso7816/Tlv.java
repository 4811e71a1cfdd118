package eid.pace.internal.iso7816;

import eid.pace.internal.util.Bytes;

/**
 * One BER-TLV data object, as a view of the bytes around it (ISO/IEC 7816-4, 6.3).
 *
 * <p>Nothing here recurses or looks inside a value until asked, so a card's nesting costs neither
 * stack nor time.
 */
public final class Tlv {
  public static final int INTEGER = 0x02;
  public static final int BIT_STRING = 0x03;
  public static final int OCTET_STRING = 0x04;
  public static final int OID = 0x06;
  public static final int SEQUENCE = 0x30;
  public static final int SET = 0x31;

  private static final int MAX_TAG_BYTES = 3;
  private static final int MAX_LENGTH_BYTES = 4;

  /** Leaves room to add a header and an offset without overflow. */
  private static final int MAX_LENGTH = 0x3FFFFFFF;

  private final byte[] data;
  private final int limit;
  private final int tag;
  private final int start;
  private final int valueStart;
  private final int end;

  private Tlv(byte[] data, int limit, int tag, int start, int valueStart, int end) {
    this.data = data;
    this.limit = limit;
    this.tag = tag;
    this.start = start;
    this.valueStart = valueStart;
    this.end = end;
  }

  /** The object at the start of {@code data}, whatever follows it. */
  public static Tlv first(byte[] data) throws BadDataException {
    return at(data, 0, data.length);
  }

  /** The object with this tag that fills {@code data}. */
  public static Tlv only(int tag, byte[] data) throws BadDataException {
    Tlv object = first(data).expect(tag);
    if (object.end != data.length) {
      throw new BadDataException("stray bytes follow data object " + name(tag));
    }
    return object;
  }

  /**
   * The size, header included, of the object that starts in the first {@code count} bytes of {@code
   * data}, or -1 if its header goes on beyond them.
   */
  public static int announcedSize(byte[] data, int count) throws BadDataException {
    Tlv header = header(data, 0, count);
    return header == null ? -1 : header.end;
  }

  /** The object at {@code start}, which ends at {@code limit} or before. */
  public static Tlv at(byte[] data, int start, int limit) throws BadDataException {
    Tlv object = header(data, start, limit);
    if (object == null) {
      throw new BadDataException("a data object is missing or cut short");
    }
    if (object.end > limit) {
      throw new BadDataException(
          "data object " + name(object.tag) + " lacks " + (object.end - limit) + " bytes");
    }
    return object;
  }

  private static Tlv header(byte[] data, int start, int limit) throws BadDataException {
    int position = start;
    int tag = 0;
    boolean tagGoesOn = true;
    while (tagGoesOn && position < limit) {
      if (position - start == MAX_TAG_BYTES) {
        throw new BadDataException("a tag has more than " + MAX_TAG_BYTES + " bytes");
      }
      int next = data[position] & 0xFF;
      tagGoesOn = position++ == start ? (next & 0x1F) == 0x1F : next >= 0x80;
      tag = (tag << 8) | next;
    }
    if (position == limit) {
      return null;
    }
    long length = data[position++] & 0xFF;
    if (length >= 0x80) {
      int lengthBytes = (int) length - 0x80;
      if (lengthBytes == 0 || lengthBytes > MAX_LENGTH_BYTES) {
        throw new BadDataException("data object " + name(tag) + " has no definite length");
      }
      if (lengthBytes > limit - position) {
        return null;
      }
      length = 0;
      for (int i = 0; i < lengthBytes; i++) {
        length = (length << 8) | (data[position++] & 0xFF);
      }
      if (length > MAX_LENGTH) {
        throw new BadDataException("data object " + name(tag) + " claims " + length + " bytes");
      }
    }
    return new Tlv(data, limit, tag, start, position, position + (int) length);
  }

  public int tag() {
    return tag;
  }

  /** Where this object's tag stands in the underlying bytes. */
  public int offset() {
    return start;
  }

  /** Where this object's value starts in the underlying bytes. */
  public int valueOffset() {
    return valueStart;
  }

  /** Whether the value consists of data objects. */
  public boolean isConstructed() {
    return (data[start] & 0x20) != 0;
  }

  public int length() {
    return end - valueStart;
  }

  public byte[] value() {
    return Bytes.slice(data, valueStart, length());
  }

  /** The tag, length and value as they stand, which is what a signature or a hash covers. */
  public byte[] encoded() {
    return Bytes.slice(data, start, end - start);
  }

  /** The value as a non-negative INTEGER that fits an int. */
  public int intValue() throws BadDataException {
    expect(INTEGER);
    if (length() == 0 || length() > 4 || data[valueStart] < 0) {
      throw new BadDataException("an INTEGER is out of range");
    }
    int value = 0;
    for (int i = valueStart; i < end; i++) {
      value = (value << 8) | (data[i] & 0xFF);
    }
    return value;
  }

  /** Whether the value is this public, unsigned number. Leading zeros do not count. */
  public boolean isNumber(byte[] number) {
    for (int i = 1; i <= Math.max(length(), number.length); i++) {
      int ours = i <= length() ? data[end - i] : 0;
      if (ours != (i <= number.length ? number[number.length - i] : 0)) {
        return false;
      }
    }
    return true;
  }

  /** Whether the value is {@code prefix} and then exactly {@code more} bytes. */
  public boolean startsWith(byte[] prefix, int more) {
    if (more < 0 || length() != prefix.length + more) {
      return false;
    }
    for (int i = 0; i < prefix.length; i++) {
      if (data[valueStart + i] != prefix[i]) {
        return false;
      }
    }
    return true;
  }

  public Tlv expect(int expectedTag) throws BadDataException {
    if (tag != expectedTag) {
      throw new BadDataException(
          "found data object " + name(tag) + " in place of " + name(expectedTag));
    }
    return this;
  }

  /** The first object inside this one, or null if there is none. */
  public Tlv child() throws BadDataException {
    return after(valueStart, end);
  }

  /** The object after this one inside their parent, or null if there is none. */
  public Tlv next() throws BadDataException {
    return after(end, limit);
  }

  /** The first object inside this one, which must exist and have this tag. */
  public Tlv child(int expectedTag) throws BadDataException {
    return required(child(), expectedTag);
  }

  /** The object after this one, which must exist and have this tag. */
  public Tlv next(int expectedTag) throws BadDataException {
    return required(next(), expectedTag);
  }

  /** The one object inside this one that has this tag, or null. A second is an error. */
  public Tlv find(int wantedTag) throws BadDataException {
    Tlv found = null;
    for (Tlv object = child(); object != null; object = object.next()) {
      if (object.tag == wantedTag) {
        if (found != null) {
          throw new BadDataException("data object " + name(wantedTag) + " comes twice");
        }
        found = object;
      }
    }
    return found;
  }

  /** As {@link #find}, for an object that must be there. */
  public Tlv get(int wantedTag) throws BadDataException {
    return required(find(wantedTag), wantedTag);
  }

  /** 00 and FF may pad between objects: neither can start a tag. */
  private Tlv after(int from, int to) throws BadDataException {
    int position = from;
    while (position < to && (data[position] == 0 || data[position] == (byte) 0xFF)) {
      position++;
    }
    return position == to ? null : at(data, position, to);
  }

  private static Tlv required(Tlv object, int tag) throws BadDataException {
    if (object == null) {
      throw new BadDataException("data object " + name(tag) + " is missing");
    }
    return object.expect(tag);
  }

  private static String name(int tag) {
    return Bytes.toHex(tag, tag > 0xFFFF ? 6 : tag > 0xFF ? 4 : 2);
  }
}
