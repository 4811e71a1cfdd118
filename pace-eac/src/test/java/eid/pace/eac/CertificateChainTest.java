package eid.pace.eac;

import static eid.pace.eac.Fixtures.flipped;
import static eid.pace.eac.Fixtures.noonOf;
import static eid.pace.eac.Fixtures.parse;
import static eid.pace.eac.Fixtures.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import eid.pace.eac.EacException.Reason;
import eid.pace.peers.CvHolder;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CertificateChainTest {
  private static Pki pki;

  @BeforeAll
  static void issue() throws GeneralSecurityException {
    pki = new Pki();
  }

  @Test
  void grantsOnlyWhatEveryCertificateHas() throws IOException {
    assertEquals(
        Rights.of(
            Right.AGE_VERIFICATION,
            Right.PSEUDONYM,
            Right.DOCUMENT_TYPE,
            Right.GIVEN_NAMES,
            Right.FAMILY_NAME),
        pki.chain().effectiveRights());
  }

  @Test
  void verifiesEachCertificateWithItsIssuersAlgorithmAndCurve() throws Exception {
    CvHolder old = CvHolder.rsa("UTCVCA00000", 4);
    Pki mixed =
        new Pki(
            CvHolder.ecdsa("UTCVCA00001", 5, "P-521"),
            CvHolder.ecdsa("UTDV00001", 1, "P-521"),
            CvHolder.ecdsa("UTSHOP00001", 4, "P-521"));
    byte[] link = old.certify(mixed.root).rights("C000001F07").valid("200101", "230101").sign();
    byte[] oldRoot = old.certify(old).rights("C000000000").valid("100101", "210101").sign();
    CertificateChain chain =
        CertificateChain.of(
            parse(
                mixed.rootCertificate,
                mixed.terminalCertificate,
                link,
                mixed.verifierCertificate,
                oldRoot,
                link));
    assertEquals(
        parse(oldRoot, link, mixed.verifierCertificate, mixed.terminalCertificate),
        chain.certificates());
    // Expired links count, and the old root's rights do not.
    chain.checkValidAt(noonOf("2027-01-01"));
    assertEquals(pki.chain().effectiveRights(), chain.effectiveRights());
  }

  @Test
  void aLinkMayInheritItsCurveButAFirstCertificateCannot() throws Exception {
    CvHolder next = Pki.ecdsa("UTCVCA00002");
    CvCertificate link =
        CvCertificate.parse(pki.root.certify(next).rights("C000000001").withoutCurve().sign());
    assertEquals(
        2, CertificateChain.endingIn(link, parse(pki.rootCertificate)).certificates().size());
    refused(Reason.BROKEN_CHAIN, "no curve", () -> CertificateChain.endingIn(link, List.of()));
  }

  @Test
  void bothEndsOfTheValidityCountInGmt() throws Exception {
    CertificateChain chain =
        pki.chainTo(pki.verifier.certify(pki.terminal).valid("280229", "281231").sign());
    chain.checkValidAt(Date.from(Instant.parse("2028-02-29T00:00:00Z")));
    chain.checkValidAt(Date.from(Instant.parse("2028-12-31T23:59:59Z")));
    refused(
        Reason.NOT_YET_VALID,
        "UTSHOP00001 is valid only from 2028-02-29",
        () -> chain.checkValidAt(Date.from(Instant.parse("2028-02-28T23:59:59Z"))));
    refused(
        Reason.EXPIRED,
        "last day was 2028-12-31",
        () -> chain.checkValidAt(Date.from(Instant.parse("2029-01-01T00:00:00Z"))));
  }

  @Test
  void refusesAnExpiredVerifierBetweenValidCertificates() throws Exception {
    byte[] expired =
        pki.root.certify(pki.verifier).rights("4000000001").valid("250101", "260630").sign();
    CertificateChain chain =
        CertificateChain.of(parse(pki.rootCertificate, expired, pki.terminalCertificate));
    refused(Reason.EXPIRED, "UTDV00001", () -> chain.checkValidAt(noonOf("2026-07-01")));
  }

  @Test
  void refusesEachWrongSignature() {
    byte[][] good = {pki.rootCertificate, pki.verifierCertificate, pki.terminalCertificate};
    for (int i = 0; i < good.length; i++) {
      byte[][] chain = good.clone();
      chain[i] = flipped(chain[i], -1);
      refused(Reason.BROKEN_CHAIN, "its signature is not", () -> CertificateChain.of(parse(chain)));
    }
  }

  @Test
  void namesTheCertificateThatIsMissing() {
    refused(
        Reason.BROKEN_CHAIN,
        "issuer UTDV00001 is not among",
        () -> CertificateChain.of(parse(pki.rootCertificate, pki.terminalCertificate)));
    refused(
        Reason.BROKEN_CHAIN,
        "issuer UTCVCA00001 is not among",
        () -> CertificateChain.of(parse(pki.verifierCertificate, pki.terminalCertificate)));
    refused(Reason.BROKEN_CHAIN, "none of", () -> CertificateChain.of(parse(pki.rootCertificate)));
  }

  @Test
  void refusesRolesOutOfOrder() throws Exception {
    byte[] skipsVerifier = pki.root.certify(pki.terminal).sign();
    refused(Reason.BROKEN_CHAIN, "may not issue", () -> pki.chainTo(skipsVerifier));
    List<CvCertificate> all = pki.chain().certificates();
    for (byte[] usurper :
        List.of(
            pki.terminal.certify(Pki.ecdsa("UTSHOP00002")).sign(),
            pki.terminal.certify(Pki.ecdsa("UTDV00002")).rights("4000000001").sign(),
            pki.verifier.certify(Pki.ecdsa("UTDV00002")).rights("8000000001").sign(),
            pki.verifier.certify(Pki.ecdsa("UTCVCA00002")).rights("C000000001").sign())) {
      refused(
          Reason.BROKEN_CHAIN,
          "may not issue",
          () -> CertificateChain.endingIn(CvCertificate.parse(usurper), all));
    }
    byte[] selfMade = pki.terminal.certify(pki.terminal).sign();
    refused(Reason.BROKEN_CHAIN, "UTSHOP00001", () -> pki.chainTo(selfMade));
  }

  @Test
  void refusesAChangeOfType() throws Exception {
    byte[] inspection = pki.verifier.certify(pki.terminal).rights("03").sign();
    refused(Reason.BROKEN_CHAIN, "inspection system", () -> pki.chainTo(inspection));
  }

  @Test
  void aRootOfAnotherTypeGrantsNothing() throws Exception {
    byte[] root = pki.root.certify(pki.root).rights("C3").sign();
    assertEquals(
        Rights.none(TerminalType.AUTHENTICATION_TERMINAL),
        CertificateChain.of(parse(root, pki.verifierCertificate, pki.terminalCertificate))
            .effectiveRights());
  }

  @Test
  void doesNotGuessBetweenCertificates() throws Exception {
    List<CvCertificate> twoTerminals = new ArrayList<>(pki.chain().certificates());
    List<CvCertificate> twoVerifiers = new ArrayList<>(twoTerminals);
    twoTerminals.addAll(parse(pki.verifier.certify(Pki.ecdsa("UTSHOP00002")).sign()));
    refused(Reason.BROKEN_CHAIN, "UTSHOP00002", () -> CertificateChain.of(twoTerminals));
    twoVerifiers.addAll(
        parse(pki.root.certify(Pki.ecdsa("UTDV00001")).rights("4000000001").sign()));
    refused(Reason.BROKEN_CHAIN, "two different", () -> CertificateChain.of(twoVerifiers));
  }

  @Test
  void aForgedLinkDoesNotStandInForTheRootWithItsName() throws Exception {
    Pki forged = new Pki();
    byte[] link = Pki.ecdsa("UTCVCA00000").certify(forged.root).rights("C000001F07").sign();
    List<CvCertificate> certificates =
        parse(pki.rootCertificate, link, forged.verifierCertificate, forged.terminalCertificate);
    refused(Reason.BROKEN_CHAIN, "different keys", () -> CertificateChain.of(certificates));
    Collections.reverse(certificates);
    refused(Reason.BROKEN_CHAIN, "different keys", () -> CertificateChain.of(certificates));
  }

  @Test
  void endsOnLinksThatFormACircleAndOnTooMany() throws Exception {
    CvHolder other = Pki.ecdsa("UTCVCA00002");
    List<CvCertificate> circle =
        parse(
            pki.root.certify(other).rights("C000000001").sign(),
            other.certify(pki.root).rights("C000000001").sign());
    assertEquals(2, CertificateChain.endingIn(circle.get(0), circle).certificates().size());
    refused(
        Reason.MALFORMED,
        "more than 256",
        () -> CertificateChain.of(Collections.nCopies(257, circle.get(0))));
  }

  @ParameterizedTest
  @CsvSource({
    "260230, no day 2026-02-30",
    "261301, no day",
    "260100, no day",
    "26010A, no digit",
    "2601011, six digits"
  })
  void refusesAnImpossibleDate(String day, String words) throws Exception {
    byte[] certificate = pki.verifier.certify(pki.terminal).valid(day, "301231").sign();
    refused(Reason.MALFORMED, words, () -> CvCertificate.parse(certificate));
  }

  @Test
  void refusesNamesThatWouldDisturbATerminal() throws Exception {
    byte[] certificate = pki.verifier.certify(Pki.ecdsa("UT\u001B[2J00001")).sign();
    refused(Reason.MALFORMED, "control character", () -> CvCertificate.parse(certificate));
  }

  @Test
  void skipsAnUnknownExtensionAndRefusesARepeatedOne() throws Exception {
    byte[] hash = {1, 2, 3};
    CvHolder.Draft draft =
        pki.verifier.certify(pki.terminal).extension(9, new byte[4]).extension(1, hash);
    assertArrayEquals(hash, pki.chainTo(draft.sign()).last().descriptionHash());
    byte[] twice = draft.extension(1, hash).sign();
    refused(Reason.MALFORMED, "twice", () -> CvCertificate.parse(twice));
  }
}
