package eid.pace.document.internal.lds;

import eid.pace.document.ImageFormat;
import eid.pace.internal.iso7816.Tlv;
import java.util.Arrays;
import org.bouncycastle.util.encoders.Hex;
import org.jspecify.annotations.Nullable;

/** An image inside a file, from its signature to its own end marker. It is never decoded. */
public final class Image {
  private static final byte[] JPEG = Hex.decode("FFD8FF");
  private static final byte[] CONTAINER = Hex.decode("0000000C6A5020200D0A870A");
  private static final byte[] CODESTREAM = Hex.decode("FF4FFF51");

  private final ImageFormat format;
  private final byte[] image;
  private final int width;
  private final int height;

  private Image(ImageFormat format, byte[] file, int start, int declaredEnd) {
    ImageMarkers markers = new ImageMarkers(file, declaredEnd);
    this.format = format;
    this.image = Arrays.copyOfRange(file, start, markers.end(format, start));
    this.width = markers.width();
    this.height = markers.height();
  }

  /** The image that is this object's value, or null if the value is none. */
  static @Nullable Image in(byte[] file, Tlv object) {
    return at(file, object.valueOffset(), object.valueOffset() + object.length());
  }

  /** The image that starts here, or null. The declared end serves if it has no end marker. */
  static @Nullable Image at(byte[] file, int start, int declaredEnd) {
    if (opens(JPEG, file, start, declaredEnd)) {
      return new Image(ImageFormat.JPEG, file, start, declaredEnd);
    }
    if (opens(CONTAINER, file, start, declaredEnd)) {
      return new Image(ImageFormat.JPEG_2000, file, start, declaredEnd);
    }
    return opens(CODESTREAM, file, start, declaredEnd)
        ? new Image(ImageFormat.JPEG_2000_CODESTREAM, file, start, declaredEnd)
        : null;
  }

  public ImageFormat format() {
    return format;
  }

  public byte[] image() {
    return image.clone();
  }

  /** In pixels by the image's own header, or 0. */
  public int width() {
    return width;
  }

  /** In pixels by the image's own header, or 0. */
  public int height() {
    return height;
  }

  private static boolean opens(byte[] signature, byte[] file, int start, int end) {
    return end - start >= signature.length
        && Arrays.equals(signature, Arrays.copyOfRange(file, start, start + signature.length));
  }
}
