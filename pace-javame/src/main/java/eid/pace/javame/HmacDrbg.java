package eid.pace.javame;

import eid.pace.internal.util.Bytes;

/**
 * HMAC_DRBG with SHA-256, of NIST SP 800-90A, 10.1.2.
 *
 * <p>There is no reseed counter: each request costs a write to flash, so the limit of 2^48 is out
 * of reach.
 */
final class HmacDrbg {
  /** Key, then V. */
  static final int STATE_LENGTH = 2 * Hashes.LENGTH;

  /** Table 2 allows 2^19 bits. */
  static final int MAX_REQUEST = 1 << 15;

  private final byte[] key;
  private final byte[] value;

  /** Goes on from a {@link #state} that lies at this offset. */
  HmacDrbg(byte[] state, int offset) {
    key = Bytes.slice(state, offset, Hashes.LENGTH);
    value = Bytes.slice(state, offset + Hashes.LENGTH, Hashes.LENGTH);
  }

  /** 10.1.2.3, without a personalization string. */
  static HmacDrbg instantiate(byte[] entropy, byte[] nonce) {
    HmacDrbg drbg = new HmacDrbg(new byte[STATE_LENGTH], 0);
    for (int i = 0; i < Hashes.LENGTH; i++) {
      drbg.value[i] = 1;
    }
    byte[] material = Bytes.concat(entropy, nonce);
    drbg.update(material);
    Bytes.wipe(material);
    return drbg;
  }

  /** 10.1.2.5, once for each 32 KB of the output. */
  void generate(byte[] out, byte[] additionalInput) {
    int done = 0;
    do {
      if (additionalInput.length > 0) {
        update(additionalInput);
      }
      int end = done + Math.min(MAX_REQUEST, out.length - done);
      while (done < end) {
        mac(value, value);
        int count = Math.min(value.length, end - done);
        System.arraycopy(value, 0, out, done, count);
        done += count;
      }
      update(additionalInput);
    } while (done < out.length);
  }

  /** A copy for the caller to wipe. */
  byte[] state() {
    return Bytes.concat(key, value);
  }

  void wipe() {
    Bytes.wipe(key);
    Bytes.wipe(value);
  }

  /** 10.1.2.2. */
  private void update(byte[] data) {
    byte[] message = new byte[value.length + 1 + data.length];
    System.arraycopy(data, 0, message, value.length + 1, data.length);
    int rounds = data.length == 0 ? 1 : 2;
    for (int round = 0; round < rounds; round++) {
      System.arraycopy(value, 0, message, 0, value.length);
      message[value.length] = (byte) round;
      mac(message, key);
      mac(value, value);
    }
    Bytes.wipe(message);
  }

  private void mac(byte[] message, byte[] result) {
    byte[] mac = Hashes.hmac(key, message);
    System.arraycopy(mac, 0, result, 0, mac.length);
    Bytes.wipe(mac);
  }
}
