package eid.pace.curve25519;

import java.security.SecureRandom;
import java.util.Arrays;

/**
 * What an AuCPace device stores for one user. A thief must run scrypt for each guess at the
 * password, and with a fully augmented record cannot log in without finding it. Send a record to
 * the device only over a confidential, authenticated channel.
 */
public final class Verifier {
  private static final byte FORMAT_VERSION = 1;
  private static final int STRONG = 1;
  private static final int PARTIAL = 2;

  // Offsets in the record.
  private static final int FLAGS = 1;
  private static final int COST = 2;
  private static final int SALT = COST + ScryptCost.ENCODED_LENGTH;
  private static final int POINT = SALT + Curve.LENGTH;
  private static final int DEVICE_POINT = POINT + Curve.LENGTH;
  private static final int LENGTH = DEVICE_POINT + Curve.LENGTH;

  private final byte[] record;

  private Verifier(int flags, byte[] cost, byte[] salt, byte[] point, byte[] devicePoint) {
    record = Bytes.join(new byte[] {FORMAT_VERSION, (byte) flags}, cost, salt, point, devicePoint);
  }

  private Verifier(byte[] record) {
    this.record = record;
  }

  /**
   * Registers a password with a public salt. Names and passwords are as for {@link Login#aucpace}.
   */
  public static Verifier register(
      String username, char[] password, ScryptCost cost, SecureRandom random) {
    return create(0, new Credentials(username, password), cost, random);
  }

  /**
   * Registers a password with a blinded salt, so that nobody can start hashing guesses before
   * stealing the record. A login costs the device one more multiplication.
   */
  public static Verifier registerStrong(
      String username, char[] password, ScryptCost cost, SecureRandom random) {
    return create(STRONG, new Credentials(username, password), cost, random);
  }

  /** Wipes the credentials. */
  static Verifier create(int flags, Credentials credentials, ScryptCost cost, SecureRandom random) {
    try (Secrets secrets = new Secrets()) {
      byte[] stored = secrets.draw(random, Curve.LENGTH);
      byte[] saltPoint = secrets.keep(credentials.saltPoint());
      byte[] salt = flags == STRONG ? secrets.keep(Curve.multiply(stored, saltPoint)) : stored;
      byte[] scalar = secrets.keep(credentials.scalar(salt, cost));
      byte[] point = secrets.keep(Curve.multiplyBase(scalar));
      return new Verifier(flags, cost.encode(), stored, point, new byte[Curve.LENGTH]);
    } finally {
      credentials.wipe();
    }
  }

  /**
   * Returns the partially augmented form, which saves the device two multiplications. A thief of
   * that record can log in to that one device.
   *
   * @param deviceSecret 32 random bytes, the same for all users of one device and for no other
   *     device; the device itself does not need them
   * @throws IllegalStateException if this record is partially augmented already
   */
  public Verifier partiallyAugmented(byte[] deviceSecret) {
    Bytes.checkLength("device secret", deviceSecret, Curve.LENGTH, Curve.LENGTH);
    if ((record[FLAGS] & PARTIAL) != 0) {
      throw new IllegalStateException("the verifier is partially augmented already");
    }
    try (Secrets secrets = new Secrets()) {
      byte[] point = secrets.keep(field(POINT, DEVICE_POINT));
      return new Verifier(
          record[FLAGS] | PARTIAL,
          field(COST, SALT),
          secrets.keep(field(SALT, POINT)),
          secrets.keep(Curve.multiply(deviceSecret, point)),
          Curve.multiplyBase(deviceSecret));
    }
  }

  /**
   * Returns a record of the same kind and cost that no password matches. A device keeps one, as
   * secret as the others, and answers unknown users with it.
   */
  public Verifier decoy(SecureRandom random) {
    try (Secrets secrets = new Secrets()) {
      return new Verifier(
          record[FLAGS],
          field(COST, SALT),
          secrets.draw(random, Curve.LENGTH),
          secrets.keep(Curve.multiplyBase(secrets.draw(random, Curve.LENGTH))),
          field(DEVICE_POINT, LENGTH));
    }
  }

  /** Returns the secret record for the device: 101 bytes, of which the first is its version. */
  public byte[] encode() {
    return record.clone();
  }

  /**
   * Reads what {@link #encode} wrote.
   *
   * @throws IllegalArgumentException if it is damaged, erased or of an unknown version
   */
  public static Verifier decode(byte[] record) {
    if (record.length == 0 || record[0] != FORMAT_VERSION) {
      throw new IllegalArgumentException("the verifier is not of format version 1");
    }
    Bytes.checkLength("verifier", record, LENGTH, LENGTH);
    if ((record[FLAGS] & ~(STRONG | PARTIAL)) != 0
        || ScryptCost.decode(Arrays.copyOfRange(record, COST, SALT)) == null) {
      throw new IllegalArgumentException("the verifier has undefined flags or scrypt parameters");
    }
    if (hasErasedPoint(record)) {
      throw new IllegalArgumentException("the verifier's point is erased: all 00 or all FF");
    }
    return new Verifier(record.clone());
  }

  /** Such a point would be a password that everybody knows, so the device refuses it. */
  private static boolean hasErasedPoint(byte[] record) {
    int anyBits = 0;
    int allBits = -1;
    for (int i = POINT; i < DEVICE_POINT; i++) {
      anyBits |= record[i];
      allBits &= record[i];
    }
    return anyBits == 0 || allBits == -1;
  }

  private byte[] field(int from, int to) {
    return Arrays.copyOfRange(record, from, to);
  }
}
