package eid.pace.desktop.provider;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.Algorithms;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What happens when Bouncy Castle or FlexiProvider is absent, or is not what it should be. */
class OptionalLibrariesTest {
  private static final String POINT = "de/flexiprovider/common/math/ellipticcurves/PointGFP.class";

  @TempDir Path folder;

  @Test
  void withoutBouncyCastleOnlyItsProvidersRefuse() throws Exception {
    try (URLClassLoader loader = withoutBouncyCastle()) {
      for (Class<?> type : new Class<?>[] {BouncyCastleGroups.class, BouncyCastleSymmetric.class}) {
        var constructor = loader.loadClass(type.getName()).getConstructor();
        Throwable cause =
            assertThrows(InvocationTargetException.class, constructor::newInstance).getCause();
        assertInstanceOf(IllegalStateException.class, cause);
        assertTrue(cause.getMessage().contains("bcprov-jdk18on"), cause.getMessage());
      }
      Class<?> jca = loader.loadClass(JcaSymmetric.class.getName());
      Object provider = jca.getConstructor().newInstance();
      Object hash = jca.getMethod("sha1", byte[].class).invoke(provider, (Object) new byte[1]);
      assertEquals(20, ((byte[]) hash).length);
      Class.forName("eid.pace.desktop.TcpTransport", true, loader);
      Class.forName("eid.pace.desktop.PcscTransport", true, loader);
    }
  }

  @Test
  void flexiProviderNeedsNoBouncyCastle() throws Exception {
    Path jar = Providers.flexiProviderJar();
    try (URLClassLoader loader = withoutBouncyCastle()) {
      Class<?> type = loader.loadClass(FlexiProviderGroups.class.getName());
      assertInstanceOf(type, type.getMethod("fromJar", Path.class).invoke(null, jar));
    }
  }

  @Test
  void theStubsAreNotAmongOurClasses() {
    assertNull(FlexiProviderGroups.class.getClassLoader().getResource(POINT));
  }

  @Test
  void namesWhatIsWrongWithAJar() throws IOException {
    assertRefused(folder.resolve("absent.jar"), "there is no file");
    assertRefused(folder, "there is no file");
    assertRefused(Files.writeString(folder.resolve("text.jar"), "<html>"), "is not a jar");
    assertRefused(jarWith("other.txt"), "is not FlexiProvider");
    assertRefused(jarWith(POINT), "not version 1.7p7");
    assertThrows(IllegalArgumentException.class, () -> FlexiProviderGroups.fromJar(null));
  }

  @Test
  void findsAMissingClassBeforeAnyHandshake() throws IOException {
    Path jar = Files.copy(Providers.flexiProviderJar(), folder.resolve("partial.jar"));
    try (FileSystem zip = FileSystems.newFileSystem(jar)) {
      Files.delete(zip.getPath("de/flexiprovider/common/math/finitefields/GFPElement.class"));
    }
    assertRefused(jar, "GFPElement");
  }

  private static URLClassLoader withoutBouncyCastle() {
    return new URLClassLoader(
        new URL[] {location(Algorithms.class), location(JcaSymmetric.class)},
        ClassLoader.getPlatformClassLoader());
  }

  private static URL location(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }

  private Path jarWith(String entry) throws IOException {
    Path jar = Files.createTempFile(folder, "wrong", ".jar");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new ZipEntry(entry));
    }
    return jar;
  }

  private static void assertRefused(Path jar, String reason) {
    String message =
        assertThrows(IOException.class, () -> FlexiProviderGroups.fromJar(jar)).getMessage();
    assertTrue(message.contains(reason) && message.contains(jar.toString()), message);
  }
}
