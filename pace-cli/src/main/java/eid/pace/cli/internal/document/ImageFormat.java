package eid.pace.cli.internal.document;

import java.nio.ByteBuffer;
import java.util.HexFormat;

/** The formats of a portrait, told by their first bytes: cards often declare the wrong one. */
public enum ImageFormat {
  JPEG("FFD8FF", "jpg", "image/jpeg"),
  JPEG_2000("0000000C6A5020200D0A870A", "jp2", "image/jp2"),
  JPEG_2000_CODESTREAM("FF4FFF51", "j2c", "image/j2c");

  private final String magic;
  private final String extension;
  private final String mediaType;

  ImageFormat(String magic, String extension, String mediaType) {
    this.magic = magic;
    this.extension = extension;
    this.mediaType = mediaType;
  }

  /** Null for anything else. */
  static ImageFormat of(ByteBuffer image) {
    for (ImageFormat format : values()) {
      ByteBuffer start = ByteBuffer.wrap(HexFormat.of().parseHex(format.magic));
      if (image.remaining() >= start.remaining()
          && image.slice(image.position(), start.remaining()).equals(start)) {
        return format;
      }
    }
    return null;
  }

  public String extension() {
    return extension;
  }

  public String mediaType() {
    return mediaType;
  }
}
