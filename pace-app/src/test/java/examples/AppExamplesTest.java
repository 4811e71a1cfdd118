package examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardTransport;
import eid.pace.PaceException;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.app.CloseableChannel;
import eid.pace.app.Messages;
import eid.pace.app.Problem;
import eid.pace.app.Samples;
import eid.pace.document.Document;
import eid.pace.document.DocumentReader;
import eid.pace.document.TrustStore;
import eid.pace.document.Verdict;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestCsca;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** The examples of docs/apps.md. */
class AppExamplesTest {
  private final CardTransport transport =
      SimulatedCard.builder(Profile.PASSPORT_CA).build()::transmit;
  private final List<Object> screen = new ArrayList<>();

  private void show(Object text) {
    screen.add(text);
  }

  private void mark(Problem.Field field) {
    screen.add(field);
  }

  private void tap(DocumentReader reader, String typed, Locale locale) {
    Messages messages = Messages.in(locale);
    try {
      Document document = reader.read(transport, Password.can(typed));
      show(messages.of(document.verdict()));
    } catch (PaceException | RuntimeException e) {
      Problem problem = Problem.of(e);
      show(messages.of(problem)); // such as "The card moved. Hold it still."
      if (problem.field() != null) {
        mark(problem.field());
      }
    }
  }

  @Test
  void tellsTheUser() throws IOException {
    DocumentReader reader =
        new DocumentReader(TrustStore.builder().add("test", TestCsca.certificate()).build());
    tap(reader, "654321", Locale.US);
    tap(reader, "123456", Locale.GERMANY);
    assertEquals(
        List.of(
            "The access number (CAN) does not match this card.",
            Problem.Field.CAN,
            "Das Dokument ist echt."),
        screen);
  }

  @Test
  void closesTheChannel() throws IOException {
    PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
    Password can = Password.can("123456");
    try (CloseableChannel open = new CloseableChannel(terminal.establish(transport, can))) {
      SecureChannel channel = open.channel();
      channel.selectApplication(SecureChannel.emrtdApplicationId());
      assertTrue(screen.add(channel) && channel.isOpen());
    }
    assertFalse(((SecureChannel) screen.get(0)).isOpen());
  }

  @Test
  void makesSamples() {
    Document forged = Samples.document(Verdict.INVALID);
    PaceException slip = Samples.failure("link-lost");
    PaceException lastTry = Samples.wrongPassword(Password.pin("000000".toCharArray()), 1);
    assertEquals(Verdict.INVALID, forged.verdict());
    assertTrue(Problem.of(slip).allowsAnotherTap());
    assertEquals(1, Problem.of(lastTry).triesLeft());
  }
}
