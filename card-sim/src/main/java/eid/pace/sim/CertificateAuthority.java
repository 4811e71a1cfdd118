package eid.pace.sim;

import java.util.List;

/** A country's signing authority, which writes X.509 certificates and a CRL (ICAO 9303-12, 7). */
final class CertificateAuthority {
  static final byte[] END_OF_CENTURY = Der.object(0x18, Der.ascii("20991231235959Z"));
  static final byte[] END_OF_2020 = Der.object(0x17, Der.ascii("201231235959Z"));

  private static final byte[] START = Der.object(0x17, Der.ascii("200101000000Z"));
  private static final byte[] CRITICAL = Der.object(0x01, Der.bytes(0xFF));
  private static final byte[] SIGNS_CERTIFICATES_AND_CRLS = Der.object(0x03, Der.bytes(1, 0x06));
  private static final byte[] SIGNS_DATA = Der.object(0x03, Der.bytes(7, 0x80));

  // Extensions, by their last arc below 2.5.29.
  private static final int SUBJECT_KEY = 14;
  private static final int KEY_USAGE = 15;
  private static final int BASIC_CONSTRAINTS = 19;
  private static final int CRL_NUMBER = 20;
  private static final int AUTHORITY_KEY = 35;

  final byte[] name;

  private final RsaKey key;

  CertificateAuthority(String commonName, String keyName) {
    name = name(commonName);
    key = RsaKey.named(keyName);
  }

  byte[] ownCertificate() {
    byte[] authorityWithoutIntermediates = Der.sequence(CRITICAL, Der.integer(0));
    return certificate(
        1,
        name,
        key,
        END_OF_CENTURY,
        criticalExtension(KEY_USAGE, SIGNS_CERTIFICATES_AND_CRLS),
        criticalExtension(BASIC_CONSTRAINTS, authorityWithoutIntermediates));
  }

  byte[] certifySigner(int serial, String commonName, RsaKey signer, byte[] notAfter) {
    return certificate(
        serial, name(commonName), signer, notAfter, criticalExtension(KEY_USAGE, SIGNS_DATA));
  }

  byte[] revocationList(int revokedSerial) {
    return signed(
        Der.integer(1),
        RsaKey.signatureAlgorithm(),
        name,
        START,
        END_OF_CENTURY,
        Der.sequence(Der.sequence(Der.integer(revokedSerial), START)),
        Der.object(0xA0, Der.sequence(authorityKey(), extension(CRL_NUMBER, Der.integer(1)))));
  }

  private byte[] certificate(
      int serial, byte[] subject, RsaKey subjectKey, byte[] notAfter, byte[]... extensions) {
    byte[] ownKey = extension(SUBJECT_KEY, Der.octets(subjectKey.identifier()));
    return signed(
        Der.object(0xA0, Der.integer(2)),
        Der.integer(serial),
        RsaKey.signatureAlgorithm(),
        name,
        Der.sequence(START, notAfter),
        subject,
        subjectKey.subjectPublicKeyInfo(),
        Der.object(0xA3, Der.sequence(authorityKey(), ownKey, Der.join(extensions))));
  }

  private byte[] signed(byte[]... fields) {
    byte[] body = Der.sequence(fields);
    return Der.sequence(body, RsaKey.signatureAlgorithm(), Der.bits(key.sign(body)));
  }

  private byte[] authorityKey() {
    return extension(AUTHORITY_KEY, Der.sequence(Der.object(0x80, key.identifier())));
  }

  private static byte[] extension(int arc, byte[] value) {
    return Der.sequence(Der.oid(2, 5, 29, arc), Der.octets(value));
  }

  private static byte[] criticalExtension(int arc, byte[] value) {
    return Der.sequence(Der.oid(2, 5, 29, arc), CRITICAL, Der.octets(value));
  }

  private static byte[] name(String commonName) {
    return Der.sequence(
        attribute(6, Der.printable("UT")),
        attribute(10, Der.utf8("PACE simulator")),
        attribute(3, Der.utf8(commonName)));
  }

  private static byte[] attribute(int arc, byte[] value) {
    return Der.set(List.of(Der.sequence(Der.oid(2, 5, 4, arc), value)));
  }
}
