package eid.pace.cli.internal.document;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** A BER-TLV object in an untrusted file. It is a view: nothing is copied until it is asked for. */
final class DataObject {
  private static final int MAX_TAG_BYTES = 3;
  private static final int MAX_LENGTH_BYTES = 4;

  private final String file;
  private final int tag;
  private final boolean constructed;
  private final ByteBuffer value;

  private DataObject(String file, int tag, boolean constructed, ByteBuffer value) {
    this.file = file;
    this.tag = tag;
    this.constructed = constructed;
    this.value = value;
  }

  /** The file as the parent of its objects. The name is for messages. */
  static DataObject ofFile(String name, byte[] content) {
    return new DataObject(name, 0, true, ByteBuffer.wrap(content));
  }

  boolean isConstructed() {
    return constructed;
  }

  /** The value, with a position of its own. */
  ByteBuffer value() {
    return value.slice();
  }

  /** One character for each byte, so that a stray byte cannot shift the fields after it. */
  String text() {
    return StandardCharsets.ISO_8859_1.decode(value()).toString();
  }

  /** The first child with this tag, or null. */
  DataObject find(int wanted) throws MalformedFileException {
    for (ByteBuffer rest = value(); rest.hasRemaining(); ) {
      DataObject child = next(rest);
      if (child.tag == wanted) {
        return child;
      }
    }
    return null;
  }

  DataObject child(int wanted) throws MalformedFileException {
    DataObject child = find(wanted);
    if (child == null) {
      throw malformed(String.format("the data object %02X is missing", wanted));
    }
    return child;
  }

  /** Takes one child from what is left of {@link #value}. */
  DataObject next(ByteBuffer rest) throws MalformedFileException {
    int first = nextByte(rest);
    int childTag = first;
    boolean more = (first & 0x1F) == 0x1F;
    for (int count = 1; more; count++) {
      if (count == MAX_TAG_BYTES) {
        throw malformed("a tag is too long");
      }
      childTag = childTag << 8 | nextByte(rest);
      more = (childTag & 0x80) != 0;
    }
    int length = nextLength(rest);
    ByteBuffer childValue = rest.slice(rest.position(), length);
    rest.position(rest.position() + length);
    return new DataObject(file, childTag, (first & 0x20) != 0, childValue);
  }

  MalformedFileException malformed(String problem) {
    return new MalformedFileException(file, problem);
  }

  private int nextLength(ByteBuffer rest) throws MalformedFileException {
    long length = nextByte(rest);
    if (length >= 0x80) {
      int count = (int) length - 0x80;
      if (count == 0 || count > MAX_LENGTH_BYTES) {
        throw malformed("a length is indefinite or too long");
      }
      for (length = 0; count > 0; count--) {
        length = length << 8 | nextByte(rest);
      }
    }
    if (length > rest.remaining()) {
      throw malformed("a data object is longer than what holds it");
    }
    return (int) length;
  }

  private int nextByte(ByteBuffer rest) throws MalformedFileException {
    if (!rest.hasRemaining()) {
      throw malformed("it ends inside a tag or a length");
    }
    return rest.get() & 0xFF;
  }
}
