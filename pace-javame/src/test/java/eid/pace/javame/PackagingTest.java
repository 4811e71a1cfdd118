package eid.pace.javame;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** What a phone checks when it installs and links the jar. */
class PackagingTest {
  /** From the Javadoc of JSR 257, version 1.1. The stubs must compile to exactly these. */
  private static final Set<String> PUBLISHED_API =
      Set.of(
          "Method ~DiscoveryManager.getInstance:()L~DiscoveryManager;",
          "Method ~DiscoveryManager.addTargetListener:(L~TargetListener;L~TargetType;)V",
          "Method ~DiscoveryManager.removeTargetListener:(L~TargetListener;L~TargetType;)V",
          "Field ~TargetType.ISO14443_CARD:L~TargetType;",
          "InterfaceMethod ~TargetProperties.getConnectionNames:()[Ljava/lang/Class;",
          "InterfaceMethod ~TargetProperties.getUrl:(Ljava/lang/Class;)Ljava/lang/String;",
          "InterfaceMethod ~sc/ISO14443Connection.exchangeData:([B)[B");

  @Test
  void theJarHasAtMost160Kilobytes() throws IOException {
    long size = Files.size(Packaged.JAR);
    assertTrue(size <= 160 * 1024, size + " bytes");
  }

  @Test
  void theJadAgreesWithTheJar() throws IOException {
    Map<String, String> expected = new TreeMap<>(Packaged.JAD);
    assertEquals(Long.toString(Files.size(Packaged.JAR)), expected.remove("MIDlet-Jar-Size"));
    expected.keySet().removeAll(Set.of("MIDlet-Jar-URL", "Pace-Socket"));
    try (JarFile jar = new JarFile(Packaged.JAR.toFile())) {
      Attributes manifest = jar.getManifest().getMainAttributes();
      expected.forEach((key, value) -> assertEquals(value, manifest.getValue(key), key));
    }
    assertTrue(expected.get("MIDlet-Version").matches("\\d{1,2}\\.\\d{1,2}(\\.\\d{1,2})?"));
    // A required permission that a phone does not know would stop the installation.
    assertFalse(expected.containsKey("MIDlet-Permissions"));
  }

  @Test
  void itHoldsOnlyItsOwnPreverifiedClassesAndNoWeakRandomness() throws IOException {
    Map<String, String> classes = classes();
    classes.forEach(
        (name, bytes) -> {
          assertFalse(name.startsWith("java"), name);
          assertEquals(45, ByteBuffer.wrap(bytes.getBytes(ISO_8859_1)).getShort(6), name);
          assertFalse(bytes.contains("java/util/Random"), name);
        });
    assertTrue(classes.get("eid/pace/javame/SelfTest.class").contains("StackMap"));
  }

  @Test
  void itCallsJsr257AsPublished() throws IOException {
    StringWriter listing = new StringWriter();
    classes()
        .forEach(
            (name, bytes) -> {
              if (bytes.contains("javax/microedition/contactless")) {
                String url = "jar:" + Packaged.JAR.toUri() + "!/" + name;
                PrintWriter out = new PrintWriter(listing);
                assertEquals(
                    0,
                    ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", "-p", url));
              }
            });
    String text = listing.toString().replace("javax/microedition/contactless/", "~");
    Set<String> calls = new TreeSet<>();
    for (Matcher call = Pattern.compile("\\w*(Method|Field) ~.*").matcher(text); call.find(); ) {
      calls.add(call.group());
    }
    assertEquals(new TreeSet<>(PUBLISHED_API), calls);
  }

  private static Map<String, String> classes() throws IOException {
    Map<String, String> classes = new TreeMap<>();
    try (JarFile jar = new JarFile(Packaged.JAR.toFile())) {
      for (JarEntry entry : jar.stream().filter(e -> e.getName().endsWith(".class")).toList()) {
        classes.put(
            entry.getName(), new String(jar.getInputStream(entry).readAllBytes(), ISO_8859_1));
      }
    }
    return classes;
  }
}
