package eid.pace.sim;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/**
 * Writes a baseline JPEG (ITU-T T.81) of flat tiles, each one 8 by 8 block.
 *
 * <p>A flat block has only a DC coefficient, so there is no transform. ImageIO would load AWT and
 * its native libraries for every first card, and a slim runtime has neither.
 */
final class MosaicJpeg {
  static final int TILE = 8;

  private static final int COMPONENTS = 3;

  /** DC differences fall in the categories 0 to 11. Each one's code is its number, in four bits. */
  private static final int CATEGORIES = 12;

  private static final int CATEGORY_BITS = 4;

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private int pending;
  private int pendingBits;

  private MosaicJpeg() {}

  /** The colours are 0xRRGGBB, by row and column. */
  static byte[] encode(int[][] tiles) {
    MosaicJpeg jpeg = new MosaicJpeg();
    jpeg.writeHeaders(tiles[0].length * TILE, tiles.length * TILE);
    jpeg.writeScan(tiles);
    return jpeg.out.toByteArray();
  }

  private void writeHeaders(int width, int height) {
    out.writeBytes(Der.bytes(0xFF, 0xD8));
    segment(0xE0, Der.ascii("JFIF"), Der.bytes(0, 1, 1, 0, 0, 1, 0, 1, 0, 0));
    // A flat block's DC coefficient is 8 times its level, so a step of 8 leaves the level itself.
    byte[] steps = new byte[TILE * TILE];
    Arrays.fill(steps, (byte) 8);
    segment(0xDB, Der.bytes(0), steps);
    segment(
        0xC0,
        Der.bytes(8, height >> 8, height, width >> 8, width, COMPONENTS),
        Der.bytes(1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0));
    huffmanTable(0x00, CATEGORY_BITS, CATEGORIES);
    // The only AC symbol is 0, the end of the block.
    huffmanTable(0x10, 1, 1);
    segment(0xDA, Der.bytes(COMPONENTS, 1, 0, 2, 0, 3, 0, 0, 63, 0));
  }

  /** Codes of one length for the symbols from 0 up. */
  private void huffmanTable(int classAndId, int codeLength, int symbolCount) {
    byte[] codesByLength = new byte[16];
    codesByLength[codeLength - 1] = (byte) symbolCount;
    byte[] symbols = new byte[symbolCount];
    for (int i = 0; i < symbolCount; i++) {
      symbols[i] = (byte) i;
    }
    segment(0xC4, Der.bytes(classAndId), codesByLength, symbols);
  }

  private void segment(int marker, byte[]... parts) {
    byte[] body = Der.join(parts);
    int length = body.length + 2;
    out.writeBytes(Der.join(Der.bytes(0xFF, marker, length >> 8, length), body));
  }

  private void writeScan(int[][] tiles) {
    int[] previous = new int[COMPONENTS];
    for (int[] row : tiles) {
      for (int colour : row) {
        int[] levels = centredYcbcr(colour);
        for (int i = 0; i < COMPONENTS; i++) {
          writeBlock(levels[i] - previous[i]);
        }
        previous = levels;
      }
    }
    writeBits(-1, -pendingBits & 7);
    out.writeBytes(Der.bytes(0xFF, 0xD9));
  }

  /** T.81, F.1.2.1, and then the end of the block. */
  private void writeBlock(int difference) {
    int category = Integer.SIZE - Integer.numberOfLeadingZeros(Math.abs(difference));
    writeBits(category, CATEGORY_BITS);
    writeBits(difference < 0 ? difference - 1 : difference, category);
    writeBits(0, 1);
  }

  private void writeBits(int bits, int count) {
    pending = (pending << count) | (bits & ((1 << count) - 1));
    for (pendingBits += count; pendingBits >= 8; pendingBits -= 8) {
      int next = (pending >> (pendingBits - 8)) & 0xFF;
      out.write(next);
      if (next == 0xFF) {
        // Or it would read as a marker.
        out.write(0);
      }
    }
  }

  private static int[] centredYcbcr(int colour) {
    int red = colour >> 16;
    int green = (colour >> 8) & 0xFF;
    int blue = colour & 0xFF;
    int luma = (299 * red + 587 * green + 114 * blue) / 1000;
    return new int[] {luma - 128, 564 * (blue - luma) / 1000, 713 * (red - luma) / 1000};
  }
}
