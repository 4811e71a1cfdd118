package examples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import eid.pace.CardTransport;
import eid.pace.Password;
import eid.pace.document.Check;
import eid.pace.document.Document;
import eid.pace.document.DocumentReader;
import eid.pace.document.SavedFiles;
import eid.pace.document.ServerVerifier;
import eid.pace.document.TrustStore;
import eid.pace.document.Verdict;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestCsca;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/trust.md. */
class TrustExamplesTest {
  private final SimulatedCard card = SimulatedCard.builder(Profile.PASSPORT_AA_ECDSA).build();
  private final CardTransport transport = card::transmit;
  private final Password password = Password.can(card.can());
  private final List<String> shown = new ArrayList<>();

  @TempDir private Path temporary;

  private void show(String line) {
    shown.add(line);
  }

  private static TrustStore testStore() throws IOException {
    return TrustStore.builder().add("csca", TestCsca.certificate()).build();
  }

  @Test
  void verifying() throws IOException {
    TestCsca.writeTo(temporary);
    File trustFolder = temporary.toFile();

    TrustStore trust = TrustStore.builder().add(trustFolder).build();
    trust.refused().forEach(entry -> show(entry.toString()));

    Document document = new DocumentReader(trust).read(transport, password);
    if (document.verdict() != Verdict.GENUINE) {
      for (Check check : document.verification().checks()) {
        show(check.name() + " " + check.result() + ": " + check.reason());
      }
    }
    assertEquals(List.of(), shown);
  }

  @Test
  void savedFiles() throws IOException {
    TrustStore trust = testStore();
    for (var file : new DocumentReader(trust).read(transport, password).files().entrySet()) {
      Files.write(temporary.resolve(file.getKey().replace('/', '-')), file.getValue());
    }
    File folder = temporary.toFile();

    Document document = SavedFiles.verify(folder, trust, new Date());
    assertEquals(Verdict.SIGNED_ONLY, document.verdict());
  }

  @Test
  void onAServer() throws IOException {
    TrustStore trust = testStore();

    // On the server, once:
    ServerVerifier verifier = new ServerVerifier(trust);
    // For each user. Keep the challenge in the user's session, and send it to the phone.
    byte[] challenge = verifier.newChallenge();

    // On the phone, which needs no trust of its own:
    DocumentReader reader = new DocumentReader(TrustStore.builder().build());
    byte[] export = reader.withChallenge(challenge).read(transport, password).export();

    // On the server again, with the challenge from the session:
    Document document = verifier.verify(export, challenge);
    assertEquals(Verdict.GENUINE, document.verdict());
  }
}
