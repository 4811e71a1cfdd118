package eid.pace.document.internal.pki;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.asn1.ASN1Primitive;

/**
 * Where one ASN.1 value stands in the bytes that were read.
 *
 * <p>Bouncy Castle decodes the values, but it forgets their original bytes, which signatures cover,
 * and it builds as many objects as the input asks for. This class only finds boundaries, with the
 * core's TLV reader, and bounds the input before Bouncy Castle sees it.
 */
public final class Ber {
  /** Signed data with a certificate inside nests about a dozen deep. */
  public static final int MAX_DEPTH = 24;

  /** A decoded value takes some 50 bytes of heap. */
  public static final int MAX_VALUES = 400_000;

  private static final int CONSTRUCTED = 0x20;
  private static final int LONG_TAG = 0x1F;
  private static final int MAX_HEADER = 8;
  private static final int END_OF_CONTENTS = 2;

  private final byte[] data;
  private final int start;
  private final int valueStart;
  private final int valueEnd;
  private final int end;

  private Ber(byte[] data, int start, int valueStart, int valueEnd, int end) {
    this.data = data;
    this.start = start;
    this.valueStart = valueStart;
    this.valueEnd = valueEnd;
    this.end = end;
  }

  /** The value at the start of {@code data}, whatever follows it. */
  public static Ber first(byte[] data) throws BadDataException {
    return at(data, 0);
  }

  public static Ber at(byte[] data, int offset) throws BadDataException {
    return locate(data, offset, data.length, 0);
  }

  /** Decodes the value at the start of {@code data}. */
  public static ASN1Primitive decode(byte[] data) throws BadDataException {
    return first(data).decode();
  }

  public ASN1Primitive decode() throws BadDataException {
    count(0, MAX_VALUES);
    try {
      return ASN1Primitive.fromByteArray(encoded());
    } catch (IOException | RuntimeException e) {
      throw malformed(e);
    }
  }

  /** Bouncy Castle reports a wrong structure with many kinds of unchecked exception. */
  public static BadDataException malformed(Exception cause) {
    boolean explained = cause instanceof IOException || cause instanceof IllegalArgumentException;
    String detail = explained && cause.getMessage() != null ? " (" + cause.getMessage() + ")" : "";
    BadDataException problem = new BadDataException("its structure is wrong" + detail);
    problem.initCause(cause);
    return problem;
  }

  private static Ber locate(byte[] data, int start, int limit, int depth) throws BadDataException {
    requireDepth(depth);
    if (limit - start >= 2 && data[start + 1] == (byte) 0x80 && (data[start] & CONSTRUCTED) != 0) {
      int position = start + 2;
      while (limit - position < END_OF_CONTENTS || (data[position] | data[position + 1]) != 0) {
        position = locate(data, position, limit, depth + 1).end;
      }
      return new Ber(data, start, start + 2, position, position + END_OF_CONTENTS);
    }
    // Most values have a tag and a length of one byte each, and need no reader.
    if (limit - start >= 2 && (data[start] & LONG_TAG) != LONG_TAG) {
      int shortEnd = start + 2 + data[start + 1];
      if (data[start + 1] >= 0 && shortEnd <= limit) {
        return new Ber(data, start, start + 2, shortEnd, shortEnd);
      }
    }
    byte[] header = Arrays.copyOfRange(data, start, Math.min(limit, start + MAX_HEADER));
    int size = Tlv.announcedSize(header, header.length);
    if (size < 0 || size > limit - start) {
      throw new BadDataException("it is cut short");
    }
    int headerSize = 2;
    while (Tlv.announcedSize(header, headerSize) < 0) {
      headerSize++;
    }
    return new Ber(data, start, start + headerSize, start + size, start + size);
  }

  /** Returns what is left of the allowance after this value and all inside it. */
  private int count(int depth, int allowance) throws BadDataException {
    if (allowance == 0) {
      throw tooMany(MAX_VALUES);
    }
    int left = allowance - 1;
    int position = (tag() & CONSTRUCTED) == 0 ? valueEnd : valueStart;
    while (position < valueEnd) {
      Ber child = locate(data, position, valueEnd, depth + 1);
      left = child.count(depth + 1, left);
      position = child.end;
    }
    return left;
  }

  private static void requireDepth(int depth) throws BadDataException {
    if (depth > MAX_DEPTH) {
      throw new BadDataException("it is nested deeper than the limit of " + MAX_DEPTH + " levels");
    }
  }

  private static BadDataException tooMany(int limit) {
    return new BadDataException("it has more values than the limit of " + limit);
  }

  /** The values directly inside this one, of which there may be {@code limit}. */
  public List<Ber> children(int limit) throws BadDataException {
    List<Ber> children = new ArrayList<>();
    for (int position = valueStart; position < valueEnd; ) {
      if (children.size() == limit) {
        throw tooMany(limit);
      }
      Ber child = locate(data, position, valueEnd, 0);
      children.add(child);
      position = child.end;
    }
    return children;
  }

  public Ber child(int index) throws BadDataException {
    Ber child = locate(data, valueStart, valueEnd, 0);
    for (int i = 0; i < index; i++) {
      child = locate(data, child.end, valueEnd, 0);
    }
    return child;
  }

  /** The first byte of the tag. */
  public int tag() {
    return data[start] & 0xFF;
  }

  public Ber expect(int tag) throws BadDataException {
    if (tag() != tag) {
      throw new BadDataException(String.format("it has the tag %02X in place of %02X", tag(), tag));
    }
    return this;
  }

  /** The size with the header. */
  public int size() {
    return end - start;
  }

  /** The original bytes, with the header. */
  public byte[] encoded() {
    return Arrays.copyOfRange(data, start, end);
  }
}
