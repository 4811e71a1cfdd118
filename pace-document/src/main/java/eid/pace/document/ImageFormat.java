package eid.pace.document;

/** The format of an image on the chip, told by its first bytes: cards often declare a wrong one. */
public enum ImageFormat {
  JPEG("jpg", "image/jpeg"),
  JPEG_2000("jp2", "image/jp2"),

  /** JPEG 2000 without its container. */
  JPEG_2000_CODESTREAM("j2c", "image/j2c");

  private final String extension;
  private final String mediaType;

  ImageFormat(String extension, String mediaType) {
    this.extension = extension;
    this.mediaType = mediaType;
  }

  /** For a file's name, without the dot. */
  public String extension() {
    return extension;
  }

  /** Such as {@code image/jpeg}. */
  public String mediaType() {
    return mediaType;
  }
}
