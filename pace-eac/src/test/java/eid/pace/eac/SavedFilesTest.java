package eid.pace.eac;

import static eid.pace.eac.Fixtures.HEX;
import static eid.pace.eac.Fixtures.parse;
import static eid.pace.eac.Fixtures.refused;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import eid.pace.eac.EacException.Reason;
import eid.pace.internal.util.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Certificates as people save them. */
class SavedFilesTest {
  private static byte[][] encoded;
  private static Pki pki;

  @TempDir Path folder;

  @BeforeAll
  static void issue() throws GeneralSecurityException {
    pki = new Pki();
    encoded = new byte[][] {pki.terminalCertificate, pki.rootCertificate, pki.verifierCertificate};
  }

  static String pem(String label, byte[] bytes) {
    return "-----BEGIN %s-----\n%s\n-----END %1$s-----\n"
        .formatted(label, Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(bytes));
  }

  private static String each(Function<byte[], String> spelling) {
    return Stream.of(encoded).map(spelling).collect(Collectors.joining("\n"));
  }

  @Test
  void readsEverySpellingInEveryEncoding() throws IOException {
    for (String text :
        List.of(
            each(HEX::formatHex),
            each(HexFormat.ofDelimiter(" ")::formatHex),
            each(HexFormat.ofDelimiter(":")::formatHex),
            each(HexFormat.ofDelimiter(", ").withPrefix("0x")::formatHex),
            each(bytes -> "# Zertifikat für März\n" + HEX.formatHex(bytes)),
            each(Base64.getEncoder()::encodeToString),
            each(Base64.getMimeEncoder()::encodeToString),
            each(bytes -> "subject: a shop\n" + pem("CERTIFICATE", bytes)),
            pem("PRIVATE KEY", pki.terminal.privateKey().getEncoded())
                + each(bytes -> pem("CVC", bytes)))) {
      for (byte[] file :
          List.of(
              text.getBytes(UTF_8),
              ("\uFEFF" + text.replace("\n", " \r\n") + "\r\n\r\n").getBytes(UTF_8),
              ("\uFEFF" + text).getBytes(UTF_16LE),
              text.getBytes(UTF_16))) {
        assertEquals(parse(encoded), CvCertificate.parseAll(file), text);
      }
    }
  }

  @Test
  void readsBinaryCertificatesInARowWithALineBreakAfterThem() throws IOException {
    byte[] file = org.bouncycastle.util.Arrays.concatenate(encoded);
    assertEquals(parse(encoded), CvCertificate.parseAll(file));
    assertEquals(
        parse(encoded), CvCertificate.parseAll(Bytes.concat(file, new byte[] {'\r', '\n'})));
    refused(Reason.MALFORMED, "holds 3", () -> CvCertificate.parse(file));
  }

  @Test
  void keepsALastByteThatLooksLikeALineBreak() throws IOException {
    byte[] certificate = pki.terminalCertificate.clone();
    certificate[certificate.length - 1] = '\n';
    assertArrayEquals(certificate, CvCertificate.parse(certificate).encoded());
  }

  @Test
  void takesFromAFolderOnlyItsCertificates() throws IOException {
    Files.write(folder.resolve("z root (1).cvcert"), pki.rootCertificate);
    Files.writeString(folder.resolve("dv"), HEX.formatHex(pki.verifierCertificate));
    Files.writeString(folder.resolve("läden.pem"), pem("CVC", pki.terminalCertificate));
    Files.write(folder.resolve("terminal.pkcs8"), pki.terminal.privateKey().getEncoded());
    Files.writeString(folder.resolve("README"), "Renew these by Friday.");
    Files.write(folder.resolve("empty"), new byte[0]);
    Files.write(folder.resolve("backup.zip"), new byte[2 << 20]);
    Files.createDirectory(folder.resolve("old"));
    assertEquals(
        pki.chain().certificates(),
        CertificateChain.of(CvCertificate.read(folder.toFile())).certificates());

    Files.write(folder.resolve("cut.cvcert"), Arrays.copyOf(pki.rootCertificate, 100));
    refused(Reason.MALFORMED, "cut.cvcert", () -> CvCertificate.read(folder.toFile()));
    refused(
        Reason.MALFORMED, "1 MiB", () -> CvCertificate.read(folder.resolve("backup.zip").toFile()));
    refused(Reason.MALFORMED, "has no", () -> CvCertificate.read(folder.resolve("old").toFile()));
  }

  @Test
  void doesNotPassOverADamagedTextInAFolder() throws IOException {
    Files.write(folder.resolve("root"), pki.rootCertificate);
    for (String whole :
        new String[] {
          HEX.formatHex(pki.verifierCertificate), pem("CVC", pki.verifierCertificate)
        }) {
      Files.writeString(folder.resolve("cut"), "\uFEFF" + whole.substring(0, 101));
      refused(Reason.MALFORMED, "cut", () -> CvCertificate.read(folder.toFile()));
    }
  }

  @Test
  void namesWhatIsWrongWithAFile() {
    String hex = HEX.formatHex(pki.rootCertificate);
    Map.of(
            "",
            "empty",
            " \r\n",
            "empty",
            "Dear customer!",
            "neither binary",
            hex.substring(1),
            "neither binary",
            hex.substring(0, 200),
            "lacks",
            "-----BEGIN CVC-----\nfyE=",
            "no END line",
            pem("PRIVATE KEY", pki.terminal.privateKey().getEncoded()),
            "30 in place of 7F21")
        .forEach(
            (text, words) ->
                refused(
                    Reason.MALFORMED, words, () -> CvCertificate.parseAll(text.getBytes(UTF_8))));
  }
}
