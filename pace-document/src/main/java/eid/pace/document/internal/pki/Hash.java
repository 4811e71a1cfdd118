package eid.pace.document.internal.pki;

import eid.pace.internal.iso7816.BadDataException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.X509ObjectIdentifiers;
import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.digests.SHA1Digest;
import org.bouncycastle.crypto.digests.SHA224Digest;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.digests.SHA384Digest;
import org.bouncycastle.crypto.digests.SHA512Digest;

/** The hash functions that documents and their certificates use. */
public enum Hash {
  SHA1("SHA-1", X509ObjectIdentifiers.id_SHA1),
  SHA224("SHA-224", NISTObjectIdentifiers.id_sha224),
  SHA256("SHA-256", NISTObjectIdentifiers.id_sha256),
  SHA384("SHA-384", NISTObjectIdentifiers.id_sha384),
  SHA512("SHA-512", NISTObjectIdentifiers.id_sha512);

  private final String label;
  private final String oid;

  Hash(String label, ASN1ObjectIdentifier oid) {
    this.label = label;
    this.oid = oid.getId();
  }

  /** The parameters, which may be NULL or absent, are not looked at. */
  public static Hash of(AlgorithmIdentifier algorithm) throws BadDataException {
    for (Hash hash : values()) {
      if (hash.oid.equals(algorithm.getAlgorithm().getId())) {
        return hash;
      }
    }
    throw new BadDataException("the hash function " + algorithm.getAlgorithm() + " is not allowed");
  }

  /** Its object identifier, with dots. */
  public String oid() {
    return oid;
  }

  public Digest newDigest() {
    switch (this) {
      case SHA1:
        return new SHA1Digest();
      case SHA224:
        return new SHA224Digest();
      case SHA256:
        return new SHA256Digest();
      case SHA384:
        return new SHA384Digest();
      default:
        return new SHA512Digest();
    }
  }

  /** The platform's code uses the processor's hash instructions. Android 5.0 lacks SHA-224. */
  public byte[] digest(byte[] data) {
    try {
      return MessageDigest.getInstance(label).digest(data);
    } catch (NoSuchAlgorithmException e) {
      return portableDigest(data);
    }
  }

  private byte[] portableDigest(byte[] data) {
    Digest digest = newDigest();
    digest.update(data, 0, data.length);
    byte[] value = new byte[digest.getDigestSize()];
    digest.doFinal(value, 0);
    return value;
  }

  @Override
  public String toString() {
    return label;
  }
}
