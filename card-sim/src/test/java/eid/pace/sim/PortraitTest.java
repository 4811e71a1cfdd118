package eid.pace.sim;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Random;
import javax.imageio.ImageIO;
import org.jmrtd.lds.icao.COMFile;
import org.jmrtd.lds.icao.DG2File;
import org.jmrtd.lds.iso19794.FaceImageInfo;
import org.jmrtd.lds.iso19794.FaceInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PortraitTest {
  @ParameterizedTest
  @EnumSource(names = {"DEFAULT", "PASSPORT_CAM", "DH", "BAC_ONLY"})
  void aPassportHasAFaceThatJmrtdAndImageIoRead(Profile profile) throws IOException {
    SimulatedCard card = SimulatedCard.create(profile);
    assertEquals(0x75, new COMFile(new ByteArrayInputStream(card.file(0x011E))).getTagList()[1]);
    DG2File dg2 = new DG2File(new ByteArrayInputStream(card.file(0x0102)));
    FaceImageInfo face = ((FaceInfo) dg2.getSubRecords().get(0)).getFaceImageInfos().get(0);
    assertEquals("image/jpeg", face.getMimeType());
    BufferedImage image = ImageIO.read(face.getImageInputStream());
    assertArrayEquals(
        new int[] {480, 640, 480, 640},
        new int[] {face.getWidth(), face.getHeight(), image.getWidth(), image.getHeight()});
    assertArrayEquals(card.file(0x0102), dg2.getEncoded());
  }

  @Test
  void anIdentityCardHasNone() {
    SimulatedCard card = SimulatedCard.create(Profile.GERMAN_EID);
    assertThrows(IllegalArgumentException.class, () -> card.file(0x0102));
  }

  @Test
  void anyMosaicDecodesToItsColours() throws IOException {
    Random random = new Random(1);
    int[][] tiles = new int[20][];
    for (int row = 0; row < tiles.length; row++) {
      tiles[row] = random.ints(30, 0, 1 << 24).toArray();
    }
    System.arraycopy(new int[] {0, 0xFFFFFF, 0, 0x0000FF, 0xFFFF00, 0xFF0000}, 0, tiles[0], 0, 6);
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(MosaicJpeg.encode(tiles)));
    for (int y = 0; y < image.getHeight(); y += 3) {
      for (int x = 0; x < image.getWidth(); x += 3) {
        for (int shift = 0; shift < 24; shift += 8) {
          int expected = (tiles[y / 8][x / 8] >> shift) & 0xFF;
          assertEquals(expected, (image.getRGB(x, y) >> shift) & 0xFF, 4, "at " + x + ", " + y);
        }
      }
    }
  }
}
