package eid.pace.sim;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The invented holder's face as DG2: drawn once for all cards, and the same everywhere. */
final class Portrait {
  private static final int COLUMNS = 60;
  private static final int ROWS = 80;

  private static final int BACKDROP = 0xD9E2EA;
  private static final int HAIR = 0x4A2C1C;
  private static final int SKIN = 0xE6B48F;
  private static final int SHADE = 0xCC9670;
  private static final int JACKET = 0x27496D;
  private static final int WHITE = 0xF8F8F8;
  private static final int IRIS = 0x2F5540;
  private static final int LIPS = 0xB0504E;

  // ISO/IEC 19794-5:2005, clause 5.
  private static final int RECORD_HEADER = 14;
  private static final int FACIAL_INFORMATION = 20;
  private static final int IMAGE_INFORMATION = 12;

  static final CardFile DG2 = CardFile.inApplication(0x0102, dataGroup(faceRecord(draw())));

  private Portrait() {}

  /** ICAO Doc 9303 part 10, 4.7.2: one CBEFF template. */
  private static byte[] dataGroup(byte[] faceRecord) {
    byte[] headerVersion = Der.object(0x80, Der.bytes(1, 1));
    byte[] typeFace = Der.object(0x81, Der.bytes(2));
    byte[] ownerSc37 = Der.object(0x87, Der.bytes(1, 1));
    byte[] formatFaceImage = Der.object(0x88, Der.bytes(0, 8));
    byte[] header = Der.object(0xA1, headerVersion, typeFace, ownerSc37, formatFaceImage);
    byte[] template = Der.object(0x7F60, header, Der.object(0x5F2E, faceRecord));
    return Der.object(0x75, Der.object(0x7F61, Der.integer(1), template));
  }

  /** Every field that is left zero means unspecified, or none. */
  private static byte[] faceRecord(byte[] jpeg) {
    int faceLength = FACIAL_INFORMATION + IMAGE_INFORMATION + jpeg.length;
    ByteBuffer record = ByteBuffer.allocate(RECORD_HEADER + faceLength);
    record.put(Der.ascii("FAC\0" + "010\0")).putInt(record.capacity()).putShort((short) 1);
    record.putInt(faceLength).position(RECORD_HEADER + FACIAL_INFORMATION);
    byte fullFrontal = 1;
    byte typeJpeg = 0;
    byte rgb24 = 1;
    record.put(fullFrontal).put(typeJpeg);
    record.putShort((short) (COLUMNS * MosaicJpeg.TILE)).putShort((short) (ROWS * MosaicJpeg.TILE));
    record.put(rgb24).position(RECORD_HEADER + FACIAL_INFORMATION + IMAGE_INFORMATION);
    return record.put(jpeg).array();
  }

  private static byte[] draw() {
    int[][] tiles = new int[ROWS][COLUMNS];
    for (int[] row : tiles) {
      Arrays.fill(row, BACKDROP);
    }
    ovals(tiles, HAIR, 0, 36, 21, 29);
    ovals(tiles, JACKET, 0, 82, 30, 18);
    ovals(tiles, WHITE, 0, 66, 10, 9);
    ovals(tiles, SHADE, 0, 59, 7, 12);
    ovals(tiles, SKIN, 0, 37, 15, 21);
    ovals(tiles, HAIR, 6, 19, 10, 6); // fringe
    ovals(tiles, HAIR, 7, 30, 4, 1); // brows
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
