package eid.pace.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Set;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.Test;

/** animal-sniffer compares every call with the signatures of Android 5.0. */
class ApiLevelTest {
  private static final Set<String> LIBRARIES = Set.of("eid.pace.*", "org.bouncycastle.*");

  private final ByteArrayOutputStream findings = new ByteArrayOutputStream();

  @Test
  void theLibraryNeedsOnlyApi21() throws IOException {
    assertFalse(needsMore("target/classes"), () -> findings.toString(UTF_8));
  }

  @Test
  void theNewerCallsOfThisTestAreFound() throws IOException {
    assertTrue(needsMore("target/test-classes/eid/pace/app/ApiLevelTest.class"));
  }

  private boolean needsMore(String classes) throws IOException {
    try (var api21 = new FileInputStream(System.getProperty("api21"))) {
      var log = new PrintWriterLogger(new PrintStream(findings, true, UTF_8));
      var sniffer = new SignatureChecker(api21, LIBRARIES, log);
      sniffer.setSourcePath(List.of());
      sniffer.process(new File(classes));
      return sniffer.isSignatureBroken();
    }
  }
}
