package eid.pace.cli.internal.output;

import eid.pace.document.ImageFormat;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes a portrait, which few programs can do for JPEG 2000, and encodes it as PNG. */
public final class Png {
  /** Portraits on chips have about 300,000 pixels. A header of a few bytes can claim billions. */
  static final int MAX_PIXELS = 4_000_000;

  private static final int MAX_TILES = 1024;
  private static final int MAX_COMPONENTS = 4;

  /** The markers SOC and SIZ, with which a codestream starts (ISO/IEC 15444-1, A.5.1). */
  private static final int CODESTREAM = 0xFF4FFF51;

  private static final int SIZ_LENGTH = 42;

  private Png() {}

  /** The message of the exception completes "the portrait ...". */
  public static byte[] of(ImageFormat format, byte[] image) throws IOException {
    boolean jpeg = format == ImageFormat.JPEG;
    if (!jpeg) {
      checkCodestreams(ByteBuffer.wrap(image));
    }
    ImageReader reader = ImageIO.getImageReadersByFormatName(jpeg ? "jpeg" : "jpeg2000").next();
    // The default cache would write the portrait to a temporary file.
    ImageIO.setUseCache(false);
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(image))) {
      reader.setInput(in);
      checkPixels(reader.getWidth(0), reader.getHeight(0));
      BufferedImage pixels = reader.read(0);
      ByteArrayOutputStream png = new ByteArrayOutputStream();
      if (!ImageIO.write(pixels, "png", png)) {
        throw new IOException("PNG has no such colours");
      }
      return png.toByteArray();
    } catch (TooLarge e) {
      throw e;
    } catch (IOException | RuntimeException | Error e) {
      // The JPEG 2000 decoder reports damage with plain Errors too.
      throw new IOException("cannot be decoded: it is damaged, or of an unusual kind", e);
    } finally {
      reader.dispose();
    }
  }

  /** The decoder allocates by these numbers as soon as it is asked for the width. */
  private static void checkCodestreams(ByteBuffer image) throws TooLarge {
    for (int at = 0; at + SIZ_LENGTH <= image.limit(); at++) {
      if (image.getInt(at) == CODESTREAM) {
        long width = Integer.toUnsignedLong(image.getInt(at + 8));
        long height = Integer.toUnsignedLong(image.getInt(at + 12));
        checkPixels(width, height);
        long across = width / Math.max(1, Integer.toUnsignedLong(image.getInt(at + 24)));
        long down = height / Math.max(1, Integer.toUnsignedLong(image.getInt(at + 28)));
        if ((across + 1) * (down + 1) > MAX_TILES || image.getChar(at + 40) > MAX_COMPONENTS) {
          throw new TooLarge(
              "has more than " + MAX_TILES + " tiles or " + MAX_COMPONENTS + " colour channels");
        }
      }
    }
  }

  private static void checkPixels(long width, long height) throws TooLarge {
    if (width > MAX_PIXELS || height > MAX_PIXELS || width * height > MAX_PIXELS) {
      throw new TooLarge(
          "has " + width + " by " + height + " pixels, and the limit is " + MAX_PIXELS + " in all");
    }
  }

  private static final class TooLarge extends IOException {
    private static final long serialVersionUID = 1;

    TooLarge(String problem) {
      super(problem);
    }
  }
}
