package eid.pace.document;

import eid.pace.document.internal.pki.Hash;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.iso7816.TlvWriter;
import java.math.BigInteger;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.Provider;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.RSAKeyGenParameterSpec;
import java.time.Instant;
import java.util.Arrays;
import java.util.Date;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.AuthorityKeyIdentifier;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.ExtendedKeyUsage;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.KeyPurposeId;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.asn1.x509.SubjectKeyIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.X509v2CRLBuilder;
import org.bouncycastle.cert.X509v3CertificateBuilder;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.jcajce.JcaSignerInfoGeneratorBuilder;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.ContentSigner;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.operator.jcajce.JcaDigestCalculatorProviderBuilder;

/**
 * A key with its certificate. Bouncy Castle's JCA provider and its certificate builders make them,
 * which the library does not use.
 */
record Party(KeyPair keys, X500Name name, byte[] certificate, String algorithm) {
  static final Provider JCA = new BouncyCastleProvider();
  static final KeyPair RSA =
      keyPair("RSA", new RSAKeyGenParameterSpec(2048, BigInteger.valueOf(65537)));
  static final Party CSCA = authority("C=UT,O=Specimens,CN=CSCA").selfSigned();
  static final Party SIGNER = signer().issuedBy(CSCA);

  private static long serials;

  static KeyPair keyPair(String type, java.security.spec.AlgorithmParameterSpec parameters) {
    return unchecked(
        () -> {
          KeyPairGenerator generator = KeyPairGenerator.getInstance(type, JCA);
          generator.initialize(parameters);
          return generator.generateKeyPair();
        });
  }

  static KeyPair ecKeys(String curve) {
    return keyPair("EC", new ECGenParameterSpec(curve));
  }

  static <T> T unchecked(Callable<T> work) {
    try {
      return work.call();
    } catch (Exception e) {
      throw new AssertionError(e);
    }
  }

  static byte[] der(ASN1Encodable value) {
    return unchecked(() -> value.toASN1Primitive().getEncoded());
  }

  static Date day(String date) {
    return Date.from(Instant.parse(date + "T00:00:00Z"));
  }

  static Draft authority(String name) {
    return new Draft(name)
        .extension(Extension.basicConstraints, true, new BasicConstraints(0))
        .extension(Extension.keyUsage, true, new KeyUsage(KeyUsage.keyCertSign | KeyUsage.cRLSign));
  }

  static Draft signer() {
    return new Draft("C=UT,O=Specimens,CN=Signer")
        .extension(Extension.keyUsage, true, new KeyUsage(KeyUsage.digitalSignature));
  }

  static Draft listSigner() {
    KeyPurposeId purpose = KeyPurposeId.getInstance(new ASN1ObjectIdentifier("2.23.136.1.1.3"));
    return signer().extension(Extension.extendedKeyUsage, true, new ExtendedKeyUsage(purpose));
  }

  static byte[] keyId(KeyPair keys) {
    return Arrays.copyOf(Hash.SHA256.digest(keys.getPublic().getEncoded()), 20);
  }

  X509CertificateHolder holder() {
    return unchecked(() -> new X509CertificateHolder(certificate));
  }

  String fingerprint() {
    return HexFormat.of()
        .formatHex(unchecked(() -> MessageDigest.getInstance("SHA-256").digest(certificate)));
  }

  ContentSigner contentSigner() {
    return unchecked(
        () -> new JcaContentSignerBuilder(algorithm).setProvider(JCA).build(keys.getPrivate()));
  }

  byte[] sign(String scheme, byte[] message) {
    return unchecked(
        () -> {
          Signature signature = Signature.getInstance(scheme, JCA);
          signature.initSign(keys.getPrivate());
          signature.update(message);
          return signature.sign();
        });
  }

  /** Active Authentication by a chip that holds {@link #RSA}. */
  static byte[] signChallenge(byte[] challenge) {
    // The signature holds all of the message that fits, and the challenge is the rest.
    byte[] message = org.bouncycastle.util.Arrays.concatenate(new byte[256 - 22], challenge);
    return new Party(RSA, null, null, null).sign("SHA1withRSA/ISO9796-2", message);
  }

  byte[] crl(String nextUpdate, Party... revoked) {
    X509v2CRLBuilder builder = new X509v2CRLBuilder(name, day("2026-06-01"));
    builder.setNextUpdate(day(nextUpdate));
    for (Party party : revoked) {
      builder.addCRLEntry(party.holder().getSerialNumber(), day("2026-05-01"), 0);
    }
    return unchecked(() -> builder.build(contentSigner()).getEncoded());
  }

  /** Signed data from Bouncy Castle's CMS generator, with this certificate and the others. */
  byte[] signedData(String type, byte[] content, String encoding, Party... others) {
    return unchecked(
        () -> {
          CMSSignedDataGenerator generator = new CMSSignedDataGenerator();
          var digests = new JcaDigestCalculatorProviderBuilder().setProvider(JCA).build();
          generator.addSignerInfoGenerator(
              new JcaSignerInfoGeneratorBuilder(digests).build(contentSigner(), holder()));
          for (Party other : others) {
            generator.addCertificate(other.holder());
          }
          generator.addCertificate(holder());
          var data = new CMSProcessableByteArray(new ASN1ObjectIdentifier(type), content);
          return generator.generate(data, true).getEncoded(encoding);
        });
  }

  byte[] masterList(byte[]... certificates) {
    byte[] all = org.bouncycastle.util.Arrays.concatenate(certificates);
    byte[] content = TlvWriter.append(new byte[] {2, 1, 0}, Tlv.SET, all);
    return signedData("2.23.136.1.1.2", TlvWriter.encode(Tlv.SEQUENCE, content), ASN1Encoding.DER);
  }

  /** A certificate that is not signed yet. */
  static final class Draft {
    private final X500Name name;
    private final Map<ASN1ObjectIdentifier, Extension> extensions = new LinkedHashMap<>();
    private KeyPair keys = ecKeys("secp256r1");
    private String algorithm = "SHA256withECDSA";
    private BigInteger serial = BigInteger.valueOf(++serials);
    private String first = "2020-01-01";
    private String last = "2099-01-01";
    private X500Name issuerName;
    private ASN1Encodable curve;
    private boolean keyIds = true;

    private Draft(String name) {
      this.name = new X500Name(name);
    }

    /** The key, and the algorithm with which it will sign. */
    Draft keys(KeyPair pair, String signsWith) {
      keys = pair;
      algorithm = signsWith;
      return this;
    }

    Draft serial(long number) {
      serial = BigInteger.valueOf(number);
      return this;
    }

    Draft valid(String from, String to) {
      first = from;
      last = to;
      return this;
    }

    Draft issuerName(X500Name spelling) {
      issuerName = spelling;
      return this;
    }

    Draft curve(ASN1Encodable parameters) {
      curve = parameters;
      return this;
    }

    Draft withoutKeyIds() {
      keyIds = false;
      return this;
    }

    Draft extension(ASN1ObjectIdentifier type, boolean critical, ASN1Encodable value) {
      return extension(new Extension(type, critical, der(value)));
    }

    Draft extension(Extension extension) {
      extensions.put(extension.getExtnId(), extension);
      return this;
    }

    Draft without(ASN1ObjectIdentifier type) {
      extensions.remove(type);
      return this;
    }

    Party selfSigned() {
      return issuedBy(new Party(keys, name, new byte[0], algorithm));
    }

    Party issuedBy(Party issuer) {
      SubjectPublicKeyInfo key = SubjectPublicKeyInfo.getInstance(keys.getPublic().getEncoded());
      if (curve != null) {
        var explicit = new AlgorithmIdentifier(X9ObjectIdentifiers.id_ecPublicKey, curve);
        key = new SubjectPublicKeyInfo(explicit, key.getPublicKeyData().getOctets());
      }
      if (keyIds) {
        extension(Extension.subjectKeyIdentifier, false, new SubjectKeyIdentifier(keyId(keys)));
        extension(
            Extension.authorityKeyIdentifier,
            false,
            new AuthorityKeyIdentifier(keyId(issuer.keys)));
      }
      var builder =
          new X509v3CertificateBuilder(
              issuerName == null ? issuer.name : issuerName,
              serial,
              day(first),
              day(last),
              name,
              key);
      extensions.values().forEach(extension -> unchecked(() -> builder.addExtension(extension)));
      byte[] encoded = unchecked(() -> builder.build(issuer.contentSigner()).getEncoded());
      return new Party(keys, name, encoded, algorithm);
    }
  }
}
