package eid.pace.peers;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.Arrays;
import org.bouncycastle.util.BigIntegers;

/**
 * Either end of a secure-messaging session (ICAO 9303-11, 9.8), for even instruction bytes. A
 * message that is malformed or not authentic gives an IllegalArgumentException.
 */
final class SecureMessaging {
  private static final int MAC_OBJECT_LENGTH = 10;

  private final Symmetric cipher;
  private final byte[] encryptionKey;
  private final byte[] macKey;
  private BigInteger counter;

  SecureMessaging(Symmetric cipher, byte[] encryptionKey, byte[] macKey, BigInteger counter) {
    this.cipher = cipher;
    this.encryptionKey = encryptionKey;
    this.macKey = macKey;
    this.counter = counter;
  }

  /** The counter of the latest message. */
  byte[] counter() {
    return BigIntegers.asUnsignedByteArray(cipher.blockLength(), counter);
  }

  Apdu protectCommand(Apdu plain) {
    advance();
    byte[] objects = cryptogram(plain.data);
    if (plain.expected > 0) {
      byte[] le = Apdu.lengthField(plain.expected, plain.expected > 256);
      objects = Tlv.join(objects, Tlv.encode(0x97, le));
    }
    byte[] header = plain.header();
    header[0] |= 0x0C;
    byte[] data = Tlv.join(objects, macObject(header, objects));
    int expected = data.length > 255 || plain.expected > 256 ? 65536 : 256;
    return new Apdu(plain.cla | 0x0C, plain.ins, plain.p1p2, data, expected);
  }

  Apdu openCommand(Apdu command) {
    advance();
    byte[] objects = verified(command.header(), command.data);
    byte[] le = Tlv.find(objects, 0x97);
    int expected = le == null ? 0 : Apdu.decodeLe(le);
    return new Apdu(command.cla & ~0x0C, command.ins, command.p1p2, plaintext(objects), expected);
  }

  byte[] protectResponse(byte[] plain) {
    advance();
    int status = Apdu.status(plain);
    byte[] objects =
        Tlv.join(cryptogram(Apdu.body(plain)), Tlv.encode(0x99, Apdu.twoBytes(status)));
    return Apdu.response(Tlv.join(objects, macObject(Apdu.NO_DATA, objects)), status);
  }

  byte[] openResponse(byte[] response) {
    advance();
    byte[] objects = verified(Apdu.NO_DATA, Apdu.body(response));
    return Tlv.join(plaintext(objects), Tlv.require(objects, 0x99));
  }

  private void advance() {
    counter = counter.add(BigInteger.ONE);
  }

  private byte[] iv() {
    return cipher == Symmetric.DES3 ? new byte[8] : cipher.encrypt(encryptionKey, counter());
  }

  private byte[] cryptogram(byte[] data) {
    if (data.length == 0) {
      return data;
    }
    return Tlv.encode(
        0x87, new byte[] {1}, cipher.cbc(true, encryptionKey, iv(), cipher.pad(data)));
  }

  private byte[] plaintext(byte[] objects) {
    byte[] value = Tlv.find(objects, 0x87);
    if (value == null) {
      return Apdu.NO_DATA;
    }
    if (value.length == 0 || value[0] != 1) {
      throw new IllegalArgumentException("bad padding indicator");
    }
    byte[] blocks = Arrays.copyOfRange(value, 1, value.length);
    return Symmetric.unpad(cipher.cbc(false, encryptionKey, iv(), blocks));
  }

  /** The header and the objects are each padded if they are there, and not otherwise. */
  private byte[] macObject(byte[] header, byte[] objects) {
    return Tlv.encode(
        0x8E, cipher.mac(macKey, Tlv.join(counter(), padIfPresent(header), padIfPresent(objects))));
  }

  private byte[] padIfPresent(byte[] part) {
    return part.length == 0 ? part : cipher.pad(part);
  }

  private byte[] verified(byte[] header, byte[] data) {
    int end = Math.max(0, data.length - MAC_OBJECT_LENGTH);
    byte[] objects = Arrays.copyOf(data, end);
    byte[] mac = Arrays.copyOfRange(data, end, data.length);
    if (!MessageDigest.isEqual(mac, macObject(header, objects))) {
      throw new IllegalArgumentException("bad MAC");
    }
    return objects;
  }
}
