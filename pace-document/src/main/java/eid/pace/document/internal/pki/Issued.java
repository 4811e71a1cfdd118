package eid.pace.document.internal.pki;

import eid.pace.internal.iso7816.BadDataException;
import org.bouncycastle.asn1.ASN1BitString;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.AuthorityKeyIdentifier;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.Extensions;
import org.bouncycastle.util.encoders.Hex;
import org.jspecify.annotations.Nullable;

/** What a certificate and a CRL share: an issuer, and its signature over the original bytes. */
public abstract class Issued {
  private final byte[] encoded;
  private final Name issuer;
  private final AlgorithmIdentifier algorithm;
  private final byte[] signature;
  final @Nullable Extensions extensions;
  private volatile @Nullable String fingerprint;

  Issued(
      byte[] encoded,
      X500Name issuer,
      AlgorithmIdentifier algorithm,
      ASN1BitString signature,
      @Nullable Extensions extensions) {
    this.encoded = encoded;
    this.issuer = new Name(issuer);
    this.algorithm = algorithm;
    this.signature = signature.getOctets();
    this.extensions = extensions;
  }

  interface Decoder<T> {
    @Nullable T decode(ASN1Primitive value);
  }

  /** An extension's value, or null if it is absent or cannot be decoded. */
  static <T> @Nullable T extension(
      @Nullable Extensions extensions, ASN1ObjectIdentifier type, Decoder<T> decoder) {
    Extension extension = Extensions.getExtension(extensions, type);
    try {
      return extension == null
          ? null
          : decoder.decode(Ber.decode(extension.getExtnValue().getOctets()));
    } catch (BadDataException | RuntimeException e) {
      return null;
    }
  }

  public Name issuer() {
    return issuer;
  }

  /** The identifier of the issuer's key in hex, if it is given. */
  public @Nullable String authorityKeyId() {
    byte[] keyId =
        extension(
            extensions,
            Extension.authorityKeyIdentifier,
            value -> AuthorityKeyIdentifier.getInstance(value).getKeyIdentifierOctets());
    return keyId == null ? null : Hex.toHexString(keyId);
  }

  /** The algorithm that is named inside the signed part. */
  public SignatureScheme scheme() throws BadDataException {
    return SignatureScheme.of(algorithm);
  }

  /** False also if the algorithm or the key is not allowed. */
  public boolean isSignedBy(Certificate authority) {
    try {
      return scheme().verifies(authority.key(), Ber.first(encoded).child(0).encoded(), signature);
    } catch (BadDataException e) {
      return false;
    }
  }

  public byte[] encoded() {
    return encoded.clone();
  }

  /** SHA-256 of the original bytes, in lower-case hex. */
  public String fingerprint() {
    String known = fingerprint;
    if (known == null) {
      known = Hex.toHexString(Hash.SHA256.digest(encoded));
      fingerprint = known;
    }
    return known;
  }
}
