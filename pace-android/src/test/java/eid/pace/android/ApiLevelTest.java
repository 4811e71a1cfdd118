package eid.pace.android;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.PaceTerminal;
import java.io.ByteArrayOutputStream;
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
