package eid.pace.sim;

import java.util.Arrays;

/** The invented holder's face as DG2: drawn once for all cards, and the same everywhere. */
final class Portrait {
  private static final int COLUMNS = 60;
  private static final int ROWS = 80;

  private static final int BACKDROP = 0xD9E2EA;
  private static final int HAIR = 0x4A2C1C;
  private static final int FAIR_HAIR = 0xD8B45A;
  private static final int SKIN = 0xE6B48F;
  private static final int SHADE = 0xCC9670;
  private static final int JACKET = 0x27496D;
  private static final int WHITE = 0xF8F8F8;
  private static final int IRIS = 0x2F5540;
  private static final int LIPS = 0xB0504E;

  /** The size of a real passport's portrait, on which the counts of commands depend. */
  private static final int FULL_SIZE = 19 * 1024;

  /** The start marker and the JFIF segment. */
  private static final int JFIF_HEADER = 20;

  private static final byte[] JPEG = draw(HAIR);

  static final CardFile DG2 = FaceRecord.dataGroup(JPEG);

  private Portrait() {}

  /** Returns the same picture, which a comment brings to 19 KB. */
  static CardFile fullSize() {
    int length = FULL_SIZE - JPEG.length - 2;
    byte[] text = Arrays.copyOf(Der.ascii("SPECIMEN ".repeat(length / 8)), length - 2);
    return FaceRecord.dataGroup(
        Der.join(
            Arrays.copyOf(JPEG, JFIF_HEADER),
            Der.bytes(0xFF, 0xFE, length >> 8, length),
            text,
            Arrays.copyOfRange(JPEG, JFIF_HEADER, JPEG.length)));
  }

  static CardFile ofSomeoneElse() {
    return FaceRecord.dataGroup(draw(FAIR_HAIR));
  }

  private static byte[] draw(int hair) {
    int[][] tiles = new int[ROWS][COLUMNS];
    for (int[] row : tiles) {
      Arrays.fill(row, BACKDROP);
    }
    ovals(tiles, hair, 0, 36, 21, 29);
    ovals(tiles, JACKET, 0, 82, 30, 18);
    ovals(tiles, WHITE, 0, 66, 10, 9);
    ovals(tiles, SHADE, 0, 59, 7, 12);
    ovals(tiles, SKIN, 0, 37, 15, 21);
    ovals(tiles, hair, 6, 19, 10, 6); // fringe
    ovals(tiles, hair, 7, 30, 4, 1); // brows
    ovals(tiles, WHITE, 7, 35, 4, 2);
    ovals(tiles, IRIS, 7, 35, 2, 2);
    ovals(tiles, SHADE, 0, 43, 3, 2); // nose
    ovals(tiles, LIPS, 0, 49, 6, 3);
    ovals(tiles, SKIN, 0, 47, 6, 2); // turns the lips into a smile
    return MosaicJpeg.encode(tiles);
  }

  /** Fills two ovals, this far to the left and right of the middle; at 0 they are one. */
  private static void ovals(
      int[][] tiles, int colour, int offset, int y, int radiusX, int radiusY) {
    for (int row = y - radiusY; row < Math.min(ROWS, y + radiusY); row++) {
      double height = (row + 0.5 - y) / radiusY;
      int half = (int) Math.round(radiusX * Math.sqrt(1 - height * height));
      for (int centre : new int[] {COLUMNS / 2 - offset, COLUMNS / 2 + offset}) {
        Arrays.fill(tiles[row], centre - half, centre + half, colour);
      }
    }
  }
}
