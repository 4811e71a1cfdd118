package eid.pace.benchmarks.document;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.Provider;
import java.time.Duration;
import java.util.Date;
import java.util.Locale;
import java.util.Map;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.icao.DataGroupHash;
import org.bouncycastle.asn1.icao.ICAOObjectIdentifiers;
import org.bouncycastle.asn1.icao.LDSSecurityObject;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.jcajce.JcaSignerInfoGeneratorBuilder;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.ContentSigner;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.operator.jcajce.JcaDigestCalculatorProviderBuilder;

/** A state that issues signers and documents without end, with Bouncy Castle. Thread-safe. */
@SuppressWarnings("JavaUtilDate") // Certificates have dates of that type.
final class SoakIssuer {
  private static final X500Name AUTHORITY = new X500Name("C=UT,CN=Soak CSCA");
  private static final long YEAR_MILLIS = Duration.ofDays(365).toMillis();
  private static final int ZONE_LENGTH = 88;

  private final Provider provider = new BouncyCastleProvider();
  private final KeyPair authorityKeys;
  private final KeyPair signerKeys;

  SoakIssuer() throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", provider);
    generator.initialize(256);
    authorityKeys = generator.generateKeyPair();
    signerKeys = generator.generateKeyPair();
  }

  byte[] csca() throws IOException {
    return certificate(AUTHORITY, 0, authorityKeys, YEAR_MILLIS).getEncoded();
  }

  X509CertificateHolder signer(int number, boolean expired) throws IOException {
    X500Name name = new X500Name("C=UT,CN=Signer " + number);
    return certificate(name, number + 1L, signerKeys, expired ? -YEAR_MILLIS : YEAR_MILLIS);
  }

  /** EF.SOD and the DG1 of a passport with this number. */
  Map<String, byte[]> document(X509CertificateHolder signer, int number) throws IOException {
    String zone =
        String.format(Locale.ROOT, "%-44s%-44d", "P<UTOSOAK<<TEST", number).replace(' ', '<');
    byte[] header = {0x61, ZONE_LENGTH + 3, 0x5F, 0x1F, ZONE_LENGTH};
    byte[] dg1 =
        org.bouncycastle.util.Arrays.concatenate(header, zone.getBytes(StandardCharsets.US_ASCII));
    try {
      DEROctetString hash = new DEROctetString(MessageDigest.getInstance("SHA-256").digest(dg1));
      LDSSecurityObject index =
          new LDSSecurityObject(
              new AlgorithmIdentifier(NISTObjectIdentifiers.id_sha256),
              // Bouncy Castle wants two groups, and an absent one does not count.
              new DataGroupHash[] {new DataGroupHash(1, hash), new DataGroupHash(2, hash)});
      CMSSignedDataGenerator cms = new CMSSignedDataGenerator();
      cms.addCertificate(signer);
      cms.addSignerInfoGenerator(
          new JcaSignerInfoGeneratorBuilder(new JcaDigestCalculatorProviderBuilder().build())
              .build(signing(signerKeys), signer));
      CMSProcessableByteArray content =
          new CMSProcessableByteArray(
              ICAOObjectIdentifiers.id_icao_ldsSecurityObject, index.getEncoded());
      return Map.of("sod", cms.generate(content, true).getEncoded(), "dg1", dg1);
    } catch (CMSException | GeneralSecurityException | OperatorCreationException e) {
      throw new IOException("cannot sign a document", e);
    }
  }

  private X509CertificateHolder certificate(X500Name name, long serial, KeyPair keys, long life)
      throws IOException {
    long today = Vectors.day().getTime();
    try {
      return new JcaX509v3CertificateBuilder(
              AUTHORITY,
              BigInteger.valueOf(serial + 1),
              new Date(today - 2 * YEAR_MILLIS),
              new Date(today + life),
              name,
              keys.getPublic())
          .build(signing(authorityKeys));
    } catch (OperatorCreationException e) {
      throw new IOException("cannot sign a certificate", e);
    }
  }

  private ContentSigner signing(KeyPair keys) throws OperatorCreationException {
    return new JcaContentSignerBuilder("SHA256withECDSA")
        .setProvider(provider)
        .build(keys.getPrivate());
  }
}
