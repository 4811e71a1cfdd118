package eid.pace.document;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.LinkLostException;
import eid.pace.Password;
import eid.pace.sim.Forgery;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The card slips, and comes back. */
class ResumingTest {
  private static final byte[] PORTRAIT = Lds.HEX.parseHex(Lds.jpeg(48, 48));

  private final DocumentReader reader = Tap.reader().withExtendedLength(false);

  /** Most commands read a file, in the same way for all profiles. So one gets every command. */
  @ParameterizedTest
  @CsvSource({
    "PASSPORT_CA, 1",
    "PASSPORT_CA_BAC, 4",
    "PASSPORT_CAM_SIGNED, 4",
    "PASSPORT_AA_ECDSA, 4"
  })
  void afterALossAtAnyCommandTheNextTapGoesOnAndTheChipProvesItself(Profile profile, int stride)
      throws IOException {
    SimulatedCard card = design(profile).build();
    Tap whole = new Tap(card);
    whole.read(reader);
    int portraitStart =
        whole.commands.stream().map(command -> command.substring(0, 6)).toList().indexOf("0CB082");
    for (int at = whole.commands.size() - 1; at >= 0; at -= stride) {
      lose(card, at);
      Tap next = new Tap(card);
      Document document = next.read(reader);
      assertEquals(Verdict.GENUINE, document.verdict(), at + ": " + Tap.explain(document));
      assertArrayEquals(PORTRAIT, document.portrait().image());
      assertEquals(whole.count("0C2241|0C88"), next.count("0C2241|0C88"), "the proof at " + at);
      // Finding the place in the portrait again takes one command.
      int saved = Math.max(at - portraitStart - 1, 0);
      assertTrue(next.commands.size() <= whole.commands.size() - saved, "commands at " + at);
    }
  }

  @Test
  void withExtendedLengthTooALossAtAnyCommandIsNoDeadEnd() throws IOException {
    SimulatedCard card = Tap.card(Profile.PASSPORT_CA);
    Tap whole = new Tap(card);
    whole.read();
    for (int at = 0; at < whole.commands.size(); at++) {
      DocumentReader fresh = Tap.reader();
      Tap lost = Tap.lostAt(card, at);
      assertThrows(LinkLostException.class, () -> lost.read(fresh));
      assertEquals(Verdict.GENUINE, new Tap(card).read(fresh).verdict());
    }
  }

  @Test
  void tapsThatAreEachTooShortAddUp() {
    SimulatedCard card = Tap.card(Profile.PASSPORT_CA);
    for (int tap = 1; ; tap++) {
      try {
        assertEquals(Verdict.GENUINE, Tap.lostAt(card, 45).read(reader).verdict());
        assertTrue(tap > 2);
        return;
      } catch (IOException e) {
        assertTrue(tap < 6, "tap " + tap + " failed too");
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"PASSPORT_CA", "PASSPORT_CAM_SIGNED", "PASSPORT_AA_ECDSA"})
  void aCloneCannotFinishWhatTheOriginalBegan(Profile profile) throws IOException {
    SimulatedCard original = design(profile).build();
    SimulatedCard clone = design(profile).forgery(Forgery.CLONE).build();
    assertArrayEquals(original.applicationFile(0x011D), clone.applicationFile(0x011D));
    lose(original, commands(original) - 1);
    assertEquals(Verdict.INVALID, new Tap(clone).read(reader).verdict());
  }

  @Test
  void whatAForgerySentDoesNotCountAgainstTheOriginal() throws IOException {
    SimulatedCard original = design(Profile.PASSPORT_CA).build();
    SimulatedCard forged = design(Profile.PASSPORT_CA).forgery(Forgery.CHANGED_PORTRAIT).build();
    assertArrayEquals(original.applicationFile(0x011D), forged.applicationFile(0x011D));
    lose(forged, commands(forged) - 1);
    assertEquals(Verdict.GENUINE, new Tap(original).read(reader).verdict());
  }

  @Test
  void anotherDocumentGetsNothingOfTheFirst() throws IOException {
    SimulatedCard first = design(Profile.PASSPORT_CA).build();
    byte[] padded = Arrays.copyOf(PORTRAIT, PORTRAIT.length + 1);
    SimulatedCard other = design(Profile.PASSPORT_CA).portrait(padded).build();
    int all = commands(other);
    lose(first, commands(first) - 1);
    Tap tap = new Tap(other);
    assertEquals(Verdict.GENUINE, tap.read(reader).verdict());
    assertEquals(all, tap.commands.size());
  }

  @Test
  void partialDataServesCopiesOfTheReaderOnceAndCanBeForgotten() throws IOException {
    SimulatedCard card = design(Profile.PASSPORT_CA).build();
    int all = commands(card);
    lose(card, all - 1);
    assertTrue(commands(card, reader.withProgress(percent -> {})) < all);
    assertEquals(all, commands(card));
    lose(card, all - 1);
    reader.forget();
    assertEquals(all, commands(card));
  }

  @Test
  void partialDataExpires() throws Exception {
    SimulatedCard card = design(Profile.PASSPORT_CA).build();
    int all = commands(card);
    for (int millis : new int[] {0, 5}) {
      DocumentReader brief = reader.withResumeWindow(millis, TimeUnit.MILLISECONDS);
      assertThrows(LinkLostException.class, () -> Tap.lostAt(card, all - 1).read(brief));
      Thread.sleep(2L * millis);
      assertEquals(all, commands(card));
    }
  }

  @Test
  void aReaderThatDiesOnExtendedLengthIsSparedItAfterTwoFailures() throws IOException {
    SimulatedCard card = Tap.small(Profile.PASSPORT_CA, Quirk.READER_STOPS_AT_261_BYTES).build();
    DocumentReader kiosk = Tap.reader();
    StringBuilder outcomes = new StringBuilder();
    for (int i = 0; i < 6; i++) {
      Tap tap = new Tap(card);
      try {
        Document document =
            kiosk.read(
                command -> {
                  if (tap.extendedCommands() > 0) {
                    throw new IOException("the connection is closed");
                  }
                  return tap.transmit(command);
                },
                Password.can(card.can()));
        outcomes.append(document.verdict()).append(' ');
      } catch (LinkLostException e) {
        outcomes.append("lost ");
      }
    }
    assertEquals("lost genuine lost genuine genuine genuine ", outcomes.toString());
  }

  private static SimulatedCard.Builder design(Profile profile) {
    return Tap.small(profile).portrait(PORTRAIT);
  }

  private void lose(SimulatedCard card, int at) {
    assertThrows(LinkLostException.class, () -> Tap.lostAt(card, at).read(reader));
  }

  private int commands(SimulatedCard card) throws IOException {
    return commands(card, reader);
  }

  private static int commands(SimulatedCard card, DocumentReader by) throws IOException {
    Tap tap = new Tap(card);
    tap.read(by);
    return tap.commands.size();
  }
}
