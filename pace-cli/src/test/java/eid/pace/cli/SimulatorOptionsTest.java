package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.sim.TestCsca;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimulatorOptionsTest {
  @TempDir private Path folder;

  @Test
  void aForgeryChangesTheCard() {
    Run run =
        Run.of("read", "--sim=passport-ca", "--forgery=changed-data", "--can=123456", "--json");
    assertNotEquals("QUILLFEATHER", run.exits(0).text("document", "surname"));
    Run.of("read", "--forgery=clone", "--can=123456").exits(2);
    assertTrue(Run.of("simulate", "--listen=0", "--forgery=x").exits(2).err().contains("clone"));
  }

  @Test
  void aJpegComesBackAsThePortrait() throws IOException {
    Path jpeg = folder.resolve("me.jpg");
    ImageIO.write(new BufferedImage(30, 40, BufferedImage.TYPE_INT_RGB), "jpg", jpeg.toFile());
    Path out = folder.resolve("out");
    Run.of("read", "--sim=passport-ca", "--portrait", jpeg, "--can=123456", "--out", out).exits(0);
    assertArrayEquals(Files.readAllBytes(jpeg), Files.readAllBytes(out.resolve("portrait.jpg")));
  }

  @Test
  void aPortraitThatCannotServeIsRefusedWithItsCause() throws IOException {
    assertRefused(Files.writeString(folder.resolve("text"), "no image"), "no JPEG");
    assertRefused(Files.write(folder.resolve("huge"), new byte[4_000_001]), "limit");
    assertRefused(folder.resolve("missing"), "no such file");
  }

  @Test
  void exportsTheTestAuthorityAndReplacesNoOther() throws IOException {
    Path trust = folder.resolve("trust");
    for (int run = 0; run < 2; run++) {
      assertEquals("", Run.of("simulate", "--export-csca", trust).exits(0).out());
    }
    assertEquals(List.of("csca.crl", "csca.der"), Run.namesIn(trust));
    assertArrayEquals(TestCsca.certificate(), Files.readAllBytes(trust.resolve("csca.der")));

    Files.writeString(trust.resolve("csca.der"), "a real one");
    Run.of("simulate", "--export-csca", trust).exits(3);
    assertEquals("a real one", Files.readString(trust.resolve("csca.der")));
  }

  private static void assertRefused(Path portrait, String cause) {
    Run run = Run.of("simulate", "--listen=0", "--portrait", portrait).exits(3);
    assertTrue(run.err().contains(cause), run.err());
  }
}
