package examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardTransport;
import eid.pace.LinkLostException;
import eid.pace.PaceOptions;
import eid.pace.Password;
import eid.pace.document.Document;
import eid.pace.document.DocumentReader;
import eid.pace.document.Portrait;
import eid.pace.document.TrustStore;
import eid.pace.document.Verdict;
import eid.pace.sim.Forgery;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestCsca;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/**
 * The examples of the README and of docs/documents.md, and the signed ones of docs/simulator.md.
 */
class DocumentExamplesTest {
  private final List<String> welcomed = new ArrayList<>();
  private final SimulatedCard passport = SimulatedCard.builder(Profile.PASSPORT_CA).build();
  private final AtomicInteger taps = new AtomicInteger();

  @Test
  void fromATapToAVerdict() throws IOException {
    SimulatedCard card = SimulatedCard.builder(Profile.PASSPORT_CA).build();
    CardTransport transport = card::transmit; // or PcscTransport, IsoDepTransport, your own
    TrustStore trust = TrustStore.builder().add("test CSCA", TestCsca.certificate()).build();

    Document document = new DocumentReader(trust).read(transport, Password.can("123456"));
    if (document.verdict() == Verdict.GENUINE) {
      welcome(document.mrz().surname(), document.portrait());
    } else {
      document.verification().checks().forEach(System.out::println); // each says why
    }
    assertEquals(List.of("QUILLFEATHER"), welcomed);
  }

  @Test
  void choosingWhatToRead() throws IOException {
    TrustStore trust = trust();
    AtomicInteger bar = new AtomicInteger();
    AtomicBoolean cancelled = new AtomicBoolean();
    DocumentReader reader =
        new DocumentReader(trust)
            .withDataGroups(2, 11, 12)
            .withOptions(PaceOptions.defaults().withBacAllowed(true))
            .withProgress(percent -> bar.set(percent))
            .withCancellation(cancelled::get);
    SimulatedCard old = SimulatedCard.builder(Profile.PASSPORT_CA_BAC).build();
    assertEquals(Verdict.GENUINE, reader.read(old::transmit, Password.mrz(old.mrz())).verdict());
    assertEquals(100, bar.get());
  }

  @Test
  void inPlaceOfJmrtd() throws IOException {
    TrustStore trust = trust();
    CardTransport transport = SimulatedCard.builder(Profile.PASSPORT_CA_BAC).build()::transmit;
    DocumentReader reader =
        new DocumentReader(trust).withOptions(PaceOptions.defaults().withBacAllowed(true));
    Document document = reader.read(transport, Password.mrz("ZX4K71M05", "870314", "350926"));
    assertEquals(Verdict.GENUINE, document.verdict());
  }

  @Test
  void whenTheCardSlips() throws IOException {
    DocumentReader reader = new DocumentReader(trust());
    Password password = Password.can(passport.can());
    Document document = null;
    while (document == null) {
      try {
        document = reader.read(nextTap(), password);
      } catch (LinkLostException e) {
        show("Hold the document to the reader again.");
      }
    }
    assertEquals(Verdict.GENUINE, document.verdict());
    assertEquals(2, taps.get());
  }

  @Test
  void aSimulatedForgery() throws IOException {
    SimulatedCard clone = SimulatedCard.builder(Profile.PASSPORT_CA).forgery(Forgery.CLONE).build();
    TrustStore trust =
        TrustStore.builder().add("csca", TestCsca.certificate()).add("crl", TestCsca.crl()).build();
    Document document = new DocumentReader(trust).read(clone::transmit, Password.can(clone.can()));
    assertEquals(Verdict.INVALID, document.verdict());
  }

  private void welcome(String surname, Portrait portrait) {
    assertNotNull(portrait);
    welcomed.add(surname);
  }

  private void show(String message) {
    assertTrue(taps.get() < 2, message);
  }

  /** The first tap ends in the portrait. */
  private CardTransport nextTap() {
    passport.reset();
    AtomicInteger commandsLeft = new AtomicInteger(taps.incrementAndGet() == 1 ? 16 : 1000);
    return command -> {
      if (commandsLeft.decrementAndGet() < 0) {
        throw new IOException("the tag was lost");
      }
      return passport.transceive(command);
    };
  }

  private static TrustStore trust() throws IOException {
    return TrustStore.builder().add("test CSCA", TestCsca.certificate()).build();
  }
}
