package eid.pace.javame;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.PrintWriter;
import java.io.StringWriter;
import picocli.CommandLine;

/** Seeds from the real {@code pace seed}. */
final class Seeds {
  private Seeds() {}

  static String forRequest(String request) {
    StringWriter out = new StringWriter();
    assertEquals(0, run(request, out));
    return out.toString().replaceAll("\\s+", " ").trim();
  }

  /** Returns the exit status. */
  static int run(String request, StringWriter out) {
    try {
      CommandLine pace =
          new CommandLine(Class.forName("eid.pace.cli.internal.commands.SeedCommand"));
      pace.setOut(new PrintWriter(out)).setErr(new PrintWriter(new StringWriter()));
      return pace.execute(request);
    } catch (ClassNotFoundException e) {
      throw new AssertionError(e);
    }
  }

  /** Makes this flash the platform's, and seeds it. */
  static RmsRandom provision(Flash flash) {
    Platform.install(flash);
    RmsRandom random = new RmsRandom();
    random.seed(forRequest(random.seedRequest()).toCharArray());
    return random;
  }
}
