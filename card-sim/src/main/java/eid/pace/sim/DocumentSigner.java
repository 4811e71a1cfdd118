package eid.pace.sim;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A certified key that signs EF.SOD and EF.CardSecurity, as CMS SignedData (RFC 5652). */
final class DocumentSigner {
  static final byte[] SHA_256 = Der.sequence(Der.oid(2, 16, 840, 1, 101, 3, 4, 2, 1));

  /** By serial number, so that a process signs each certificate once. */
  private static final Map<Integer, byte[]> CERTIFICATES = new ConcurrentHashMap<>();

  private final RsaKey key;
  private final byte[] certificate;
  private final byte[] issuerAndSerial;
  private final boolean signsWrongly;

  private DocumentSigner(
      CardDesign design, CertificateAuthority issuer, int serial, String keyName, byte[] notAfter) {
    key = RsaKey.named(keyName);
    String name = "Test document signer " + serial;
    certificate =
        CERTIFICATES.computeIfAbsent(
            serial, unused -> issuer.certifySigner(serial, name, key, notAfter));
    issuerAndSerial = Der.sequence(issuer.name, Der.integer(serial));
    signsWrongly = design.is(Forgery.WRONG_SIGNATURE);
  }

  static DocumentSigner of(CardDesign design) {
    CertificateAuthority csca = TestCsca.AUTHORITY;
    byte[] end = CertificateAuthority.END_OF_CENTURY;
    if (design.is(Forgery.REVOKED_SIGNER)) {
      return new DocumentSigner(design, csca, TestCsca.REVOKED_SERIAL, "withdrawn-signer", end);
    }
    if (design.is(Forgery.UNKNOWN_ISSUER)) {
      CertificateAuthority other =
          new CertificateAuthority("Test CSCA that nobody trusts", "other-csca");
      return new DocumentSigner(design, other, 4, "signer", end);
    }
    if (design.is(Forgery.EXPIRED_SIGNER)) {
      return new DocumentSigner(design, csca, 5, "signer", CertificateAuthority.END_OF_2020);
    }
    return new DocumentSigner(design, csca, 2, "signer", end);
  }

  /** Returns a ContentInfo with neither certificate nor signature. */
  static byte[] unsigned(byte[] type, byte[] content) {
    byte[] nothing = Der.set(List.of());
    return signedData(nothing, encapsulated(type, content), nothing);
  }

  /** Returns a ContentInfo. Only a forger shows another content than the one that was signed. */
  byte[] sign(byte[] type, byte[] signed, byte[] shown) {
    byte[] attributes =
        Der.join(attribute(3, type), attribute(4, Der.octets(Hashes.sha256(signed))));
    byte[] signature = key.sign(Der.object(0x31, attributes));
    if (signsWrongly) {
      signature[signature.length - 1] ^= 1;
    }
    byte[] signerInfo =
        Der.sequence(
            Der.integer(1),
            issuerAndSerial,
            SHA_256,
            Der.object(0xA0, attributes),
            RsaKey.signatureAlgorithm(),
            Der.octets(signature));
    return signedData(
        Der.set(List.of(SHA_256)),
        encapsulated(type, shown),
        Der.object(0xA0, certificate),
        Der.set(List.of(signerInfo)));
  }

  private static byte[] signedData(byte[]... fields) {
    byte[] signedData = Der.sequence(Der.integer(3), Der.join(fields));
    return Der.sequence(Der.oid(1, 2, 840, 113549, 1, 7, 2), Der.object(0xA0, signedData));
  }

  private static byte[] encapsulated(byte[] type, byte[] content) {
    return Der.sequence(type, Der.object(0xA0, Der.octets(content)));
  }

  private static byte[] attribute(int arc, byte[] value) {
    return Der.sequence(Der.oid(1, 2, 840, 113549, 1, 9, arc), Der.set(List.of(value)));
  }
}
