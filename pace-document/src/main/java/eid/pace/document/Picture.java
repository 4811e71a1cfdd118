package eid.pace.document;

import eid.pace.document.internal.lds.Image;
import org.jspecify.annotations.Nullable;

/** An image from the chip, as a file that an image decoder takes. It is not decoded here. */
public class Picture {
  private final Image image;

  Picture(Image image) {
    this.image = image;
  }

  static @Nullable Picture orNull(@Nullable Image image) {
    return image == null ? null : new Picture(image);
  }

  /** Android and ImageIO decode only {@link ImageFormat#JPEG} by themselves. */
  public final ImageFormat format() {
    return image.format();
  }

  /** A copy of the image, up to its own end marker. */
  public final byte[] image() {
    return image.image();
  }

  /** In pixels, by the image's own header; 0 if that is damaged. */
  public final int width() {
    return image.width();
  }

  /** In pixels, by the image's own header; 0 if that is damaged. */
  public final int height() {
    return image.height();
  }
}
