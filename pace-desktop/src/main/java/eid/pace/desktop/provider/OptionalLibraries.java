package eid.pace.desktop.provider;

/** Turns a missing library into a clear error, before any handshake has begun. */
final class OptionalLibraries {
  private OptionalLibraries() {}

  static void requireBouncyCastle() {
    try {
      Class.forName(
          "org.bouncycastle.math.ec.ECCurve", false, OptionalLibraries.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(
          "Bouncy Castle is not on the class path: add org.bouncycastle:bcprov-jdk18on", e);
    }
  }
}
