package eid.pace.curve25519;

import org.bouncycastle.crypto.generators.SCrypt;

/** A user name and password, and what AuCPace derives from the two. */
final class Credentials {
  static final byte[] DSI = Bytes.ascii("AuCPace25519");
  private static final int MAX_USERNAME_LENGTH = 64;
  private static final int MAX_PASSWORD_LENGTH = 1024;

  private final byte[] username;
  private final byte[] password;

  Credentials(String username, char[] password) {
    this.username = Bytes.text("user name", username.toCharArray(), MAX_USERNAME_LENGTH);
    this.password = Bytes.text("password", password, MAX_PASSWORD_LENGTH);
  }

  byte[] username() {
    return username;
  }

  /** The point Z, whose multiple is the salt of the strong variant. */
  byte[] saltPoint() {
    byte[] padding = new byte[Math.max(0, Bytes.HASH_BLOCK_LENGTH - DSI.length - password.length)];
    byte[] hash = Bytes.hash(64, DSI, password, padding, username);
    byte[] point = Elligator.mapWide(hash);
    Bytes.wipe(hash);
    return point;
  }

  /** The scalar w. */
  byte[] scalar(byte[] salt, ScryptCost cost) {
    byte[] input = Bytes.join(password, username);
    try {
      return SCrypt.generate(input, salt, cost.n(), cost.r(), cost.p(), Curve.LENGTH);
    } finally {
      Bytes.wipe(input);
    }
  }

  void wipe() {
    Bytes.wipe(password);
  }
}
