package eid.pace.document;

import static eid.pace.document.Party.der;
import static eid.pace.document.Party.unchecked;
import static java.nio.charset.StandardCharsets.US_ASCII;

import eid.pace.document.internal.verify.Evidence;
import eid.pace.document.internal.verify.Verifier;
import eid.pace.internal.iso7816.TlvWriter;
import java.security.KeyPair;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1EncodableVector;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DLSequence;
import org.bouncycastle.asn1.DLSet;
import org.bouncycastle.asn1.icao.DataGroupHash;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.operator.DefaultDigestAlgorithmIdentifierFinder;

/** The files of a fictional document, under a signer of the test's choice. */
final class Specimen {
  static final String SOD_TYPE = "2.23.136.1.1.1";
  static final String PROTOCOLS = "0.4.0.127.0.7.2.2.";
  static final TrustStore TRUST = trusting(Party.CSCA.certificate());
  static final byte[] CHALLENGE = {1, 2, 3, 4, 5, 6, 7, 8};

  private final Map<Integer, byte[]> groups = new TreeMap<>();
  private Party signer = Party.SIGNER;
  private String hash = "SHA-256";

  Specimen() {
    state("UTO", "350101");
  }

  static TrustStore trusting(byte[]... sources) {
    TrustStore.Builder builder = TrustStore.builder();
    for (int i = 0; i < sources.length; i++) {
      String name = "source " + i;
      byte[] source = sources[i];
      unchecked(() -> builder.add(name, source));
    }
    return builder.build();
  }

  static Verification verify(Evidence.Builder evidence) {
    return verify(evidence, TRUST);
  }

  static Verification verify(Evidence.Builder evidence, TrustStore trust) {
    return new Verification(
        Verifier.verify(evidence.build(), trust.trust(), Published.DAY.getTime()));
  }

  /** A SecurityInfo. Its fields are numbers or ASN.1 values. */
  static ASN1Encodable info(String oid, Object... fields) {
    ASN1EncodableVector all = new ASN1EncodableVector();
    all.add(new ASN1ObjectIdentifier(oid));
    for (Object field : fields) {
      all.add(
          field instanceof Integer number
              ? new ASN1Integer(number.longValue())
              : (ASN1Encodable) field);
    }
    return new DLSequence(all);
  }

  static SubjectPublicKeyInfo keyInfo(KeyPair keys) {
    return SubjectPublicKeyInfo.getInstance(keys.getPublic().getEncoded());
  }

  /** In the order given, which DER would change. */
  static byte[] infos(ASN1Encodable... infos) {
    return der(new DLSet(infos));
  }

  static byte[] cardSecurity(Party signer, ASN1Encodable... infos) {
    return signer.signedData("0.4.0.127.0.7.3.2.1", infos(infos), ASN1Encoding.DER);
  }

  Specimen state(String code, String expiry) {
    String zone =
        ("P<" + code + "SPECIMEN<<SAMPLE" + "<".repeat(23))
            + ("X000000000UTO8001014F" + expiry + "0" + "<".repeat(14) + "00");
    return group(1, TlvWriter.encode(0x61, TlvWriter.encode(0x5F1F, zone.getBytes(US_ASCII))));
  }

  Specimen group(int number, byte[] file) {
    groups.put(number, file);
    return this;
  }

  Specimen dg14(ASN1Encodable... infos) {
    return group(14, TlvWriter.encode(0x6E, infos(infos)));
  }

  Specimen dg15(KeyPair keys) {
    return group(15, TlvWriter.encode(0x6F, keys.getPublic().getEncoded()));
  }

  Specimen signedBy(Party party) {
    signer = party;
    return this;
  }

  Specimen hashedWith(String function) {
    hash = function;
    return this;
  }

  /** The content that EF.SOD signs. */
  byte[] hashList() {
    ASN1EncodableVector hashes = new ASN1EncodableVector();
    groups.forEach(
        (number, file) -> {
          byte[] value = unchecked(() -> MessageDigest.getInstance(hash).digest(file));
          hashes.add(new DataGroupHash(number, new DEROctetString(value)));
        });
    ASN1Encodable[] fields = {
      new ASN1Integer(0),
      new DefaultDigestAlgorithmIdentifierFinder().find(hash),
      new DLSequence(hashes)
    };
    return der(new DLSequence(fields));
  }

  byte[] sod() {
    return TlvWriter.encode(0x77, signer.signedData(SOD_TYPE, hashList(), ASN1Encoding.DER));
  }

  /** All files but the named groups, as from a chip. */
  Evidence.Builder read(Integer... leftOut) {
    Evidence.Builder evidence = Evidence.builder(Evidence.Origin.CHIP).sod(sod());
    groups.forEach(
        (number, file) -> {
          if (!List.of(leftOut).contains(number)) {
            evidence.dataGroup(number, file);
          }
        });
    return evidence;
  }

  Map<String, byte[]> files() {
    Map<String, byte[]> files = new TreeMap<>(Map.of("ef_sod", sod()));
    groups.forEach((number, file) -> files.put("dg" + number, file));
    return files;
  }
}
