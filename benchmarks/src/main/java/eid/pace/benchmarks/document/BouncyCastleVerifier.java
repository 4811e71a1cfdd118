package eid.pace.benchmarks.document;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.Provider;
import java.security.cert.CertificateFactory;
import java.security.cert.X509CRL;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.ASN1Set;
import org.bouncycastle.asn1.ASN1TaggedObject;
import org.bouncycastle.asn1.icao.DataGroupHash;
import org.bouncycastle.asn1.icao.LDSSecurityObject;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.bouncycastle.asn1.x509.AuthorityKeyIdentifier;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.SubjectKeyIdentifier;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509ExtensionUtils;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.SignerInformation;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoVerifierBuilder;
import org.bouncycastle.operator.OperatorCreationException;

/**
 * Passive Authentication on Bouncy Castle's certificate factory and CMS. It finds an authority by
 * its key identifier, and builds an authority's key only when it is needed, and only once.
 */
@SuppressWarnings("JavaUtilDate") // Certificates have dates of that type.
final class BouncyCastleVerifier {
  private final Provider provider;
  private final CertificateFactory factory;
  private final Map<SubjectKeyIdentifier, X509Certificate> authorities = new HashMap<>();
  private final List<X509CRL> crls = new ArrayList<>();

  /** The content of a file whose signature and signer are good, and the authority behind them. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Signed(byte[] content, X509Certificate authority) {}

  BouncyCastleVerifier(Provider provider, byte[] csca) throws IOException {
    this.provider = provider;
    try {
      factory = CertificateFactory.getInstance("X.509", provider);
      trust(csca);
    } catch (GeneralSecurityException e) {
      throw refused(e);
    }
  }

  void addMasterList(byte[] list, Date at) throws IOException {
    ASN1Sequence content = ASN1Sequence.getInstance(open(list, at).content());
    try {
      for (ASN1Encodable entry : ASN1Set.getInstance(content.getObjectAt(1))) {
        trust(entry.toASN1Primitive().getEncoded());
      }
    } catch (GeneralSecurityException e) {
      throw refused(e);
    }
  }

  void addCrl(byte[] encoded) throws IOException {
    try {
      X509CRL crl = (X509CRL) factory.generateCRL(new ByteArrayInputStream(encoded));
      byte[] keyId = crl.getExtensionValue(Extension.authorityKeyIdentifier.getId());
      crl.verify(authority(keyId).getPublicKey(), provider);
      crls.add(crl);
    } catch (GeneralSecurityException e) {
      throw refused(e);
    }
  }

  /** Throws unless a trusted state signed these groups, and returns its country code. */
  String verify(byte[] sod, Map<Integer, byte[]> groups, Date at) throws IOException {
    ASN1TaggedObject file = (ASN1TaggedObject) ASN1Primitive.fromByteArray(sod);
    Signed signed = open(file.getExplicitBaseObject().getEncoded(), at);
    LDSSecurityObject index = LDSSecurityObject.getInstance(signed.content());
    int matching = 0;
    try {
      String function = index.getDigestAlgorithmIdentifier().getAlgorithm().getId();
      MessageDigest digest = MessageDigest.getInstance(function);
      for (DataGroupHash listed : index.getDatagroupHash()) {
        byte[] group = groups.get(listed.getDataGroupNumber());
        byte[] hash = listed.getDataGroupHashValue().getOctets();
        matching += group != null && MessageDigest.isEqual(hash, digest.digest(group)) ? 1 : 0;
      }
    } catch (GeneralSecurityException e) {
      throw refused(e);
    }
    if (matching != groups.size()) {
      throw new IOException("Bouncy Castle finds a changed data group");
    }
    X500Name name = X500Name.getInstance(signed.authority().getSubjectX500Principal().getEncoded());
    return name.getRDNs(BCStyle.C)[0].getFirst().getValue().toString();
  }

  void verifyCardSecurity(byte[] file, Date at) throws IOException {
    open(file, at);
  }

  private Signed open(byte[] encoded, Date at) throws IOException {
    try {
      CMSSignedData data = new CMSSignedData(encoded);
      SignerInformation signature = data.getSignerInfos().iterator().next();
      X509Certificate signer = signerOf(signature, data);
      if (!signature.verify(
          new JcaSimpleSignerInfoVerifierBuilder()
              .setProvider(provider)
              .build(signer.getPublicKey()))) {
        throw new IOException("Bouncy Castle finds a wrong signature");
      }
      X509Certificate authority =
          authority(signer.getExtensionValue(Extension.authorityKeyIdentifier.getId()));
      signer.verify(authority.getPublicKey(), provider);
      signer.checkValidity(at);
      authority.checkValidity(at);
      boolean usable = signer.getKeyUsage() == null || signer.getKeyUsage()[0];
      for (X509CRL crl : crls) {
        usable &= !crl.isRevoked(signer);
      }
      if (!usable) {
        throw new IOException("Bouncy Castle finds a signer that is revoked or may not sign");
      }
      return new Signed((byte[]) data.getSignedContent().getContent(), authority);
    } catch (CMSException | GeneralSecurityException | OperatorCreationException e) {
      throw refused(e);
    }
  }

  private X509Certificate signerOf(SignerInformation signature, CMSSignedData data)
      throws GeneralSecurityException, IOException {
    for (X509CertificateHolder embedded : data.getCertificates().getMatches(null)) {
      if (signature.getSID().match(embedded)) {
        return certificate(embedded.getEncoded());
      }
    }
    throw new IOException("Bouncy Castle finds no signer");
  }

  private X509Certificate authority(byte[] extension) throws IOException {
    AuthorityKeyIdentifier named =
        AuthorityKeyIdentifier.getInstance(JcaX509ExtensionUtils.parseExtensionValue(extension));
    X509Certificate authority =
        authorities.get(new SubjectKeyIdentifier(named.getKeyIdentifierOctets()));
    if (authority == null) {
      throw new IOException("Bouncy Castle finds no trusted authority");
    }
    return authority;
  }

  /** Of the certificates of one key, the one that is valid longest is kept. */
  private void trust(byte[] encoded) throws GeneralSecurityException, IOException {
    X509Certificate certificate = certificate(encoded);
    byte[] extension = certificate.getExtensionValue(Extension.subjectKeyIdentifier.getId());
    if (extension != null) {
      SubjectKeyIdentifier keyId =
          SubjectKeyIdentifier.getInstance(JcaX509ExtensionUtils.parseExtensionValue(extension));
      X509Certificate other = authorities.get(keyId);
      if (other == null || other.getNotAfter().before(certificate.getNotAfter())) {
        authorities.put(keyId, certificate);
      }
    }
  }

  private X509Certificate certificate(byte[] encoded) throws GeneralSecurityException {
    return (X509Certificate) factory.generateCertificate(new ByteArrayInputStream(encoded));
  }

  private static IOException refused(Exception cause) {
    return new IOException("Bouncy Castle refuses: " + cause, cause);
  }
}
