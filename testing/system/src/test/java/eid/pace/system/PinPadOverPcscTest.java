package eid.pace.system;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardRefusedException;
import eid.pace.PaceException;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.PasswordNotEnteredException;
import eid.pace.PasswordSuspendedException;
import eid.pace.PinManager;
import eid.pace.SecureChannel;
import eid.pace.WrongPasswordException;
import eid.pace.desktop.PcscTransport;
import eid.pace.desktop.PinPad;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestCsca;
import eid.pace.system.SimulatedPinPad.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The library and the command on simulated readers with a PIN pad, behind the real pcscd. */
@ExtendWith(PrivatePcsc.class)
@Execution(ExecutionMode.CONCURRENT)
class PinPadOverPcscTest {
  private static final String WRONG = "000000";
  private static final int DG1 = 0x0101;

  private final PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
  private final SimulatedCard card = SimulatedCard.create();

  @Test
  void aPinLivesItsWholeLifeOnEitherDialect() throws Exception {
    SimulatedCard second = SimulatedCard.create();
    SimulatedPinPad desk = new SimulatedPinPad(card, Dialect.CONTROL);
    SimulatedPinPad door = new SimulatedPinPad(second, Dialect.APDU);
    Pcscd.start(desk.named("Desk"), door.named("Door"));
    liveThrough("Desk", desk, card);
    Pcscd.useTheJdksProvider();
    liveThrough("Door", door, second);
  }

  private void liveThrough(String name, SimulatedPinPad holder, SimulatedCard chip)
      throws IOException {
    PinManager manager = new PinManager(terminal);
    try (PcscTransport reader = PcscTransport.connect(name, Duration.ZERO)) {
      PinPad pad = reader.pinPad().orElseThrow();
      assertThrows(
          CardRefusedException.class, () -> terminal.establish(reader, Password.can(chip.can())));
      assertTrue(
          assertThrows(
                  PasswordNotEnteredException.class, () -> terminal.establish(reader, pad.pin()))
              .wasCancelled());
      SecureChannel channel = terminal.establish(reader, pad.can(chip.can()));
      channel.selectApplication(SecureChannel.emrtdApplicationId());
      assertArrayEquals(chip.file(DG1), channel.readFile(DG1));
      channel.close();

      holder.keys.addAll(List.of(WRONG, WRONG, WRONG));
      for (int left = 2; left >= 1; left--) {
        assertEquals(
            left,
            assertThrows(WrongPasswordException.class, () -> terminal.establish(reader, pad.pin()))
                .triesLeft());
      }
      assertThrows(PasswordSuspendedException.class, () -> terminal.establish(reader, pad.pin()));
      assertEquals(1, chip.pinTriesLeft());
      assertThrows(
          WrongPasswordException.class,
          () -> manager.resume(reader, pad.can(chip.can()), pad.pin()));
      assertEquals(0, chip.pinTriesLeft());

      holder.keys.addAll(List.of(chip.puk(), chip.pin(), "111222"));
      manager.unblock(reader, pad.puk());
      manager.change(reader, pad.pin(), pad.pin());
      assertEquals("111222", chip.pin());
      assertEquals(3, chip.pinTriesLeft());
    }
  }

  @Test
  void anAnswerThatTheReaderCannotOpenMayHideAChange() throws Exception {
    SimulatedCard chip = SimulatedCard.builder().quirk(Quirk.RESET_RETRY_ANSWER_GARBLED).build();
    Pcscd.start(
        new SimulatedPinPad(chip, Dialect.CONTROL, chip.pin(), "111222", chip.puk()).named("Desk"));
    PinManager manager = new PinManager(terminal);
    try (PcscTransport reader = PcscTransport.connect(Duration.ZERO)) {
      PinPad pad = reader.pinPad().orElseThrow();
      assertTrue(
          assertThrows(PaceException.class, () -> manager.change(reader, pad.pin(), pad.pin()))
              .pinMayBeChanged());
      assertEquals("111222", chip.pin());
      assertTrue(
          assertThrows(PaceException.class, () -> manager.unblock(reader, pad.puk()))
              .pukUseMayBeSpent());
    }
  }

  @Test
  void theCommandResumesUnblocksAndVerifiesOnThePad() throws Exception {
    SimulatedCard chip =
        SimulatedCard.builder(Profile.PASSPORT_CA).quirk(Quirk.PIN_SUSPENDED).build();
    SimulatedPinPad holder = new SimulatedPinPad(chip, Dialect.APDU, chip.can(), WRONG);
    Pcscd.start(holder.named("Desk"));
    Program.Result wrong = Project.pace("pin", "resume", "--allow-last-try").run();
    assertEquals(20, wrong.status(), wrong.err());
    assertEquals(0, chip.pinTriesLeft());

    holder.keys.add(chip.puk());
    Project.pace("pin", "unblock").run().output();
    assertEquals(3, chip.pinTriesLeft());

    holder.keys.add(chip.pin());
    Path csca = Files.write(PrivatePcsc.SCRATCH.resolve("csca"), TestCsca.certificate());
    String verdict = Project.pace("verify", "--pin", "--json", "--trust", csca).run().output();
    assertTrue(verdict.contains("\"verdict\": \"genuine\""), verdict);
  }

  @Test
  void aCounterThatTheReaderHidesIsNotCalledOne() throws Exception {
    SimulatedCard chip = SimulatedCard.builder().quirk(Quirk.PIN_SUSPENDED).build();
    SimulatedPinPad holder = new SimulatedPinPad(chip, Dialect.CONTROL, chip.pin());
    holder.hidesTries = true;
    Pcscd.start(holder.named("Desk"));
    Program resume = Project.pace("pin", "resume", "--can", chip.can(), "--json");
    Program.Result unasked = resume.run();
    assertTrue(unasked.err().contains("may be on its last try"), unasked.err());
    assertTrue(unasked.out().contains("\"triesLeft\": null"), unasked.out());
    assertEquals(1, chip.pinTriesLeft());

    resume.with("--allow-last-try").run().output();
    assertEquals(3, chip.pinTriesLeft());
  }

  @Test
  void theCommandShowsThePadAndUsesIt() throws Exception {
    SimulatedPinPad holder = new SimulatedPinPad(card, Dialect.CONTROL, card.pin());
    ScriptedReader empty = new SimulatedPinPad(card, Dialect.CONTROL).named("Door");
    empty.takeAway();
    Pcscd.start(holder.named("Desk"), empty, new ScriptedReader("Plain"));
    String pad = " 00 00  (PIN pad: runs PACE itself)";
    assertEquals(
        List.of("card   Desk" + pad, "empty  Door" + pad, "empty  Plain 00 00"),
        Project.pace("readers").run().output().lines().sorted().toList());

    Path trace = PrivatePcsc.SCRATCH.resolve("trace");
    Program.Result read = Project.pace("read", "--pin", "--trace", trace).run();
    assertTrue(read.output().contains("ZX4K71M05") && !read.out().contains("BAC"), read.out());
    assertTrue(read.err().contains("Type the PIN on the reader"), read.err());
    String written = Files.readString(trace);
    assertTrue(written.contains("reader Desk 00 00\natr 3B800181"), written);
    assertFalse(written.contains(HexFormat.of().withUpperCase().formatHex(card.file(DG1), 10, 20)));

    Path file = Files.writeString(PrivatePcsc.SCRATCH.resolve("pin"), card.pin());
    Program.Result refused = Project.pace("read", "--pin-file", file).run();
    assertTrue(refused.status() != 0 && refused.err().contains("PIN pad"), refused.err());
    assertEquals(24, Project.pace("pin", "change").run().status());

    holder.keys.addAll(List.of(card.pin(), "111222"));
    Project.pace("pin", "change").run().output();
    assertEquals("111222", card.pin());
  }
}
