package eid.pace.sim.internal.applet;

import javacard.framework.JCSystem;

/**
 * The keys that the card trusts: two trust points and its date, which outlast a reset, and the last
 * key of the chain that is being sent (BSI TR-03110-3, 2.5 and A.7.2).
 */
final class KeyRing {
  private static final short TAG_NAME = 0x42;
  private static final short TRUST_POINTS_FILE = 0x011C;

  /** YYMMDD, one digit in each byte. */
  final byte[] date;

  private final ElementaryFile published;
  private CertifiedKey newest = new CertifiedKey();
  private CertifiedKey previous = new CertifiedKey();
  private CertifiedKey imported = new CertifiedKey();
  private CertifiedKey spare = new CertifiedKey();

  KeyRing(Personalization issuer, FileSystem files) {
    date = Memory.load(issuer, Personalization.CARD, (short) 0, (short) 1);
    published = files.find(Personalization.EMRTD, TRUST_POINTS_FILE);
    newest.install(issuer, (short) 0);
    previous.install(issuer, (short) 1);
  }

  /** Writes the names of the trust points, the newest first. Returns the offset after them. */
  short writeNames(short newestTag, short previousTag, byte[] out, short at) {
    return previous.writeName(previousTag, out, newest.writeName(newestTag, out, at));
  }

  /** Returns the trust point with this name, or null. */
  CertifiedKey trustPoint(byte[] name, short offset, short length) {
    if (newest.isNamed(name, offset, length)) {
      return newest;
    }
    return previous.isNamed(name, offset, length) ? previous : null;
  }

  CertifiedKey imported() {
    return imported;
  }

  /** Returns where to read a certificate that {@link #accept} is then to judge. */
  CertifiedKey candidate() {
    return spare;
  }

  /** Takes the candidate in, whose signature is right. Returns false if it was a link. */
  boolean accept(CertifiedKey issuer) {
    CertifiedKey key = spare;
    boolean isLink = key.role == CertifiedKey.CVCA;
    Status.require(
        (issuer.role == CertifiedKey.CVCA) == (key.role != CertifiedKey.TERMINAL),
        Status.WRONG_DATA);
    Status.require(isLink || !(hasExpired(key) || hasExpired(issuer)), Status.NOT_USABLE);
    boolean tellsTime =
        key.role != CertifiedKey.TERMINAL || issuer.role == CertifiedKey.DOMESTIC_VERIFIER;
    if (tellsTime && Memory.less(date, key.firstDay, CertifiedKey.DATE_LENGTH)) {
      Memory.copy(key.firstDay, date, CertifiedKey.DATE_LENGTH);
    }
    if (!isLink) {
      spare = imported;
      imported = key;
    } else if (!newest.hasNameOf(key) && !previous.hasNameOf(key)) {
      addTrustPoint(key);
    }
    return !isLink;
  }

  private boolean hasExpired(CertifiedKey key) {
    return Memory.less(key.lastDay, date, CertifiedKey.DATE_LENGTH);
  }

  private void addTrustPoint(CertifiedKey key) {
    JCSystem.beginTransaction();
    spare = previous;
    previous = newest;
    newest = key;
    JCSystem.commitTransaction();
    if (published != null) {
      Memory.wipe(published.firstPage());
      writeNames(TAG_NAME, TAG_NAME, published.firstPage(), (short) 0);
    }
  }
}
