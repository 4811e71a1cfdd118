package eid.pace.benchmarks.handshake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eid.pace.benchmarks.support.Jmh;
import eid.pace.peers.Credential;
import eid.pace.peers.Domain;
import eid.pace.peers.Mapping;
import eid.pace.peers.ReferenceCard;
import eid.pace.peers.Suite;
import eid.pace.peers.Symmetric;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.options.TimeValue;

/** The processes, the replay and the arithmetic behind the table. No test here judges a time. */
class HandshakePlumbingTest {
  private static final String NO_COMPILER = "no-such-compiler";

  @Test
  void raceGoesOnWithoutOpenPace() throws IOException {
    try (OpenPace missing = new OpenPace(NO_COMPILER)) {
      assertFalse(missing.isAvailable());
      Map<Contender, Cost> costs =
          new Race(new Launcher(missing), Domain.P192).steadyState(Mode.WARM, 0, 1);
      assertEquals(Set.of(Contender.OURS, Contender.JMRTD, Contender.BC), costs.keySet());
      assertTrue(costs.get(Contender.JMRTD).allocatedBytes() > 0);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"BRAINPOOL_P256R1", "P521", "DH_2048_256"})
  void openPaceOpensTheCard(Domain domain) throws IOException {
    try (OpenPace openPace = new OpenPace("cc")) {
      assumeTrue(openPace.isAvailable(), "OpenPACE is missing: " + OpenPace.CURE);
      try (WorkerProcess worker = new Launcher(openPace).start(Contender.OPENPACE, Mode.WARM)) {
        ReferenceCard card = new Cards(domain).next();
        worker.handshake(card);
        assertEquals(1, card.completedHandshakes());
      }
    }
  }

  @Test
  void failedHandshakeGivesNoTime() throws IOException {
    ReferenceCard otherCan =
        ReferenceCard.offering(Suite.of(Mapping.GM, Domain.P192, Symmetric.AES128))
            .password(new Credential(Credential.CAN.reference(), "000000"))
            .build();
    try (OpenPace missing = new OpenPace(NO_COMPILER);
        WorkerProcess worker = new Launcher(missing).start(Contender.OURS, Mode.XINT)) {
      IOException e = assertThrows(IOException.class, () -> worker.handshake(otherCan));
      assertTrue(e.getMessage().startsWith("OURS failed"), e.getMessage());
    }
  }

  @Test
  void everyJavaContenderFollowsItsRecording() throws IOException {
    Collection<RunResult> results =
        Jmh.run(
            Jmh.options(ReplayedHandshake.class, true)
                .param("domain", Domain.P192.name())
                .warmupIterations(0)
                .measurementIterations(1)
                .measurementTime(TimeValue.milliseconds(50)));
    assertEquals(3, results.size());
    results.forEach(result -> assertTrue(Jmh.allocatedBytes(result) > 0));
  }

  @Test
  void ratiosAreThePeersTimeOverOurs() {
    Map<Contender, Cost> costs =
        Map.of(
            Contender.OURS, new Cost(0.5e6, 10),
            Contender.JMRTD, new Cost(6e6, 20),
            Contender.BC, new Cost(0.25e6, 30));
    assertEquals(
        "[P-256, warm, 0.500, 6.000, 0.250, null, 12.00, 0.50, null, 10, 20, 30]",
        Arrays.toString(HandshakeBenchmark.row(Domain.P256, Mode.WARM, costs)));
  }
}
