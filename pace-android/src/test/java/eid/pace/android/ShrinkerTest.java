package eid.pace.android;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import android.app.Activity;
import android.nfc.Tag;
import android.nfc.tech.IsoDep;
import eid.pace.PaceTerminal;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import java.io.File;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proguard.Configuration;
import proguard.ConfigurationParser;
import proguard.ProGuard;

class ShrinkerTest {
  private static final String APP = "eid.pace.android.example.ShrunkApp";
  private static final String APP_PATH = APP.replace('.', '/');

  @TempDir Path folder;

  @Test
  void aShrunkAndObfuscatedAppNeedsNoRuleForTheLibrary() throws Exception {
    Path jar = shrink();
    System.out.println("The shrunk app has " + Files.size(jar) + " bytes");
    try (JarFile file = new JarFile(jar.toFile())) {
      assertEquals(
          List.of(APP_PATH + ".class"),
          file.stream().map(JarEntry::getName).filter(name -> name.contains("/")).toList());
    }

    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {jar.toUri().toURL()}, new Android())) {
      Method readDg1 = loader.loadClass(APP).getMethod("readDg1", Tag.class, String.class);
      for (Profile profile :
          List.of(Profile.DEFAULT, Profile.PASSPORT_CAM, Profile.IM_ONLY, Profile.DH)) {
        SimulatedCard card = SimulatedCard.builder(profile).build();
        Object dg1 = readDg1.invoke(null, new Tag(new IsoDep(card::transmit)), card.can());
        assertArrayEquals(card.file(0x0101), (byte[]) dg1);
      }
    }
  }

  private Path shrink() throws Exception {
    Path core = Build.locationOf(PaceTerminal.class);
    Path transport = Build.locationOf(IsoDepTransport.class);
    Path android = Build.locationOf(Activity.class);
    Path app = folder.resolve("app");
    Path jar = folder.resolve("app.jar");
    Build.compile(
        Build.TEST_SOURCES.resolve(APP_PATH + ".java"),
        core + File.pathSeparator + transport + File.pathSeparator + android,
        app);
    String[] rules = {
      "-injars '" + app + "'",
      "-injars '" + core + "'(**.class)",
      "-injars '" + transport + "'(**.class)",
      "-outjars '" + jar + "'",
      "-libraryjars '" + android + "'(android/**)",
      "-libraryjars <java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)",
      "-include '" + transport.resolve("META-INF/proguard/pace-android.pro") + "'",
      "-keep class " + APP + " { public *; }",
      "-repackageclasses -allowaccessmodification -dontnote"
    };
    Configuration configuration = new Configuration();
    try (ConfigurationParser parser = new ConfigurationParser(rules, System.getProperties())) {
      parser.parse(configuration);
    }
    new ProGuard(configuration).execute();
    return jar;
  }

  /** Hides the unshrunk library, which is on the tests' path. */
  private static final class Android extends ClassLoader {
    Android() {
      super(ShrinkerTest.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (name.startsWith("eid.")) {
        throw new ClassNotFoundException(name);
      }
      return super.loadClass(name, resolve);
    }
  }
}
