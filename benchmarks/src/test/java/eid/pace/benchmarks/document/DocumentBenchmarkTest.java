package eid.pace.benchmarks.document;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.sim.Forgery;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestCsca;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DocumentBenchmarkTest {
  /** EF.CardAccess, five for PACE, SELECT, and two for Chip Authentication. */
  private static final int FIXED_COMMANDS = 9;

  @Test
  void theModelChargesTheLinkAndTheCard() {
    byte[] answer = new byte[49];
    assertEquals(11, LinkModel.millis(new byte[] {0x0C, (byte) 0xB0, 0, 0}, answer));
    assertEquals(161, LinkModel.millis(new byte[] {0x10, (byte) 0x86, 0, 0}, answer));
    assertEquals(211, LinkModel.millis(new byte[] {0x0C, (byte) 0x86, 0, 0}, answer));
  }

  @ParameterizedTest
  @EnumSource
  void theFloorHasNoCommandToSpare(CardKind kind) throws IOException {
    SimulatedCard card = kind.newCard();
    int fewest = FIXED_COMMANDS;
    for (int file : new int[] {0x011D, 0x010E, 0x0101, 0x0102}) {
      fewest += (card.applicationFile(file).length + kind.longestRead - 1) / kind.longestRead;
    }
    Tap floor = ModelledCard.floor(kind, card, TestCsca.certificate(), TestCsca.crl());
    assertEquals(fewest, floor.commands());
  }

  @ParameterizedTest
  @EnumSource(names = {"CHANGED_DATA", "CLONE", "REVOKED_SIGNER"})
  void thePeerChecksWhatWeCheck(Forgery forgery) throws IOException {
    SimulatedCard card = SimulatedCard.builder(Profile.PASSPORT_CA).forgery(forgery).build();
    Reader peer = new JmrtdReader(TestCsca.certificate(), TestCsca.crl());
    assertThrows(IOException.class, () -> peer.read(card::transceive));
  }

  @Test
  void bothContendersReadInTheirProcessesAndAreDrawn() throws IOException {
    SimulatedCard card = CardKind.BUFFER_32K.newCard();
    try (ReaderProcess ourProcess = new ReaderProcess(Contender.OURS);
        ReaderProcess peerProcess = new ReaderProcess(Contender.PEER)) {
      Tap ours = ourProcess.tap(new ModelledCard(card, false));
      Tap peer = peerProcess.tap(new ModelledCard(card, false));
      assertTrue(ours.commands() < peer.commands());
      var result =
          new DocumentBenchmark.Result(
              DocumentBenchmark.Mode.COLD, CardKind.BUFFER_32K, ours, ours, peer);
      assertTrue(DocumentPlot.toSvg(List.of(result)).contains("New JVM: announces 32 KB"));
    }
  }

  @Test
  void theSoakFailsOnAWrongVerdictOrAGrowingHeap() {
    assertTrue(new DocumentSoak.Result(10, 0, 5000, 5100).passed());
    assertFalse(new DocumentSoak.Result(10, 1, 5000, 5000).passed());
    assertFalse(new DocumentSoak.Result(10, 0, 5000, 7000).passed());
  }
}
