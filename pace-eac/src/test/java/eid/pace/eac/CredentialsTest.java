package eid.pace.eac;

import static eid.pace.eac.Fixtures.HEX;
import static eid.pace.eac.Fixtures.flipped;
import static eid.pace.eac.Fixtures.refused;
import static eid.pace.eac.SavedFilesTest.pem;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import eid.pace.eac.EacException.Reason;
import eid.pace.peers.CvHolder;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.List;
import java.util.Map;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.teletrust.TeleTrusTNamedCurves;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CredentialsTest {
  private static final byte[] MESSAGE = new byte[72];

  /** Text format, with the implicit tags that OpenPACE's cvc-create writes. */
  private static final byte[] DESCRIPTION =
      HEX.parseHex("301A060A04007F00070301030101" + "81024456" + "830453686F70" + "85024F4B");

  private static Pki pki;

  @BeforeAll
  static void issue() throws GeneralSecurityException {
    pki = new Pki();
  }

  private static TerminalSigner signer(CvHolder holder) throws EacException {
    return TerminalSigners.fromPkcs8(holder.privateKey().getEncoded());
  }

  /** The JDK signs, or our signer does; the peers' provider has signed the chain. */
  @ParameterizedTest
  @EnumSource(SignatureAlgorithm.class)
  void bothSignersServeEveryAlgorithm(SignatureAlgorithm algorithm) throws Exception {
    byte[] oid = algorithm.oid();
    int arc = oid[oid.length - 1];
    boolean isEcdsa = algorithm.name().startsWith("ECDSA");
    CvHolder holder =
        isEcdsa ? CvHolder.ecdsa("UTCVCA00001", arc, "P-256") : CvHolder.rsa("UTCVCA00001", arc);
    CvHolder terminal =
        isEcdsa ? CvHolder.ecdsa("UTSHOP00001", arc, "P-256") : CvHolder.rsa("UTSHOP00001", arc);
    CvHolder verifier =
        isEcdsa ? CvHolder.ecdsa("UTDV00001", 3, "P-256") : CvHolder.rsa("UTDV00001", 2);
    CertificateChain chain = new Pki(holder, verifier, terminal).chain();
    assertEquals(algorithm, chain.last().keyAlgorithm());
    PrivateKey jdkKey =
        KeyFactory.getInstance(isEcdsa ? "EC" : "RSA")
            .generatePrivate(new PKCS8EncodedKeySpec(terminal.privateKey().getEncoded()));
    for (TerminalSigner signer :
        List.of(signer(terminal), TerminalSigners.fromPrivateKey(jdkKey))) {
      assertEquals(isEcdsa ? 64 : 160, TerminalCredentials.of(chain, signer).sign(MESSAGE).length);
    }
  }

  @Test
  void readsAKeyInEachFormThatOpensslWrites() throws Exception {
    byte[] pkcs8 = pki.terminal.privateKey().getEncoded();
    byte[] sec1 = PrivateKeyInfo.getInstance(pkcs8).getPrivateKey().getOctets();
    byte[] expected = TerminalCredentials.of(pki.chain(), signer(pki.terminal)).sign(MESSAGE);
    for (byte[] file :
        List.of(
            sec1,
            ("\uFEFF" + pem("PRIVATE KEY", pkcs8).replace("\n", "\r\n")).getBytes(UTF_16LE),
            (pem("EC PARAMETERS", TeleTrusTNamedCurves.getByName(Pki.CURVE).getEncoded())
                    + pem("EC PRIVATE KEY", sec1))
                .getBytes(UTF_8))) {
      assertArrayEquals(
          expected,
          TerminalCredentials.of(pki.chain(), TerminalSigners.fromPkcs8(file)).sign(MESSAGE));
    }
    CvHolder rsa = CvHolder.rsa("UTSHOP00001", 2);
    byte[] pkcs1 =
        PrivateKeyInfo.getInstance(rsa.privateKey().getEncoded()).getPrivateKey().getOctets();
    assertArrayEquals(
        signer(rsa).sign(SignatureAlgorithm.RSA_PKCS1_SHA256, MESSAGE),
        TerminalSigners.fromPkcs8(pkcs1).sign(SignatureAlgorithm.RSA_PKCS1_SHA256, MESSAGE));
  }

  @Test
  void namesWhatIsWrongWithAKeyFile() throws Exception {
    Map.of(
            HEX.parseHex("3009300306012A04020000"),
            "encrypted",
            "Proc-Type: 4,ENCRYPTED".getBytes(UTF_8),
            "encrypted",
            pki.terminalCertificate,
            "7F21 in place of 30",
            DESCRIPTION,
            "none of the forms",
            HEX.parseHex("3006020101040101"),
            "does not name its curve",
            KeyPairGenerator.getInstance("Ed25519").generateKeyPair().getPrivate().getEncoded(),
            "neither an RSA nor")
        .forEach(
            (file, words) ->
                refused(Reason.MALFORMED, words, () -> TerminalSigners.fromPkcs8(file)));
  }

  @Test
  void refusesAnotherKey() throws Exception {
    for (TerminalSigner signer :
        List.<TerminalSigner>of(
            signer(pki.verifier),
            signer(CvHolder.ecdsa("UTSHOP00001", 3, "P-384")),
            signer(CvHolder.rsa("UTSHOP00001", 2)),
            (algorithm, message) -> new byte[0],
            (algorithm, message) -> null)) {
      refused(Reason.WRONG_KEY, "UTSHOP00001", () -> TerminalCredentials.of(pki.chain(), signer));
    }
  }

  @Test
  void keepsTheCauseWhenTheSignerFails() {
    IOException offline = new IOException("the HSM is offline");
    TerminalSigner signer =
        (algorithm, message) -> {
          throw offline;
        };
    assertSame(
        offline,
        refused(Reason.SIGNER_FAILED, "offline", () -> TerminalCredentials.of(pki.chain(), signer))
            .getCause());
  }

  @Test
  void hashesTheDescriptionAsTheIssuerDoes() throws Exception {
    CvHolder terminal = CvHolder.ecdsa("UTSHOP00001", 5, Pki.CURVE);
    byte[] hash = MessageDigest.getInstance("SHA-256").digest(DESCRIPTION);
    TerminalCredentials credentials =
        TerminalCredentials.of(
            pki.chainTo(pki.verifier.certify(terminal).extension(1, hash).sign()),
            signer(terminal));
    CertificateDescription description = CertificateDescription.parse(DESCRIPTION);
    assertEquals("Shop", credentials.withDescription(description).description().subjectName());
    assertNull(description.subjectUrl());
    refused(
        Reason.WRONG_DESCRIPTION,
        "another description",
        () -> credentials.withDescription(CertificateDescription.parse(flipped(DESCRIPTION, -1))));
    refused(
        Reason.WRONG_DESCRIPTION,
        "no description",
        () -> pki.chain().checkDescription(description));
  }

  @Test
  void refusesASectorKeyThatTheCertificateDoesNotName() throws Exception {
    TerminalCredentials credentials = TerminalCredentials.of(pki.chain(), signer(pki.terminal));
    refused(
        Reason.WRONG_SECTOR_KEY,
        "does not name",
        () -> credentials.withSectorKey(HEX.parseHex("7F490306012A")));
    refused(Reason.MALFORMED, "no sector key", () -> credentials.withSectorKey(DESCRIPTION));
  }
}
