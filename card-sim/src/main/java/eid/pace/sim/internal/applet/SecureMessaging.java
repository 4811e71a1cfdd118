package eid.pace.sim.internal.applet;

import javacard.framework.Util;
import javacard.security.Signature;

/** Unwraps commands and wraps responses (ICAO 9303-11, 9.8). */
final class SecureMessaging {
  private static final short TAG_ODD_CRYPTOGRAM = 0x85;
  private static final short TAG_CRYPTOGRAM = 0x87;
  private static final short TAG_MAC = 0x8E;
  private static final short TAG_LE = 0x97;
  private static final short TAG_STATUS = 0x99;
  private static final byte PADDING_INDICATOR = 1;

  /** The objects 99 and 8E. */
  private static final short TRAILER_LENGTH = 14;

  private final Symmetric crypto;
  private final Session session;
  private final byte[] block = Memory.bytes(Symmetric.MAX_BLOCK);
  private final byte[] mac = Memory.bytes(Symmetric.MAC_LENGTH);

  SecureMessaging(Symmetric crypto, Session session) {
    this.crypto = crypto;
    this.session = session;
  }

  /** Replaces a protected command with the plain one. The caller ends the session on a failure. */
  void unwrap(Exchange exchange) {
    Status.require(session.isOpen(), Status.SM_OBJECT_WRONG);
    Status.require(exchange.dataLength() > 0, Status.SM_OBJECT_MISSING);
    Status.require(exchange.expected() >= 256, Status.WRONG_LENGTH);
    incrementCounter();
    TlvReader objects = exchange.objects(Status.SM_OBJECT_WRONG);
    short cryptogram = 0;
    short cryptogramLength = 0;
    if (objects.nextIs(cryptogramTag(exchange))) {
      objects.next();
      cryptogram = objects.offset();
      cryptogramLength = objects.length();
    }
    short expected = objects.nextIs(TAG_LE) ? readLe(objects, exchange.data) : (short) 0;
    verifyMac(exchange, objects);
    short length = cryptogram == 0 ? (short) 0 : decrypt(exchange, cryptogram, cryptogramLength);
    exchange.setCommand(length, expected, room(exchange.capacity()));
  }

  /** Replaces a plain response with the protected one. */
  void wrap(Exchange exchange) {
    incrementCounter();
    byte[] out = exchange.response;
    short end = exchange.responseLength();
    if (end > 0) {
      end = Symmetric.pad(session.suite(), out, (short) 0, end);
      crypto.encrypt(session.suite(), session.encryptionKey, iv(), out, (short) 0, end);
      if (!exchange.hasOddInstruction()) {
        end = Util.arrayCopyNonAtomic(out, (short) 0, out, (short) 1, end);
        out[0] = PADDING_INDICATOR;
      }
      end = TlvWriter.wrap(cryptogramTag(exchange), out, (short) 0, end);
    }
    end = TlvWriter.wrap(TAG_STATUS, out, end, Util.setShort(out, end, exchange.status()));
    finishMac(startMac(), out, end);
    exchange.respond(TlvWriter.put(TAG_MAC, mac, out, end), exchange.status());
  }

  private static short cryptogramTag(Exchange exchange) {
    return exchange.hasOddInstruction() ? TAG_ODD_CRYPTOGRAM : TAG_CRYPTOGRAM;
  }

  private static short readLe(TlvReader objects, byte[] data) {
    objects.next();
    if (objects.length() == 1) {
      short le = (short) (data[objects.offset()] & 0xFF);
      return le == 0 ? (short) 256 : le;
    }
    Status.require(objects.length() == 2, Status.SM_OBJECT_WRONG);
    short le = Util.getShort(data, objects.offset());
    return le <= 0 ? (short) 0x7FFF : le;
  }

  private void verifyMac(Exchange exchange, TlvReader objects) {
    Status.require(objects.hasNext(), Status.SM_OBJECT_MISSING);
    short covered = objects.position();
    objects.expect(TAG_MAC);
    objects.finish();
    Signature signature = startMac();
    Memory.copy(exchange.header, block, Exchange.HEADER_LENGTH);
    if (covered == 0) {
      // Without objects, the header's padding is the only one (BSI TR-03110-3, figure 5).
      finishMac(signature, exchange.header, Exchange.HEADER_LENGTH);
    } else {
      signature.update(block, (short) 0, padHeader());
      finishMac(signature, exchange.data, covered);
    }
    Status.require(
        Memory.matches(mac, exchange.data, objects.offset(), objects.length()),
        Status.SM_OBJECT_WRONG);
  }

  private short padHeader() {
    return Symmetric.pad(session.suite(), block, (short) 0, Exchange.HEADER_LENGTH);
  }

  /** Leaves the plain data at the start of the command buffer, and returns its length. */
  private short decrypt(Exchange exchange, short offset, short objectLength) {
    byte[] data = exchange.data;
    short skip = exchange.hasOddInstruction() ? (short) 0 : (short) 1;
    short length = (short) (objectLength - skip);
    Status.require(length > 0 && (short) (length % blockSize()) == 0, Status.SM_OBJECT_WRONG);
    Status.require(skip == 0 || data[offset] == PADDING_INDICATOR, Status.SM_OBJECT_WRONG);
    Util.arrayCopyNonAtomic(data, (short) (offset + skip), data, (short) 0, length);
    crypto.decrypt(session.suite(), session.encryptionKey, iv(), data, (short) 0, length);
    short lastBlock = (short) (length - blockSize());
    short end = (short) (length - 1);
    while (end > lastBlock && data[end] == 0) {
      end--;
    }
    Status.require(end > 0 && data[end] == (byte) 0x80, Status.SM_OBJECT_WRONG);
    return end;
  }

  /** Returns how many plain bytes fit in a protected response: 223 or 231 in a short one. */
  private short room(short capacity) {
    short forObject = (short) (capacity - TRAILER_LENGTH);
    short forBlocks = (short) (forObject - (forObject < 260 ? 4 : 5));
    return (short) (forBlocks - (short) (forBlocks % blockSize()) - 1);
  }

  private Signature startMac() {
    Signature signature = crypto.startMac(session.suite(), session.macKey);
    signature.update(session.counter, (short) 0, blockSize());
    return signature;
  }

  private void finishMac(Signature signature, byte[] objects, short length) {
    signature.update(objects, (short) 0, length);
    short padding = 0;
    if (session.suite() != Symmetric.TRIPLE_DES) {
      Memory.wipe(block);
      block[0] = (byte) 0x80;
      padding = (short) (blockSize() - (short) (length % blockSize()));
    }
    crypto.finishMac(signature, block, (short) 0, padding, mac, (short) 0);
  }

  private byte[] iv() {
    if (session.suite() == Symmetric.TRIPLE_DES) {
      return null;
    }
    Memory.copy(session.counter, block, blockSize());
    crypto.encrypt(session.suite(), session.encryptionKey, null, block, (short) 0, blockSize());
    return block;
  }

  private void incrementCounter() {
    for (short i = (short) (blockSize() - 1); i >= 0; i--) {
      session.counter[i]++;
      if (session.counter[i] != 0) {
        return;
      }
    }
  }

  private short blockSize() {
    return Symmetric.blockSize(session.suite());
  }
}
