package eid.pace.document;

import static eid.pace.document.Outcomes.assertMentions;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.document.internal.pki.Ber;
import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.SignedContent;
import eid.pace.document.internal.trust.Anchors;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.bouncycastle.cert.X509CertificateHolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real master lists, links, CRLs and extracts of the ICAO PKD give their published results. */
class PublishedTrustTest {
  private static final String GERMAN_LIST = "trust/de-masterlist.ml";
  private static final String GERMAN_CSCA = "trust/de-csca.cer";
  private static final String FINGERPRINT =
      "2084aed7a991b3158e63ad750d3dc38bc6c9dcf5958f28d1162f49884e91ada8";

  private static List<TrustEntry> underGermanList(String name) throws IOException {
    return Published.sources(name, GERMAN_LIST, GERMAN_CSCA).build().entries().stream()
        .filter(entry -> entry.source().contains(name))
        .toList();
  }

  private static List<Certificate> germanCertificates() throws Exception {
    byte[] list = Files.readAllBytes(Published.path(GERMAN_LIST));
    List<Certificate> certificates = new ArrayList<>();
    for (Ber entry :
        Ber.first(SignedContent.parse(Ber.first(list)).content()).child(1).children(600)) {
      certificates.add(Certificate.parse(entry));
    }
    return certificates;
  }

  @Test
  void theGermanListCountsUnderItsAuthorityOrItsPin() throws IOException {
    assertEquals(588, Published.germanList().authorityCount());
    assertEquals(List.of(), Published.germanList().refused());
    TrustStore pinned = Published.sources(GERMAN_LIST).pin(FINGERPRINT).build();
    assertEquals(588, pinned.authorityCount());
    assertEquals(List.of(), pinned.refused());
  }

  @Test
  void aloneItShowsTheFingerprintToCompare() throws IOException {
    TrustStore alone = Published.sources(GERMAN_LIST).build();
    assertEquals(0, alone.authorityCount());
    assertMentions(FINGERPRINT, alone.refused().get(0).reason());
  }

  /** This builds every key, on each spelling of each curve, and runs every signature scheme. */
  @Test
  void everySignatureInTheGermanListVerifiesWhoseKeyIsThere() throws Exception {
    Anchors anchors = Published.germanList().trust().anchors();
    int[] selfSignedLinksOrphans = new int[3];
    Set<Object> keys = new HashSet<>();
    Set<String> countries = new TreeSet<>();
    for (Certificate certificate : germanCertificates()) {
      assertTrue(certificate.key().bits() >= 256);
      keys.add(new X509CertificateHolder(certificate.encoded()).getSubjectPublicKeyInfo());
      countries.add(certificate.subject().country());
      selfSignedLinksOrphans[
          certificate.isSignedBy(certificate)
              ? 0
              : anchors.issuersOf(certificate).isEmpty() ? 2 : 1]++;
    }
    assertArrayEquals(new int[] {375, 201, 12}, selfSignedLinksOrphans);
    assertEquals(377, keys.size());
    assertEquals(112, countries.size());
    countries.removeAll(List.of(Locale.getISOCountries()));
    assertEquals(Set.of("EU", "KS", "UN"), countries);
  }

  @Test
  void indonesianLinksCarryTrustFromTheOldestRoot() throws IOException {
    String[] links = {"trust/id-2020-10-csca-link.cer", "trust/id-2016-01-csca-link.cer"};
    assertEquals(0, Published.sources(links).build().authorityCount());
    TrustStore chained =
        Published.sources(links).add(Published.path("trust/id-2010-12-csca.cer").toFile()).build();
    assertEquals(3, chained.authorityCount());
    assertEquals(1, Published.sources("trust/id-2020-10-csca.cer").build().authorityCount());
  }

  @ParameterizedTest
  @CsvSource({
    "trust/de-2019.crl, 0 certificates, 2019-10-13",
    "trust/ee-2021.crl, 7 certificates, 2021-08-25"
  })
  void aRealCrlCounts(String name, String count, String due) throws IOException {
    TrustEntry crl = underGermanList(name).get(0);
    assertTrue(crl.accepted(), crl::toString);
    assertMentions(count, crl);
    assertMentions("due on " + due, crl);
  }

  @Test
  void theUtopianCrlNeedsTheLink() throws IOException {
    assertEquals(
        1, Published.sources("trust/ut.crl", "trust/ut-csca.cer").build().refused().size());
    TrustStore linked =
        Published.sources("trust/ut.crl", "trust/ut-link.cer", "trust/ut-csca.cer").build();
    assertEquals(List.of(), linked.refused());
    assertMentions("revokes 2 certificates", linked.entries());
  }

  @Test
  void anAlteredListIsRefused() throws IOException {
    TrustEntry list = underGermanList("trust/ch-masterlist-altered.ml").get(0);
    assertFalse(list.accepted());
    assertMentions("changed after it was signed", list);
  }

  @ParameterizedTest
  @CsvSource({
    "pkd/masterlists-2019.ldif, UA, lists 1 certificate.",
    "pkd/current-layout.ldif, EE, revokes 7 certificates"
  })
  void bothLayoutsOfThePkdLoad(String name, String country, String words) throws IOException {
    List<TrustEntry> entries = underGermanList(name);
    assertEquals(List.of("CH", country), entries.stream().map(TrustEntry::country).toList());
    assertTrue(entries.stream().allMatch(TrustEntry::accepted), entries::toString);
    assertMentions("lists 7 certificates", entries.get(0));
    assertMentions(words, entries.get(1));
  }

  @Test
  void eachSignerOfThePkdGivesItsResult() throws IOException {
    Map<String, String> results = new TreeMap<>();
    for (TrustEntry signer : underGermanList("pkd/signers.ldif")) {
      String lastDay = signer.reason().replaceAll(".* to (.*)\\.", "$1");
      String result = lastDay.compareTo("2026-08-01") < 0 ? "expired" : "valid";
      results.put(
          signer.fingerprint(),
          signer.accepted()
              ? result
              : signer.reason().contains("not trusted") ? "no-anchor" : "" + signer);
    }
    Map<String, String> expected = new TreeMap<>();
    Files.readAllLines(Published.path("pkd/signers.tsv")).stream()
        .skip(1)
        .forEach(line -> expected.put(line.split("\t")[0], line.split("\t")[4]));
    assertEquals(40, expected.size());
    assertEquals(expected, results);
  }
}
