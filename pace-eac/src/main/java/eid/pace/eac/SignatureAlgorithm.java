package eid.pace.eac;

import eid.pace.document.internal.pki.Hash;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.Signer;
import org.bouncycastle.crypto.engines.RSABlindedEngine;
import org.bouncycastle.crypto.signers.DSADigestSigner;
import org.bouncycastle.crypto.signers.ECDSASigner;
import org.bouncycastle.crypto.signers.HMacDSAKCalculator;
import org.bouncycastle.crypto.signers.PSSSigner;
import org.bouncycastle.crypto.signers.PlainDSAEncoding;
import org.bouncycastle.crypto.signers.RSADigestSigner;

/**
 * How a certificate's key signs (TR-03110 part 3, A.7). PSS uses MGF1 with the same hash, and a
 * salt as long as the hash.
 */
public enum SignatureAlgorithm {
  RSA_PKCS1_SHA1(Scheme.PKCS1, 1, Hash.SHA1),
  RSA_PKCS1_SHA256(Scheme.PKCS1, 2, Hash.SHA256),
  RSA_PKCS1_SHA512(Scheme.PKCS1, 5, Hash.SHA512),
  RSA_PSS_SHA1(Scheme.PSS, 3, Hash.SHA1),
  RSA_PSS_SHA256(Scheme.PSS, 4, Hash.SHA256),
  RSA_PSS_SHA512(Scheme.PSS, 6, Hash.SHA512),
  ECDSA_SHA1(Scheme.ECDSA, 1, Hash.SHA1),
  ECDSA_SHA224(Scheme.ECDSA, 2, Hash.SHA224),
  ECDSA_SHA256(Scheme.ECDSA, 3, Hash.SHA256),
  ECDSA_SHA384(Scheme.ECDSA, 4, Hash.SHA384),
  ECDSA_SHA512(Scheme.ECDSA, 5, Hash.SHA512);

  enum Scheme {
    PKCS1,
    PSS,
    ECDSA
  }

  final Scheme scheme;
  private final int arc;

  final Hash hash;

  SignatureAlgorithm(Scheme scheme, int arc, Hash hash) {
    this.scheme = scheme;
    this.arc = arc;
    this.hash = hash;
  }

  static SignatureAlgorithm from(Tlv oid) throws BadDataException {
    for (SignatureAlgorithm algorithm : values()) {
      if (oid.startsWith(algorithm.oid(), 0)) {
        return algorithm;
      }
    }
    throw new BadDataException("its key's algorithm is unknown");
  }

  byte[] oid() {
    return Oids.with(Oids.TERMINAL_AUTHENTICATION, scheme == Scheme.ECDSA ? 2 : 1, arc);
  }

  /** ECDSA gives r and s side by side, and takes its nonces from RFC 6979. */
  Signer newSigner() {
    Digest digest = hash.newDigest();
    switch (scheme) {
      case PKCS1:
        return new RSADigestSigner(digest);
      case PSS:
        return new PSSSigner(new RSABlindedEngine(), digest, digest.getDigestSize());
      default:
        ECDSASigner ecdsa = new ECDSASigner(new HMacDSAKCalculator(hash.newDigest()));
        return new DSADigestSigner(ecdsa, digest, PlainDSAEncoding.INSTANCE);
    }
  }
}
