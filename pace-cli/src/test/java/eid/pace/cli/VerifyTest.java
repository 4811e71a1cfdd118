package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestCsca;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code pace verify}, with a card and with saved files. */
class VerifyTest {
  @TempDir private Path trust;
  @TempDir private Path out;

  @BeforeEach
  void saveTheTestAuthority() throws IOException {
    TestCsca.writeTo(trust);
  }

  private Run verify(Object... arguments) {
    return Run.of(
        Stream.concat(Stream.of("verify", "--trust", trust), Stream.of(arguments)).toArray());
  }

  private Run tap(String profile, Object... arguments) {
    return verify(
        Stream.concat(Stream.of("--sim", profile, "--can", "123456"), Stream.of(arguments))
            .toArray());
  }

  private static void assertMentions(String words, String text) {
    assertTrue(text.contains(words), text);
  }

  @ParameterizedTest
  @CsvSource({
    "passport-ca, , genuine, 0",
    "passport-cam-signed, , genuine, 0",
    "passport-aa-ecdsa, , genuine, 0",
    "passport-signed, , signed-only, 0",
    "passport-ca, expired-signer, expired, 43",
    "passport-ca, unknown-issuer, unknown-issuer, 42",
    "passport-ca, withheld-key-file, incomplete, 41",
    "default, , incomplete, 41",
    "passport-ca, clone, invalid, 40",
    "passport-ca, revoked-signer, invalid, 40"
  })
  void eachVerdictHasItsExitCodeAndStillShowsTheHolder(
      String profile, String forgery, String verdict, int exitCode) {
    Run run =
        (forgery == null ? tap(profile, "--json") : tap(profile, "--json", "--forgery", forgery))
            .exits(exitCode);
    assertEquals(verdict, run.text("verdict"));
    assertEquals(2, run.out().split("\"verdict\"", -1).length);
    assertEquals("signature", run.text("checks", "0", "name"));
    assertNull(run.json("error"));
    assertFalse(run.text("document", "surname").isEmpty());
    assertEquals("image/jpeg", run.text("portrait", "mediaType"));
  }

  @Test
  void showsTheHolderAsReadDoesAndThenTheVerdict() {
    String read = Run.of("read", "--sim", "passport-ca", "--can", "123456").exits(0).out();
    String holder = read.substring(read.indexOf("Document code"));
    Run run = tap("passport-ca").exits(0);
    assertMentions(holder + "Verdict          genuine", run.out());
    assertMentions("passed        chip-authentication: ", run.out());
    assertEquals("", run.err());
  }

  @Test
  void needsNoSoundEfCom() throws IOException {
    SimulatedCard card =
        SimulatedCard.builder(Profile.PASSPORT_CA)
            .applicationFile(0x011E, new byte[] {0x60, 9})
            .build();
    Cards.run(card, ScriptedUser.piping(""), "verify", "--can", card.can(), "--trust", trust)
        .exits(0);
  }

  @Test
  void savedFilesVerifyUnderAnyNameUntilOneChanges() throws IOException {
    Run fromCard = tap("passport-cam-signed", "--out", out, "--json").exits(0);
    assertEquals(out.resolve("portrait.jpg").toString(), fromCard.text("portrait", "path"));
    Path dg1 = Files.move(out.resolve("0101.bin"), out.resolve("the holder"));
    Files.move(out.resolve("011D.bin"), out.resolve("0101.bin"));

    Run saved = verify("--from", out, "--json").exits(0);
    assertEquals("signed-only", saved.text("verdict"));
    assertEquals(fromCard.json("document"), saved.json("document"));
    String lines = verify("--from", out).exits(0).out();
    assertMentions("The file is the holder.", lines);
    assertMentions("passed        card-security", lines);
    assertMentions("not-checked   file: portrait.jpg", lines);

    byte[] changed = Files.readAllBytes(dg1);
    changed[12] ^= 1;
    Files.write(dg1, changed);
    assertMentions("failed        dg1", verify("--from", out).exits(40).out());
  }

  @Test
  void efSodAloneIsSignedOnlyOnTheDaysOfItsCertificate() throws IOException {
    verify("--from", out).exits(41);
    Files.write(
        out.resolve("sod"),
        SimulatedCard.builder(Profile.PASSPORT_CA).build().applicationFile(0x011D));
    Run run = verify("--from", out, "--at", "2026-08-01", "--json").exits(0);
    assertEquals("signed-only", run.text("verdict"));
    assertTrue(run.json("document").isJsonNull());
    verify("--from", out, "--at", "2019-12-31").exits(43);
    tap("passport-ca", "--at", "2100-06-01").exits(43);
  }

  @Test
  void thePortraitOfSavedFilesIsSavedElsewhere(@TempDir Path other) throws IOException {
    tap("passport-signed", "--out", out).exits(0);
    verify("--from", out, "--out", other).exits(0);
    assertEquals(Run.namesIn(out), Run.namesIn(other));
    verify("--from", out, "--out", out, "--force").exits(3);
  }

  @Test
  void aFolderNeverMixesTwoDocuments() throws IOException {
    Run.of("read", "--sim", "passport-ca", "--can", "123456", "--file", "ef.com", "--out", out)
        .exits(0);
    tap("passport-ca", "--out", out).exits(0);
    List<String> first = Run.namesIn(out);
    assertTrue(first.containsAll(List.of("010E.bin", "011E.bin")), first.toString());
    tap("passport-aa-rsa", "--out", out).exits(3);
    assertEquals(first, Run.namesIn(out));
    tap("passport-aa-rsa", "--out", out, "--force").exits(0);
    assertFalse(Files.exists(out.resolve("011E.bin")));
    verify("--from", out).exits(0);
  }

  @Test
  void anOutputNeverReplacesASourceOfTrust() throws IOException {
    Path csca = trust.resolve("csca.der");
    Run.of(
            "verify",
            "--sim",
            "passport-ca",
            "--can",
            "123456",
            "--trust",
            csca,
            "--trace",
            csca,
            "--force")
        .exits(3);
    assertArrayEquals(TestCsca.certificate(), Files.readAllBytes(csca));
  }

  @Test
  void trustTakesSeveralPathsAndWarnsOfWhatDoesNotCount() throws IOException {
    Path stray = Files.writeString(out.resolve("list.ml"), "<html>");
    Run run =
        Run.of(
                "verify",
                "--trust",
                trust.resolve("csca.crl"),
                stray,
                "--sim",
                "passport-ca",
                "--forgery",
                "revoked-signer",
                "--trust",
                trust.resolve("csca.der"),
                "--can",
                "123456")
            .exits(40);
    assertMentions("failed        revocation", run.out());
    assertMentions("warning: " + stray, run.err());
  }

  @Test
  void aFailureHasNoVerdict() {
    Run run = verify("--sim", "passport-ca", "--can", "654321", "--json").exits(20);
    assertNull(run.json("verdict"));
    assertEquals("wrong-password", run.text("error", "cause"));
  }

  @Test
  void mistakesAreNamed() {
    assertMentions("--trust", Run.of("verify", "--from", out).exits(2).err());
    assertMentions("is empty", Run.of("verify", "--from", out, "--trust", "").exits(2).err());
    assertMentions("leave out --can", verify("--from", out, "--can", "123456").exits(2).err());
    assertMentions("64 hex digits", verify("--from", out, "--fingerprint", "abc").exits(2).err());
    for (String day : List.of("2026-02-30", "01/02/2026", "+999999999-01-01", "")) {
      assertMentions("YYYY-MM-DD", verify("--from", out, "--at", day).exits(2).err());
    }
    assertMentions("absent", verify("--from", out.resolve("absent")).exits(3).err());
    assertMentions("absent", verify(out.resolve("absent"), "--from", out).exits(3).err());
  }
}
