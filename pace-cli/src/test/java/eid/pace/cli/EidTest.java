package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestTerminal;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands eid and cvc. */
class EidTest {
  private static final TestTerminal SHOP = TestTerminal.forEid();

  @TempDir Path folder;

  private final SimulatedCard.Builder design = SimulatedCard.builder(Profile.EID_CARD);
  private Path certs;

  @BeforeEach
  void export() {
    certs = folder.resolve("certs");
    Run.of("simulate", "--export-terminal", certs, "--export-csca", folder.resolve("trust"))
        .exits(0);
  }

  private static Run simulated(String arguments) {
    return Run.of((Object[]) ("eid --sim eid-card --can 123456 " + arguments).split(" "));
  }

  private Run withFiles(SimulatedCard card, ScriptedUser user, Object... more) throws IOException {
    Stream<Object> command =
        Stream.of(
            "eid",
            "--chain",
            certs,
            "--key",
            certs.resolve("terminal.pkcs8"),
            "--trust",
            folder.resolve("trust"),
            "--json");
    return Cards.run(card, user, Stream.concat(command, Stream.of(more)).toArray());
  }

  @Test
  void readsANameAndChecksAnAgeWithNoSetUp() {
    Run run = simulated("--read given-names,family-name --age 18").exits(0);
    assertTrue(
        run.out()
            .matches(
                "(?s)Given names +ODALYS WREN.*QUILLFEATHER.*At least 18 +yes.*Verdict +genuine.*"),
        run.out());
    assertTrue(
        run.err().contains("Specimen Shop") && run.err().contains("Read your family name"),
        run.err());
  }

  @Test
  void jsonHasTypedValuesAndOnlyWhatWasAskedFor() throws IOException {
    Run run =
        withFiles(
                design.build(),
                ScriptedUser.piping("654321\r\n"),
                "--pin-file",
                "-",
                "--sector-key",
                certs.resolve("sector.der"),
                "--read",
                "address,sex",
                "--read",
                "DATE_OF_BIRTH, pseudonym",
                "--age",
                "99",
                "--community",
                "0999")
            .exits(0);
    assertEquals("genuine", run.text("verdict"));
    assertEquals("M\u00DCHLENWEG 7", run.text("data", "address", "value", "0", "street"));
    assertEquals("absent", run.text("data", "sex", "status"));
    assertEquals("1987-03-14", run.text("data", "dateOfBirth", "value"));
    assertEquals(64, run.text("data", "pseudonym", "value").length());
    assertFalse(run.json("data", "ageReached", "value").getAsBoolean());
    assertTrue(run.json("data", "livesInCommunity", "value").getAsBoolean());
    assertFalse(run.out().contains("QUILL") || run.out().contains("familyName"));
  }

  @Test
  void showsTheRightsEvenIfNoPinFollows() throws IOException {
    ScriptedUser user = ScriptedUser.typing();
    Run run = withFiles(design.build(), user, "--read", "address").exits(2);
    assertEquals(List.of("Enter the PIN: "), user.hiddenPrompts);
    assertTrue(
        run.err().contains("UTTERMSIM00001 asks to") && run.err().contains("Read your address"),
        run.err());
  }

  @Test
  void asksForNoPinIfTheCredentialsWillNotDo() throws IOException {
    ScriptedUser user = ScriptedUser.typing("654321");
    SimulatedCard card = design.build();
    assertEquals(
        "wrong-sector-key",
        withFiles(card, user, "--read", "pseudonym").exits(51).text("error", "reason"));
    Path other =
        Files.write(
            folder.resolve("other"),
            Cards.HEX.parseHex(
                Cards.HEX.formatHex(SHOP.description()).replace("53686F70", "53686970")));
    assertEquals(
        "wrong-description",
        withFiles(card, user, "--age", "18", "--description", other)
            .exits(51)
            .text("error", "reason"));
    withFiles(card, user, "--age", "18", "--description", folder.resolve("absent")).exits(3);
    SHOP.withRights(1).writeTo(certs);
    assertTrue(withFiles(card, user, "--read", "sex").exits(52).err().contains("Read your sex"));
    SHOP.withValidity(LocalDate.of(2020, 1, 1), LocalDate.of(2020, 1, 2)).writeTo(certs);
    assertEquals("expired", withFiles(card, user, "--age", "18").exits(50).text("error", "reason"));
    Files.write(certs.resolve("terminal.pkcs8"), TestTerminal.forPassports().privateKey());
    assertEquals(
        "wrong-key", withFiles(card, user, "--age", "18").exits(51).text("error", "reason"));
    assertEquals(List.of(), user.hiddenPrompts);
  }

  @Test
  void onlyAWrongPinCostsATry() throws IOException {
    SimulatedCard card = design.certificateAuthorities("UTOTHER00007", null).build();
    assertEquals(
        "2",
        withFiles(card, ScriptedUser.typing("111111"), "--age", "18")
            .exits(20)
            .text("error", "triesLeft"));
    Run refused = withFiles(card, ScriptedUser.typing(card.pin()), "--age", "18").exits(53);
    assertFalse(refused.json("error", "tryMayBeSpent").getAsBoolean());
    assertEquals(3, card.pinTriesLeft());

    SimulatedCard passport = SimulatedCard.create(Profile.PASSPORT_EAC);
    withFiles(passport, ScriptedUser.typing("111111"), "--age", "18").exits(54);
    assertEquals(3, passport.pinTriesLeft());
  }

  @ParameterizedTest
  @CsvSource({
    "--age 18 --forgery clone, 40",
    "--age 18 --forgery withheld-key-file, 41",
    "--age 18 --forgery unknown-issuer, 42",
    "--age 18 --short-apdus, 54",
    "--json, 2",
    "--age -1, 2",
    "--community 276, 2",
    "--read fingerprints, 2",
    "--age 18 --pin, 2"
  })
  void exitsWith(String arguments, int exitCode) {
    simulated(arguments).exits(exitCode);
  }

  @Test
  void textFromTheCardStaysTextAndOutOfTheTrace() throws IOException {
    SimulatedCard card = design.eidGroup(5, Cards.HEX.parseHex("65070C051B5B324A22")).build();
    Path trace = folder.resolve("trace");
    Run run =
        Cards.run(
                card,
                ScriptedUser.typing(card.pin()),
                "eid",
                "--read",
                "family-name",
                "--trace",
                trace,
                "--chain",
                certs,
                "--key",
                certs.resolve("terminal.pkcs8"),
                "--trust",
                folder.resolve("trust"))
            .exits(0);
    assertTrue(run.out().contains("\\u001b[2J\""), run.out());
    assertFalse(Files.readString(trace).contains("1B5B324A22"));
    Run.of("trace", trace).exits(0);
  }

  @Test
  void exportingReplacesNoOtherKey() throws IOException {
    Run.of("simulate", "--export-terminal", certs).exits(0);
    Files.writeString(certs.resolve("terminal.pkcs8"), "a real key");
    Run.of("simulate", "--export-terminal", certs).exits(3);
    assertEquals("a real key", Files.readString(certs.resolve("terminal.pkcs8")));
  }

  @Test
  void cvcShowsAndVerifiesAChainWithItsDescription() {
    Run run =
        Run.of("cvc", certs, "--description", certs.resolve("description.der"), "--json").exits(0);
    assertEquals("self-signed", run.text("certificates", "0", "result"));
    assertEquals("verified", run.text("certificates", "3", "result"));
    assertEquals("2099-12-31", run.text("certificates", "3", "lastDay"));
    assertEquals("age-verification", run.text("certificates", "3", "effectiveRights", "0"));
    assertEquals("Specimen Shop", run.text("description", "subjectName"));
    assertTrue(Run.of("cvc", certs).exits(0).out().contains("domestic-verifier"));
  }

  @Test
  void cvcShowsWhatItCannotVerifyAndFails() throws IOException {
    List<byte[]> chain = SHOP.certificates();
    Path link = Files.write(folder.resolve("link"), chain.get(1));
    Path verifier = Files.write(folder.resolve("dv"), chain.get(2));
    assertEquals(
        "not-checked",
        Run.of("cvc", link, verifier, "--json").exits(0).text("certificates", "0", "result"));
    assertEquals(
        "UTDVSIM00001",
        Run.of("cvc", verifier, "--json").exits(50).text("certificates", "0", "holder"));
    assertEquals(
        "expired",
        Run.of("cvc", certs, "--at", "2100-01-01", "--json")
            .exits(50)
            .text("certificates", "3", "result"));
    chain.get(2)[chain.get(2).length - 1] ^= 1;
    assertTrue(
        Run.of("cvc", link, Files.write(verifier, chain.get(2)))
            .exits(50)
            .err()
            .contains("signature"));
    Run.of("cvc", certs.resolve("terminal.pkcs8")).exits(50);
    Run.of("cvc", folder.resolve("absent")).exits(3);
  }

  @Test
  void cvcRefusesTooManyCertificatesAtOnce() throws IOException {
    byte[] root = SHOP.certificates().get(0);
    for (int i = 0; i < 257; i++) {
      ByteBuffer.wrap(root).putShort(root.length - 2, (short) i);
      Files.write(folder.resolve("root" + i), root);
    }
    Run run = Run.of("cvc", folder).exits(50);
    assertTrue(run.err().contains("more than 256"), run.err());
    assertFalse(run.out().contains("Result"), run.out());
  }
}
