package eid.pace.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.sim.TestCsca;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code pace trust}. */
class TrustTest {
  @TempDir private Path folder;

  @Test
  void listsWhatWasAcceptedOrRefusedAndWhy() throws IOException {
    String base64 = Base64.getMimeEncoder().encodeToString(TestCsca.certificate());
    Files.writeString(
        folder.resolve("from Notepad.txt"),
        "-----BEGIN CERTIFICATE-----\r\n" + base64 + "\r\n-----END CERTIFICATE-----",
        UTF_16);
    Files.write(folder.resolve("revoked"), TestCsca.crl());
    Files.write(folder.resolve("list.zip"), new byte[] {'P', 'K', 3, 4});

    Run json = Run.of("trust", folder, "--json").exits(0);
    assertEquals(1, json.json("authorities").getAsInt());
    assertEquals("UT", json.text("countries", "0"));
    assertEquals("crl", json.text("entries", "1", "kind"));
    assertFalse(json.json("entries", "2", "accepted").getAsBoolean());

    String lines = Run.of("trust", folder).exits(0).out();
    assertTrue(lines.contains("refused  unreadable: " + folder.resolve("list.zip")), lines);
    assertTrue(lines.contains("unpack it first") && lines.contains("2 accepted, 1 refused"), lines);
  }

  @Test
  void whatNothingVouchesForCountsOnceItsFingerprintIsGiven() throws Exception {
    String base64 = Base64.getEncoder().encodeToString(TestCsca.certificate());
    Path ldif =
        Files.writeString(folder.resolve("pkd"), "dn: c=UT\nuserCertificate;binary:: " + base64);
    byte[] fingerprint = MessageDigest.getInstance("SHA-256").digest(TestCsca.certificate());

    Run alone = Run.of("trust", ldif, "--json").exits(44);
    assertTrue(
        alone.text("entries", "0", "reason").contains(HexFormat.of().formatHex(fingerprint)));
    assertEquals("no-trust", alone.text("error", "cause"));
    assertTrue(alone.err().contains("--fingerprint"), alone.err());

    String typed = HexFormat.ofDelimiter(":").withUpperCase().formatHex(fingerprint);
    Run.of("trust", ldif, "--fingerprint", typed).exits(0);
    Run.of("verify", "--trust", ldif, "--sim", "passport-ca", "--can", "123456").exits(42);
    Run.of(
            "verify",
            "--trust",
            ldif,
            "--fingerprint",
            typed,
            "--sim",
            "passport-ca",
            "--can",
            "123456")
        .exits(0);
  }

  @Test
  void aMissingPathIsAnError() {
    Run.of("trust").exits(2);
    Run.of("trust", folder.resolve("absent")).exits(3);
  }
}
