package eid.pace.system;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command's zip, unpacked into a path with spaces. */
class ZipTest {
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)[^)]*\\)");

  @TempDir private static Path folder;
  private static Path home;

  @BeforeAll
  static void unpack() throws Exception {
    Project.require(Program.of("unzip", "-v").probe().status() == 0, "It needs unzip");
    String name = "pace-" + Project.VERSION;
    Path zip = Project.ROOT.resolve("pace-cli/target/" + name + ".zip");
    Program.of("unzip", "-q", zip, "-d", folder.resolve("my programs")).run().output();
    home = folder.resolve("my programs").resolve(name);
  }

  @Test
  void isOneFolder() throws IOException {
    try (Stream<Path> unpacked = Files.list(home.getParent())) {
      assertEquals(List.of(home), unpacked.toList());
    }
  }

  @Test
  void hasAReadmeAndNoLinkLeadsOutside() throws IOException {
    assertTrue(Files.readString(home.resolve("README.md")).contains("bin/pace demo"));
    List<Path> targets = new ArrayList<>();
    try (Stream<Path> files = Files.walk(home)) {
      for (Path page : files.filter(file -> file.toString().endsWith(".md")).toList()) {
        LINK.matcher(Files.readString(page))
            .results()
            .forEach(link -> targets.add(page.resolveSibling(link.group(1)).normalize()));
      }
    }
    assertTrue(targets.contains(home.resolve("docs/command.md")));
    targets.removeIf(target -> target.startsWith(home) && Files.exists(target));
    assertEquals(List.of(), targets, "add these to pace-cli/src/zip/assembly.xml");
  }

  @Test
  void runsTheDemo() throws Exception {
    String output = Program.of(home.resolve("bin/pace"), "demo").in(folder).run().output();
    assertTrue(output.contains("brainpoolP256r1"), output);
  }

  @Test
  void runsThroughLinksAndKeepsArgumentsWhole() throws Exception {
    Path links = Files.createDirectory(folder.resolve("my links"));
    Path relative = links.resolve("relative");
    Files.createSymbolicLink(relative, links.relativize(home.resolve("bin/pace")));
    Path absolute = Files.createSymbolicLink(folder.resolve("pace"), relative);
    Files.copy(
        Project.ROOT.resolve("test-vectors/ecdh-gm-p256-aes128.properties"),
        folder.resolve("my vector.properties"));

    String output =
        Program.of(absolute, "replay", "my vector.properties").in(folder).run().output();
    assertTrue(output.contains("my vector"), output);
    assertEquals(2, Program.of(absolute, "--no-such-option").run().status());
  }

  @Test
  void saysWhenJavaIsMissing() throws Exception {
    Program.Result result =
        Program.of(home.resolve("bin/pace"), "demo").environment("JAVA_HOME", folder).run();
    assertEquals(1, result.status());
    assertTrue(result.err().contains("no Java found"), result.err());
  }

  @Test
  void hasABatchFileWithWindowsLineEnds() throws IOException {
    String batch = Files.readString(home.resolve("bin/pace.bat"));
    assertTrue(batch.contains("\"%~dp0..\\pace-cli.jar\" %*\r\n"), batch);
    assertFalse(batch.replace("\r\n", "").contains("\n"));
  }
}
