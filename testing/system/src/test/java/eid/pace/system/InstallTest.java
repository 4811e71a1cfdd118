package eid.pace.system;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs {@code mvn install} on a copy of the sources, and uses the result as an outsider does. */
class InstallTest {
  private static final Map<String, String> MODULE_NAMES =
      Map.of(
          "pace-core", "eid.pace",
          "pace-document", "eid.pace.document",
          "pace-app", "eid.pace.app",
          "pace-eac", "eid.pace.eac",
          "pace-desktop", "eid.pace.desktop",
          "pace-android", "eid.pace.android",
          "pace-javame", "eid.pace.javame",
          "pace-25519", "eid.pace.curve25519",
          "pace-cli", "eid.pace.cli",
          "card-sim", "eid.pace.sim");

  private static final String DOCUMENT_NUMBER = "ZX4K71M05";

  /** A property, since a test under PrivatePcsc has a JVM of its own. */
  private static final String KIOSK_JAR = "project.kiosk";

  @TempDir private static Path folder;
  private static Path repository;
  private static Path outside;

  @BeforeAll
  static void installAndBuildTheOutsideProjects() throws Exception {
    repository = Files.createDirectory(folder.resolve("repository"));
    // Other groups are shared with the usual repository, so nothing is downloaded twice.
    Path usual = Path.of(System.getProperty("maven.repository"));
    for (String group : names(usual)) {
      if (!group.equals("eid")) {
        Files.createSymbolicLink(repository.resolve(group), usual.resolve(group));
      }
    }
    Path sources = copy(Project.ROOT, folder.resolve("sources"));
    maven(sources, "-Dmaven.test.skip=true", "-DskipZip", "install")
        .with("-pl", "!benchmarks,!:integration-tests,!:system-tests")
        .run()
        .output();
    outside = copy(sources.resolve("testing/system/src/test/outside"), folder.resolve("outside"));
    maven(outside, "-Dpace.version=" + Project.VERSION, "compile").run().output();
    Path kiosk = copy(sources.resolve("examples/kiosk"), folder.resolve("kiosk"));
    maven(kiosk, "package").run().output();
    System.setProperty(KIOSK_JAR, kiosk.resolve("target/kiosk.jar").toString());
  }

  /** JUnit would warn about each link that leads out of its folder. */
  @AfterAll
  static void unlinkTheUsualRepository() throws IOException {
    for (String group : names(repository)) {
      if (Files.isSymbolicLink(repository.resolve(group))) {
        Files.delete(repository.resolve(group));
      }
    }
  }

  static Set<String> modules() {
    return new TreeSet<>(MODULE_NAMES.keySet());
  }

  @Test
  void installsTheProductAndNoTool() throws IOException {
    Set<String> expected = modules();
    expected.add("pace-parent");
    assertEquals(expected, names(repository.resolve("eid/pace")));
  }

  @ParameterizedTest
  @MethodSource("modules")
  void hasAModuleNameSourcesAndJavadoc(String module) throws IOException {
    String name = MODULE_NAMES.get(module);
    assertTrue(ModuleFinder.of(installed(module, "")).find(name).isPresent());

    String mainPackage = name.replace('.', '/') + "/";
    List<String> sources = entries(installed(module, "-sources"));
    for (String entry : entries(installed(module, ""))) {
      if (entry.endsWith(".class") && !entry.contains("$")) {
        assertTrue(sources.contains(entry.replace(".class", ".java")), entry);
      }
    }
    if (module.equals("pace-cli")) {
      return; // It has no Java API to document.
    }
    List<String> pages = entries(installed(module, "-javadoc"));
    assertTrue(pages.contains(mainPackage + "package-summary.html"), pages.toString());
    assertFalse(pages.stream().anyMatch(page -> page.contains("/internal/")), pages.toString());
  }

  @Test
  void theCoreStillFitsAPhone() throws IOException {
    Path core = installed("pace-core", "");
    assertTrue(Files.size(core) <= 275 * 1024, Files.size(core) + " bytes");
    Set<String> versions = new TreeSet<>();
    try (ZipFile jar = new ZipFile(core.toFile())) {
      for (ZipEntry entry : jar.stream().filter(e -> e.getName().endsWith(".class")).toList()) {
        ByteBuffer header = ByteBuffer.wrap(jar.getInputStream(entry).readNBytes(8));
        versions.add(header.getShort(6) + "." + header.getShort(4));
      }
    }
    assertEquals(Set.of("45.3"), versions);
  }

  @Test
  void theCoreAndTheDesktopBringNoDependency() throws IOException {
    assertEquals(
        Set.of("pace-core-" + Project.VERSION + ".jar", "pace-desktop-" + Project.VERSION + ".jar"),
        names(outside.resolve("target/runtime")));
  }

  @Test
  void anOutsideProjectRunsAHandshake() throws Exception {
    String path = "target/classes" + File.pathSeparator + "target/all/*";
    String output =
        Program.of(Project.JAVA, "-cp", path, "outside.Main").in(outside).run().output();
    assertTrue(output.contains(DOCUMENT_NUMBER), output);
  }

  @Test
  void theLibrariesWorkOnTheModulePath() throws Exception {
    StringBuilder descriptor = new StringBuilder("module outside {");
    StringBuilder path = new StringBuilder("target/modular" + File.pathSeparator + "target/all");
    MODULE_NAMES.forEach(
        (module, name) -> {
          if (!module.equals("pace-cli")) {
            descriptor.append(" requires ").append(name).append(';');
            path.append(File.pathSeparator).append(installed(module, ""));
          }
        });
    Files.writeString(outside.resolve("module-info.java"), descriptor.append('}'));
    Program.of(Project.JAVA_HOME.resolve("bin/javac"), "-p", path, "-d", "target/modular")
        .with("module-info.java", "src/main/java/outside/Main.java")
        .in(outside)
        .run()
        .output();
    String output =
        Program.of(Project.JAVA, "-p", path, "-m", "outside/outside.Main")
            .in(outside)
            .run()
            .output();
    assertTrue(output.startsWith("module eid.pace\n"), output);
    assertTrue(output.contains(DOCUMENT_NUMBER), output);
  }

  @Test
  @ExtendWith(PrivatePcsc.class)
  void theKioskServesOneVisitorAfterAnother() throws Exception {
    KioskVisitors.visit(Path.of(System.getProperty(KIOSK_JAR)));
  }

  private static Program maven(Path project, Object... arguments) {
    return Program.of(Path.of(System.getProperty("maven.home"), "bin/mvn"))
        .with("-B", "-q", "-Dmaven.repo.local=" + repository)
        .with(arguments)
        .in(project);
  }

  private static Path installed(String module, String classifier) {
    return repository.resolve(
        "eid/pace/%1$s/%2$s/%1$s-%2$s%3$s.jar".formatted(module, Project.VERSION, classifier));
  }

  private static List<String> entries(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }

  private static Set<String> names(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return new TreeSet<>(files.map(file -> file.getFileName().toString()).toList());
    }
  }

  private static Path copy(Path from, Path to) throws IOException {
    Files.copy(from, to);
    if (Files.isDirectory(from)) {
      for (String name : names(from)) {
        if (!Set.of(".git", "target", "pace-m0", "pairing-m0").contains(name)) {
          copy(from.resolve(name), to.resolve(name));
        }
      }
    }
    return to;
  }
}
