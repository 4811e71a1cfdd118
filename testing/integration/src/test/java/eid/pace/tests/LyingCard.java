package eid.pace.tests;

import static eid.pace.tests.Fixtures.concat;
import static eid.pace.tests.Fixtures.hex;
import static eid.pace.tests.Fixtures.tlv;

import eid.pace.CardTransport;
import eid.pace.SecureChannel;
import eid.pace.SessionKeys;
import eid.pace.peers.ReferenceCard;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.macs.CMac;
import org.bouncycastle.crypto.params.KeyParameter;

/** A card that knows the session keys, and so can say anything under a valid MAC. */
final class LyingCard {
  /** What the card makes of a READ BINARY: the data and the status word. */
  interface Reads {
    byte[] answer(int offset, int le);
  }

  final SecureChannel channel;
  int commands;

  private final SessionKeys keys;
  private CardTransport behaviour = referenceCard()::transmit;

  /** The same seeds give the same keys: one handshake shows them, and the second stays open. */
  LyingCard() throws IOException {
    keys =
        Fixtures.terminal().establish(referenceCard()::transmit, Fixtures.CAN).exportKeysAndClose();
    channel = Fixtures.terminal().establish(command -> behaviour.transmit(command), Fixtures.CAN);
  }

  /** From now on, answers each command with these data objects and their MAC. */
  LyingCard answeringWithObjects(UnaryOperator<byte[]> objectsForCommand) {
    behaviour =
        command -> {
          commands++;
          byte[] objects = objectsForCommand.apply(command);
          return concat(objects, tlv(0x8E, mac(objects)), hex("9000"));
        };
    return this;
  }

  /** From now on, accepts every SELECT and answers both forms of short READ BINARY so. */
  LyingCard reading(Reads reads) {
    return answeringWithObjects(
        command -> {
          if (command[1] == (byte) 0xA4) {
            return hex("99029000");
          }
          boolean odd = command[1] == (byte) 0xB1;
          int offset = odd ? oddOffset(command) : ByteBuffer.wrap(command).getShort(2);
          byte[] answer =
              reads.answer(offset, (command[command.length - 12] & 0xFF) - (odd ? 3 : 0));
          byte[] data = Arrays.copyOf(answer, answer.length - 2);
          byte[] status = tlv(0x99, Arrays.copyOfRange(answer, data.length, answer.length));
          if (data.length == 0) {
            return status;
          }
          return concat(
              odd
                  ? tlv(0x85, encrypt(pad(tlv(0x53, data))))
                  : tlv(0x87, hex("01"), encrypt(pad(data))),
              status);
        });
  }

  /** Encrypts whole blocks for the answer that is being made. */
  byte[] encrypt(byte[] blocks) {
    return cbc(Cipher.ENCRYPT_MODE, 2L * commands, blocks);
  }

  static byte[] pad(byte[] data) {
    return Arrays.copyOf(concat(data, hex("80")), (data.length / 16 + 1) * 16);
  }

  private int oddOffset(byte[] command) {
    byte[] object = cbc(Cipher.DECRYPT_MODE, 2L * commands - 1, Arrays.copyOfRange(command, 7, 23));
    int offset = 0;
    for (int i = 0; i < object[1]; i++) {
      offset = (offset << 8) | (object[2 + i] & 0xFF);
    }
    return offset;
  }

  private byte[] cbc(int mode, long counter, byte[] blocks) {
    try {
      SecretKeySpec key = new SecretKeySpec(keys.encryptionKey(), "AES");
      Cipher cipher = Cipher.getInstance("AES/CBC/NoPadding");
      cipher.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(new byte[16]));
      cipher.init(mode, key, new IvParameterSpec(cipher.doFinal(block(counter))));
      return cipher.doFinal(blocks);
    } catch (GeneralSecurityException e) {
      throw new AssertionError(e);
    }
  }

  private byte[] mac(byte[] objects) {
    CMac cmac = new CMac(AESEngine.newInstance(), 64);
    cmac.init(new KeyParameter(keys.macKey()));
    byte[] input = pad(concat(block(2L * commands), objects));
    cmac.update(input, 0, input.length);
    byte[] mac = new byte[8];
    cmac.doFinal(mac, 0);
    return mac;
  }

  private static byte[] block(long counter) {
    return ByteBuffer.allocate(16).putLong(8, counter).array();
  }

  private static ReferenceCard referenceCard() {
    return ReferenceCard.offering(Fixtures.USUAL_SUITE).seed(1).build();
  }
}
