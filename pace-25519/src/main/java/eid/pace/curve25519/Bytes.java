package eid.pace.curve25519;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import org.bouncycastle.crypto.digests.SHA512Digest;
import org.bouncycastle.util.Arrays;

/** Byte strings: joining, hashing, comparing, and making them from text. */
final class Bytes {
  static final int HASH_BLOCK_LENGTH = 128;

  private Bytes() {}

  static byte[] join(byte[]... parts) {
    return Arrays.concatenate(parts);
  }

  /** The first {@code length} bytes of the SHA-512 of the joined parts. */
  static byte[] hash(int length, byte[]... parts) {
    SHA512Digest digest = new SHA512Digest();
    for (byte[] part : parts) {
      digest.update(part, 0, part.length);
    }
    byte[] whole = new byte[digest.getDigestSize()];
    digest.doFinal(whole, 0);
    return prefixAndWipe(whole, length);
  }

  static byte[] prefixAndWipe(byte[] whole, int length) {
    byte[] prefix = Arrays.copyOf(whole, length);
    wipe(whole);
    return prefix;
  }

  static boolean equal(byte[] a, byte[] b) {
    return Arrays.constantTimeAreEqual(a, b);
  }

  static void wipe(byte[]... secrets) {
    for (byte[] secret : secrets) {
      Arrays.clear(secret);
    }
  }

  static byte[] ascii(String label) {
    return label.getBytes(StandardCharsets.US_ASCII);
  }

  /** UTF-8 in normalization form C. ASCII never becomes a String, which could not be wiped. */
  static byte[] text(String name, char[] text, int maxLength) {
    int allBits = 0;
    for (char c : text) {
      allBits |= c;
    }
    CharBuffer chars = CharBuffer.wrap(text);
    if (allBits >= 0x80) {
      chars = CharBuffer.wrap(Normalizer.normalize(chars, Normalizer.Form.NFC));
    }
    byte[] whole = new byte[maxLength];
    ByteBuffer buffer = ByteBuffer.wrap(whole);
    boolean fits = StandardCharsets.UTF_8.newEncoder().encode(chars, buffer, true).isUnderflow();
    int length = buffer.position();
    if (!fits || length == 0) {
      wipe(whole);
      throw new IllegalArgumentException(
          "the " + name + " must be well-formed text of 1 to " + maxLength + " bytes in UTF-8");
    }
    return prefixAndWipe(whole, length);
  }

  static byte[] checkLength(String name, byte[] value, int min, int max) {
    if (value.length < min || value.length > max) {
      String range = min == max ? String.valueOf(min) : min + " to " + max;
      throw new IllegalArgumentException("the " + name + " must have " + range + " bytes");
    }
    return value;
  }
}
