package eid.pace.document;

import static eid.pace.document.Outcomes.assertCause;
import static eid.pace.document.Outcomes.assertVerdict;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.document.internal.pki.Ber;
import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.GoodSignatures;
import eid.pace.document.internal.trust.Trust;
import eid.pace.document.internal.verify.Evidence;
import eid.pace.document.internal.verify.Verifier;
import eid.pace.internal.iso7816.BadDataException;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What was verified before saves work, and never changes a verdict. */
class RememberedSignersTest {
  private static final int CAPACITY = 1024;

  private final TrustStore trust = Specimen.trusting(Party.CSCA.certificate());

  @Test
  void checksValidityEveryTime() throws IOException {
    Party signer = Party.signer().valid("2020-01-01", "2030-01-01").issuedBy(Party.CSCA);
    Specimen document = new Specimen().signedBy(signer);
    for (String day : List.of("2026-01-01", "2031-01-01", "2026-01-02", "2019-01-01")) {
      assertEquals(
          day.startsWith("2026") ? Verdict.SIGNED_ONLY : Verdict.EXPIRED,
          SavedFiles.verify(document.files(), trust, Party.day(day)).verdict());
    }
  }

  @Test
  void checksTheCountryEveryTime() {
    assertVerdict(Verdict.SIGNED_ONLY, Specimen.verify(new Specimen().read(), trust));
    Evidence.Builder foreign = new Specimen().state("FRA", "301231").read();
    assertCause(Verdict.INVALID, "country", "FRA", Specimen.verify(foreign, trust));
  }

  @Test
  void checksRevocationEveryTimeAndSharesNothingBetweenStores() throws IOException {
    TrustStore.Builder sources = TrustStore.builder().add("csca", Party.CSCA.certificate());
    Evidence.Builder document = new Specimen().read();
    assertVerdict(Verdict.SIGNED_ONLY, Specimen.verify(document, sources.build()));
    TrustStore later = sources.add("crl", Party.CSCA.crl("2099-01-01", Party.SIGNER)).build();
    for (int i = 0; i < 2; i++) {
      assertCause(Verdict.INVALID, "revocation", "revoked", Specimen.verify(document, later));
    }
    assertVerdict(Verdict.UNKNOWN_ISSUER, Specimen.verify(document, Specimen.trusting()));
  }

  @Test
  void knowsASignerOnlyByItsWholeCertificate() throws BadDataException {
    byte[] encoded = Party.SIGNER.certificate().clone();
    assertEquals(1, trust.trust().issuersOf(parse(encoded)).size());
    encoded[encoded.length - 1] ^= 1;
    assertTrue(trust.trust().issuersOf(parse(encoded)).isEmpty());
  }

  /** A search makes a new list, so the same list shows that there was none. */
  @Test
  void forgetsTheSignerThatWasUsedLeastRecently() throws BadDataException {
    Trust store = trust.trust();
    Party.Draft draft = Party.signer();
    Certificate idle = parse(draft.issuedBy(Party.CSCA).certificate());
    Certificate busy = parse(Party.SIGNER.certificate());
    List<Certificate> ofIdle = store.issuersOf(idle);
    List<Certificate> ofBusy = store.issuersOf(busy);
    for (int i = 1; i < CAPACITY; i++) {
      store.issuersOf(parse(draft.serial(-i).issuedBy(Party.CSCA).certificate()));
      assertSame(ofBusy, store.issuersOf(busy));
    }
    List<Certificate> again = store.issuersOf(idle);
    assertNotSame(ofIdle, again);
    assertEquals(ofIdle, again);
  }

  @Test
  void aSignatureThatWasFoundGoodEarlyCoversNoChangedByte() {
    Specimen document = new Specimen();
    byte[] sod = document.sod();
    GoodSignatures early = new GoodSignatures();
    assertVerdict(Verdict.SIGNED_ONLY, verify(document.read().sod(sod), early));
    for (int i = 0; i < sod.length; i += 3) {
      byte[] changed = sod.clone();
      changed[i] ^= 1;
      Evidence.Builder evidence = Evidence.builder(Evidence.Origin.CHIP).sod(changed);
      assertEquals(
          verify(evidence, new GoodSignatures()).toString(), verify(evidence, early).toString());
    }
  }

  private Verification verify(Evidence.Builder evidence, GoodSignatures known) {
    return new Verification(
        Verifier.verifyKnowing(evidence.build(), trust.trust(), Published.DAY.getTime(), known));
  }

  private static Certificate parse(byte[] encoded) throws BadDataException {
    return Certificate.parse(Ber.first(encoded));
  }
}
