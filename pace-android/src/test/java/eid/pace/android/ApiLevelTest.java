package eid.pace.android;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import android.app.Activity;
import eid.pace.PaceTerminal;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** animal-sniffer compares every call with the signatures of Android 5.0. */
class ApiLevelTest {
  @TempDir Path folder;

  @Test
  void theCoreAndTheTransportNeedOnlyApi21() throws IOException {
    assertEquals("", missingFromApi21(Build.locationOf(PaceTerminal.class)));
    assertEquals("", missingFromApi21(Build.locationOf(IsoDepTransport.class)));
  }

  /** This also checks the declarations in the tests' own NfcAdapter. */
  @Test
  void theExampleNeedsOnlyApi21() throws IOException {
    Path adapter = folder.resolve("adapter");
    Path example = folder.resolve("example");
    String android = Build.locationOf(Activity.class).toString();
    Build.compile(Build.TEST_SOURCES.resolve("android/nfc/NfcAdapter.java"), android, adapter);
    Build.compile(
        Build.TEST_SOURCES.resolve("eid/pace/android/example/CardReader.java"),
        String.join(
            File.pathSeparator,
            adapter.toString(),
            android,
            Build.locationOf(PaceTerminal.class).toString(),
            Build.locationOf(IsoDepTransport.class).toString()),
        example);
    assertEquals("", missingFromApi21(example));
  }

  @Test
  void aNewerCallIsFound() throws IOException {
    Path source = folder.resolve("Newer.java");
    Files.writeString(source, "class Newer { Object now = java.time.Instant.now(); }");
    Build.compile(source, "", folder);
    assertTrue(missingFromApi21(folder).contains("java.time.Instant"));
  }

  private static String missingFromApi21(Path classes) throws IOException {
    ByteArrayOutputStream findings = new ByteArrayOutputStream();
    try (InputStream signature = Files.newInputStream(Path.of(System.getProperty("api21")))) {
      PrintStream log = new PrintStream(findings, true, StandardCharsets.UTF_8);
      SignatureChecker checker =
          new SignatureChecker(signature, Set.of("eid.pace.*"), new PrintWriterLogger(log));
      checker.setSourcePath(List.of());
      checker.process(classes.toFile());
      return checker.isSignatureBroken() ? findings.toString(StandardCharsets.UTF_8) : "";
    }
  }
}
