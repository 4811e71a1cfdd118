package org.example.passport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import android.nfc.Tag;
import android.nfc.tech.IsoDep;
import com.android.tools.r8.R8;
import com.android.tools.r8.R8Command;
import com.android.tools.r8.origin.Origin;
import eid.pace.app.Messages;
import eid.pace.document.Verdict;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestCsca;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import org.codehaus.mojo.animal_sniffer.ClassListBuilder;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

/** R8 as in a release build, which keeps what the manifest names and has no rule for a library. */
class ShrinkerTest {
  private static final Path TARGET = Path.of("target");

  @TempDir private Path output;

  @Test
  void theDexForApi21IsUnderOneMegabyte() throws Exception {
    shrink("", "--dex", "--min-api", "21", "--pg-map-output", TARGET + "/mapping.txt");

    long size = Files.size(output.resolve("classes.dex"));
    System.out.println("classes.dex has " + size + " bytes");
    assertTrue(size < 1_000_000, size + " bytes");
    assertFalse(Files.exists(output.resolve("classes2.dex")));
    assertTrue(
        Files.readString(TARGET.resolve("mapping.txt")).contains("eid.pace.document.Document "),
        "the manifest's Activity reaches the library");
  }

  /** No JVM runs a dex, so R8 writes class files here. */
  @Test
  void theShrunkCodeNeedsOnlyApi21AndVerifiesPassports() throws Exception {
    String entry = ShrunkScan.class.getName();
    Path entryFile = TARGET.resolve("test-classes/" + entry.replace('.', '/') + ".class");
    shrink("-keep class " + entry + " { public *; }", "--classfile", entryFile.toString());

    try (URLClassLoader app = new URLClassLoader(new URL[] {output.toUri().toURL()}, new Phone())) {
      Method run = app.loadClass(entry).getMethod("run", byte[].class, String.class, Tag.class);
      for (Profile profile :
          List.of(
              Profile.PASSPORT_CA,
              Profile.PASSPORT_CA_BAC,
              Profile.PASSPORT_CAM_SIGNED,
              Profile.PASSPORT_AA_RSA)) {
        SimulatedCard card = SimulatedCard.create(profile);
        Tag tag = new Tag(new IsoDep(card::transmit));
        assertEquals(
            Messages.in(Locale.GERMAN).of(Verdict.GENUINE),
            run.invoke(null, TestCsca.certificate(), card.can(), tag),
            profile.toString());
      }
    }
    assertEquals(List.of(), missingFromApi21());
  }

  private void shrink(String rule, String... options) throws Exception {
    Element activity =
        (Element)
            DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new File("src/main/AndroidManifest.xml"))
                .getElementsByTagName("activity")
                .item(0);
    String keep = "-keep class " + activity.getAttribute("android:name") + " { <init>(); }";

    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(List.of("--release", "--output", output.toString()));
    arguments.addAll(List.of("--lib", System.getProperty("java.home")));
    arguments.addAll(List.of("--lib", System.getProperty("android.jar")));
    arguments.add(System.getProperty("app.jar"));
    arguments.addAll(List.of(System.getProperty("app.libraries").split(File.pathSeparator)));
    R8.run(
        R8Command.parse(arguments.toArray(String[]::new), Origin.root())
            .addProguardConfiguration(
                List.of(keep, rule, "-allowaccessmodification"), Origin.root())
            .build());
  }

  private List<String> missingFromApi21() throws Exception {
    ByteArrayOutputStream findings = new ByteArrayOutputStream();
    PrintWriterLogger log = new PrintWriterLogger(new PrintStream(findings, true, UTF_8));
    ClassListBuilder own = new ClassListBuilder(log);
    own.process(output.toFile());
    try (InputStream signature = Files.newInputStream(Path.of(System.getProperty("api21")))) {
      SignatureChecker checker = new SignatureChecker(signature, own.getPackages(), log);
      checker.setSourcePath(List.of());
      checker.process(output.toFile());
    }
    return findings
        .toString(UTF_8)
        .lines()
        .filter(line -> line.contains("Undefined reference"))
        .map(line -> line.replaceFirst(".*Undefined reference: ", ""))
        .distinct()
        .toList();
  }

  /** Offers the platform, and hides the unshrunk libraries on the tests' path. */
  private static final class Phone extends ClassLoader {
    Phone() {
      super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      return name.startsWith("android.") ? Class.forName(name) : super.findClass(name);
    }
  }
}
