package eid.pace.system;

import static eid.pace.internal.iso7816.TlvWriter.append;
import static eid.pace.internal.iso7816.TlvWriter.encode;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.document.TrustStore;
import eid.pace.document.Verdict;
import eid.pace.eac.CertificateChain;
import eid.pace.eac.CvCertificate;
import eid.pace.eac.EacException;
import eid.pace.eac.EidReader;
import eid.pace.eac.EidRequest;
import eid.pace.eac.EidResult;
import eid.pace.eac.Right;
import eid.pace.eac.TerminalCredentials;
import eid.pace.eac.TerminalSigners;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.util.Bytes;
import eid.pace.peers.CvHolder;
import eid.pace.provider.DomainParameters;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.spec.ECGenParameterSpec;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.X509v3CertificateBuilder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoGeneratorBuilder;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A whole read of the eID application, with OpenPACE as the chip. In every run, both compressed
 * keys come from a value with a leading zero: the chip's in PACE, and ours in Chip Authentication.
 */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OpenPaceEacTest {
  private static final HexFormat HEX = HexFormat.of();
  private static final String BSI = "04007F0007";
  private static final String ROOT = "UTCVCA00001";
  private static final Date NOW = Date.from(Instant.parse("2027-01-01T00:00:00Z"));

  @TempDir private static Path folder;

  private static KeyPair documentSigner;
  private static X509CertificateHolder csca;
  private static X509CertificateHolder signerCertificate;

  @BeforeAll
  static void compileTheAdapterAndFoundAState() throws Exception {
    Program.Result headers =
        Program.of("gcc", "-E", "-include", "eac/ca.h", "-xc", "/dev/null").probe();
    Project.require(headers.status() == 0, "It needs gcc and libeac-dev: " + headers.err());
    Path source = Project.ROOT.resolve("testing/system/src/test/c/openpace_chip.c");
    Program.of(
            "gcc",
            "-std=c11",
            "-Wall",
            "-Werror",
            source,
            "-leac",
            "-lcrypto",
            "-o",
            folder.resolve("chip"))
        .run()
        .output();

    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
    generator.initialize(new ECGenParameterSpec("secp256r1"));
    KeyPair state = generator.generateKeyPair();
    documentSigner = generator.generateKeyPair();
    csca = certificate("CSCA", state, state);
    signerCertificate = certificate("Signer", documentSigner, state);
  }

  /** The cipher and the algorithm are the last arcs of their OIDs. */
  @ParameterizedTest
  @CsvSource({
    "13, 2, brainpoolP256r1, 3",
    "13, 1, brainpoolP224r1, 2",
    "12, 3, P-256, 1",
    "16, 4, brainpoolP384r1, 4",
    "18, 4, brainpoolP512r1, 5",
    "0, 1, RSA, 1",
    "0, 2, RSA, 3",
    "0, 3, RSA, 5",
    "0, 4, RSA, 6",
    "2, 2, RSA, 2",
    "13, 2, RSA, 4"
  })
  void readsAGenuineCard(int groupId, int cipher, String keys, int algorithm) throws Exception {
    Terminal terminal = new Terminal(keys, algorithm);
    EidResult result = read(groupId, cipher, terminal, terminal.root);
    assertEquals(Verdict.GENUINE, result.verdict(), result.verification().checks().toString());
    assertEquals(OpenPaceChip.FAMILY_NAME, result.familyName().get());
  }

  @Test
  void isRefusedUnderAnotherRootOfTheSameName() throws Exception {
    byte[] otherRoot = new Terminal("P-256", 3).root;
    EacException e =
        assertThrows(EacException.class, () -> read(13, 2, new Terminal("P-256", 3), otherRoot));
    assertEquals(EacException.Reason.CERTIFICATE_REFUSED, e.reason());
  }

  private static EidResult read(int groupId, int cipher, Terminal terminal, byte[] root)
      throws Exception {
    DomainParameters group = DomainParameters.standardized(groupId);
    int kind = group.isEllipticCurve() ? 2 : 1;
    byte[] parameters = HEX.parseHex("300C0607%s01020201%02X".formatted(BSI, groupId));
    byte[] infos =
        HEX.parseHex(
            "300D0608%s020202020102".formatted(BSI)
                + "3012060A%s020203%02X%02X020102020101".formatted(BSI, kind, cipher)
                + "3012060A%s020204%02X%02X0201020201%02X".formatted(BSI, kind, cipher, groupId)
                + "301C0609%s020203%02X%s020101".formatted(BSI, kind, HEX.formatHex(parameters)));
    try (OpenPaceChip chip =
        new OpenPaceChip(folder.resolve("chip"), encode(Tlv.SET, infos), group, cipher > 1)) {
      BigInteger secret = BigInteger.ONE;
      while (!chip.startsWithZero(publicKey(group, secret))) {
        secret = secret.add(BigInteger.ONE);
      }
      byte[] key = chip.newStaticKey(publicKey(group, secret));
      byte[] bits =
          group.isEllipticCurve() ? key : new ASN1Integer(new BigInteger(1, key)).getEncoded();
      byte[] keyInfo = append(parameters, Tlv.BIT_STRING, Bytes.concat(new byte[1], bits));
      byte[] entry =
          append(HEX.parseHex("0609%s020201%02X".formatted(BSI, kind)), Tlv.SEQUENCE, keyInfo);
      entry = append(entry, Tlv.INTEGER, new byte[] {1});
      chip.personalize(signed(encode(Tlv.SET, append(infos, Tlv.SEQUENCE, entry))), root, ROOT);

      EidResult result =
          new EidReader(
                  TrustStore.builder().add("csca", csca.getEncoded()).build(), terminal.credentials)
              .withTerminal(
                  startingWith(BigIntegers.asUnsignedByteArray(group.order().length, secret)))
              .withTime(NOW)
              .read(
                  chip,
                  Password.pin(OpenPaceChip.PIN.toCharArray()),
                  EidRequest.of(Right.FAMILY_NAME));
      assertTrue(chip.startsWithZero(chip.paceKey) && chip.startsWithZero(chip.terminalKey));
      return result;
    }
  }

  /** The first key that a read draws is that of Chip Authentication. */
  private static PaceTerminal startingWith(byte[] firstKey) {
    ByteBuffer fixed = ByteBuffer.wrap(firstKey);
    Random rest = new Random(1);
    return new PaceTerminal(
        out -> {
          if (fixed.hasRemaining()) {
            fixed.get(out);
          } else {
            rest.nextBytes(out);
          }
        });
  }

  private static byte[] publicKey(DomainParameters group, BigInteger secret) {
    return group.isEllipticCurve()
        ? ECNamedCurveTable.getByName(group.name()).getG().multiply(secret).getEncoded(false)
        : BigIntegers.asUnsignedByteArray(
            new BigInteger(1, group.generator()).modPow(secret, new BigInteger(1, group.prime())));
  }

  private static byte[] signed(byte[] securityInfos) throws Exception {
    CMSSignedDataGenerator generator = new CMSSignedDataGenerator();
    generator.addCertificate(signerCertificate);
    generator.addSignerInfoGenerator(
        new JcaSimpleSignerInfoGeneratorBuilder()
            .build(
                "SHA256withECDSA",
                documentSigner.getPrivate(),
                new JcaX509CertificateConverter().getCertificate(signerCertificate)));
    ASN1ObjectIdentifier type = new ASN1ObjectIdentifier("0.4.0.127.0.7.3.2.1");
    return generator
        .generate(new CMSProcessableByteArray(type, securityInfos), true)
        .getEncoded("DER");
  }

  private static X509CertificateHolder certificate(String name, KeyPair subject, KeyPair issuer)
      throws Exception {
    X509v3CertificateBuilder builder =
        new JcaX509v3CertificateBuilder(
            new X500Name("C=UT,CN=CSCA"),
            BigInteger.valueOf(name.length()),
            new Date(0),
            new Date(2 * NOW.getTime()),
            new X500Name("C=UT,CN=" + name),
            subject.getPublic());
    builder.addExtension(Extension.basicConstraints, true, new BasicConstraints(subject == issuer));
    return builder.build(new JcaContentSignerBuilder("SHA256withECDSA").build(issuer.getPrivate()));
  }

  /** A new chain with one algorithm throughout. */
  private static final class Terminal {
    final byte[] root;
    final TerminalCredentials credentials;

    Terminal(String keys, int algorithm) throws Exception {
      List<CvHolder> holders = new ArrayList<>();
      for (String name : List.of(ROOT, "UTDV00001", "UTSHOP00001")) {
        holders.add(
            keys.equals("RSA")
                ? CvHolder.rsa(name, algorithm)
                : CvHolder.ecdsa(name, algorithm, keys));
      }
      root = holders.get(0).certify(holders.get(0)).rights("C000001000").sign();
      byte[] verifier = holders.get(0).certify(holders.get(1)).rights("8000001000").sign();
      byte[] terminal = holders.get(1).certify(holders.get(2)).rights("0000001000").sign();
      credentials =
          TerminalCredentials.of(
              CertificateChain.of(
                  CvCertificate.parseAll(Bytes.concat(root, Bytes.concat(verifier, terminal)))),
              TerminalSigners.fromPkcs8(holders.get(2).privateKey().getEncoded()));
    }
  }
}
