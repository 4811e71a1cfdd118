package eid.pace.sim.internal.applet;

import javacard.framework.ISO7816;
import javacard.framework.Util;

/** READ BINARY with the even and the odd instruction (ISO/IEC 7816-4, 11.2.3). */
final class ReadBinary {
  private static final short TAG_DATA = 0x53;
  private static final short TAG_OFFSET = 0x54;
  private static final short OFFSET_BYTES = 4;

  private final FileSystem files;
  private final Options options;

  /** The offset of the read, big-endian. */
  private final byte[] position = Memory.bytes(OFFSET_BYTES);

  ReadBinary(FileSystem files, Options options) {
    this.files = files;
    this.options = options;
  }

  void readEven(Exchange exchange) {
    Status.require(exchange.dataLength() == 0, Status.WRONG_LENGTH);
    if (exchange.p1() < 0) {
      files.selectByShortId((short) (exchange.p1() & 0x7F));
      Memory.widen(exchange.header, ISO7816.OFFSET_P2, (short) 1, position, OFFSET_BYTES);
    } else {
      Memory.widen(exchange.header, ISO7816.OFFSET_P1, (short) 2, position, OFFSET_BYTES);
      // The last byte that is asked for has an offset of 32,768 or more if the sum turns negative.
      boolean crosses = (short) (exchange.p1p2() + exchange.expected() - 1) < 0;
      refuseIf(crosses && exchange.expected() > 0, Options.BOUNDARY_REFUSAL);
    }
    read(exchange, exchange.capacity());
  }

  void readOdd(Exchange exchange) {
    TlvReader objects = exchange.objects(Status.WRONG_DATA);
    objects.expect(TAG_OFFSET);
    objects.finish();
    Status.require(objects.length() > 0 && objects.length() <= OFFSET_BYTES, Status.WRONG_DATA);
    Memory.widen(exchange.data, objects.offset(), objects.length(), position, OFFSET_BYTES);
    short file = exchange.p1p2();
    if (file > 0 && file < 31) {
      files.selectByShortId(file);
    } else if (file != 0) {
      files.selectById(file);
    }
    // The header of the data object counts against Le.
    short capacity = exchange.capacity();
    short header = capacity <= 129 ? (short) 2 : capacity <= 258 ? (short) 3 : (short) 4;
    read(exchange, (short) (capacity - header));
    exchange.respond(
        TlvWriter.wrap(TAG_DATA, exchange.response, (short) 0, exchange.responseLength()),
        exchange.status());
  }

  private void read(Exchange exchange, short capacity) {
    ElementaryFile file = files.readableFile();
    Status.require(capacity > 0, Status.WRONG_LENGTH);
    if (!options.has(Options.READ_LIMIT_ON_DATA)) {
      limit(exchange, exchange.expected());
    }
    // The low 14 bits address a byte in a page, the next 10 the page.
    short page = (short) ((short) (Util.getShort(position, (short) 1) >> 6) & 0x3FF);
    short offset = (short) (Util.getShort(position, (short) 2) & 0x3FFF);
    Status.require(position[0] == 0 && file.contains(page, offset), Status.OFFSET_OUTSIDE_FILE);
    refuseIf(
        exchange.isProtected() && file.endsAfter(page, offset, (short) (capacity - 1)),
        Options.PAST_END_REFUSAL);
    short portion = options.get(Options.READ_PORTION);
    short count =
        file.read(
            page,
            offset,
            portion != 0 && portion < capacity ? portion : capacity,
            exchange.response);
    limit(exchange, count);
    boolean warns = options.has(Options.END_OF_FILE_WARNING) && file.endsAfter(page, offset, count);
    exchange.respond(count, warns ? Status.END_OF_FILE : Status.OK);
  }

  private void limit(Exchange exchange, short length) {
    refuseIf(
        exchange.isProtected() && length > options.get(Options.READ_LIMIT), Options.READ_REFUSAL);
  }

  /** Refuses with the status word in an option, unless the card has none there. */
  private void refuseIf(boolean condition, short refusal) {
    Status.require(!condition || !options.has(refusal), options.get(refusal));
  }
}
