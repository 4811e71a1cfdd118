package eid.pace.internal.symmetric;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.iso7816.TlvWriter;
import eid.pace.internal.util.Bytes;

/** Protects commands and opens responses (ICAO Doc 9303 part 11, 9.8). It does no I/O. */
public final class SecureMessaging {
  private static final int PROTECTED_CLASS = 0x0C000000;
  private static final int TLV_CRYPTOGRAM = 0x85;
  private static final int CRYPTOGRAM = 0x87;
  private static final int CHECKSUM = 0x8E;
  private static final int EXPECTED_LENGTH = 0x97;
  private static final int STATUS = 0x99;
  private static final byte[] PADDING_INDICATOR = {0x01};

  /** The MAC's object, and the longest status or Le object. */
  private static final int TRAILER = 2 + Mac.LENGTH + 4;

  private final SessionCipher keys;
  private final byte[] counter;

  /** Takes ownership of the keys and of the counter, which is one block long. */
  public SecureMessaging(SessionCipher keys, byte[] counter) {
    this.keys = keys;
    this.counter = counter;
  }

  /**
   * Only a class in the first interindustry form, or its proprietary twin, has the bits that mark
   * secure messaging (ISO/IEC 7816-4, 5.4.1). The keys belong to logical channel 0.
   */
  public static boolean canProtect(Command command) {
    return (command.header & 0x63000000) == 0;
  }

  public SessionCipher keys() {
    return keys;
  }

  public byte[] copyOfCounter() {
    return Bytes.copy(counter);
  }

  /** The most plain bytes that fit when the protected data may take {@code room} bytes. */
  public int capacity(int room) {
    int blockSize = keys.suite().blockSize();
    int cryptogram = (room - TRAILER) / blockSize * blockSize;
    while (cryptogram > 0 && TlvWriter.size(1 + cryptogram) + TRAILER > room) {
      cryptogram -= blockSize;
    }
    return Math.max(cryptogram - 1, 0);
  }

  public Command protect(Command plain) {
    incrementCounter();
    byte[] objects = Bytes.EMPTY;
    if (plain.data.length > 0) {
      byte[] cryptogram = keys.encrypt(counter, plain.data);
      objects =
          plain.hasOddInstruction()
              ? TlvWriter.encode(TLV_CRYPTOGRAM, cryptogram)
              : TlvWriter.encode(CRYPTOGRAM, Bytes.concat(PADDING_INDICATOR, cryptogram));
    }
    if (plain.expected != Command.NO_RESPONSE) {
      byte[] le = {(byte) (plain.expected >> 8), (byte) plain.expected};
      boolean fitsOneByte = plain.expected <= Command.MAX_SHORT_RESPONSE;
      objects = TlvWriter.append(objects, EXPECTED_LENGTH, fitsOneByte ? new byte[] {le[1]} : le);
    }
    byte[] header = plain.headerBytes();
    header[0] |= (byte) (PROTECTED_CLASS >> 24);
    // Without objects, the header's padding is the only one (BSI TR-03110-3, figure 5).
    byte[] mac =
        mac(objects.length == 0 ? header : Bytes.concat(Cbc.pad(header, counter.length), objects));
    byte[] data = TlvWriter.append(objects, CHECKSUM, mac);
    boolean extended = plain.extended || data.length > Command.MAX_SHORT_DATA;
    return new Command(
        plain.header | PROTECTED_CLASS,
        data,
        extended ? Command.MAX_RESPONSE : Command.MAX_SHORT_RESPONSE);
  }

  /**
   * Opens the data of a response. The status of the result is the one under the MAC: the outer one
   * is anyone's to change.
   */
  public Response open(byte[] body) throws BadDataException {
    incrementCounter();
    Tlv first = Tlv.first(body);
    boolean hasData = first.tag() == CRYPTOGRAM || first.tag() == TLV_CRYPTOGRAM;
    Tlv status = hasData ? first.next(STATUS) : first.expect(STATUS);
    Tlv checksum = status.next(CHECKSUM);
    if (status.length() != 2 || checksum.offset() + 2 + Mac.LENGTH != body.length) {
      throw new BadDataException("its status or its MAC has the wrong length");
    }
    if (!Bytes.equal(checksum.value(), mac(Bytes.slice(body, 0, checksum.offset())))) {
      throw new BadDataException("its MAC is wrong");
    }
    byte[] plain = hasData ? keys.decrypt(counter, cryptogram(first)) : Bytes.EMPTY;
    return new Response(plain, Response.parse(status.value()).status);
  }

  public void wipe() {
    keys.wipe();
    Bytes.wipe(counter);
  }

  /** Tag 85 should have no padding indicator, but some implementations add one. */
  private byte[] cryptogram(Tlv object) throws BadDataException {
    byte[] value = object.value();
    if (object.tag() == TLV_CRYPTOGRAM && value.length % counter.length == 0) {
      return value;
    }
    if (value.length == 0 || value[0] != PADDING_INDICATOR[0]) {
      throw new BadDataException("its cryptogram has no padding indicator");
    }
    return Bytes.slice(value, 1, value.length - 1);
  }

  private byte[] mac(byte[] message) {
    return keys.paddedMac(Bytes.concat(counter, message));
  }

  /** BAC's counter starts from secret nonces, so the carry runs through every byte. */
  private void incrementCounter() {
    int carry = 1;
    for (int i = counter.length - 1; i >= 0; i--) {
      carry += counter[i] & 0xFF;
      counter[i] = (byte) carry;
      carry >>= 8;
    }
  }
}
