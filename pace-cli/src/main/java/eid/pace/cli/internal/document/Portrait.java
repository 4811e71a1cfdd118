package eid.pace.cli.internal.document;

import java.nio.ByteBuffer;

/** The first face in DG2 (ICAO Doc 9303 part 10, 4.7.2). The image itself is never decoded. */
public final class Portrait {
  // ISO/IEC 19794-5:2005, clause 5: the blocks before the image.
  private static final int FORMAT_ID = 0x46414300;
  private static final int RECORD_HEADER = 14;
  private static final int FACIAL_INFORMATION = 20;
  private static final int FEATURE_POINT = 8;
  private static final int IMAGE_INFORMATION = 12;

  /** ISO/IEC 39794-5 has the image eight levels below 7F2E. */
  private static final int MAX_DEPTH = 12;

  private final ByteBuffer image;
  private final ImageFormat format;

  private Portrait(ByteBuffer image, ImageFormat format) {
    this.image = image;
    this.format = format;
  }

  public static Portrait parse(byte[] dg2) throws MalformedFileException {
    DataObject template = DataObject.ofFile("DG2", dg2).child(0x75).child(0x7F61).child(0x7F60);
    DataObject record = template.find(0x5F2E);
    if (record == null) {
      record = template.child(0x7F2E);
    }
    ByteBuffer value = record.value();
    boolean is19794 = value.remaining() >= Integer.BYTES && value.getInt(0) == FORMAT_ID;
    ByteBuffer image = is19794 ? imageOf19794(record) : firstImage(record, MAX_DEPTH);
    ImageFormat format = image == null ? null : ImageFormat.of(image);
    if (format == null) {
      throw record.malformed("it holds no JPEG or JPEG 2000 image");
    }
    return new Portrait(image, format);
  }

  public ImageFormat format() {
    return format;
  }

  public byte[] image() {
    byte[] bytes = new byte[image.remaining()];
    image.get(0, bytes);
    return bytes;
  }

  private static ByteBuffer imageOf19794(DataObject record) throws MalformedFileException {
    ByteBuffer value = record.value();
    if (value.remaining() < RECORD_HEADER + FACIAL_INFORMATION) {
      throw record.malformed("its face record is cut short");
    }
    long faceLength = Integer.toUnsignedLong(value.getInt(RECORD_HEADER));
    int points = value.getChar(RECORD_HEADER + Integer.BYTES);
    int start = RECORD_HEADER + FACIAL_INFORMATION + points * FEATURE_POINT + IMAGE_INFORMATION;
    // The enclosing object has the last word, so a face that overstates its length is still shown.
    int end = (int) Math.min(RECORD_HEADER + faceLength, value.remaining());
    if (start >= end) {
      throw record.malformed("its face record ends before the image");
    }
    return value.slice(start, end - start);
  }

  /** ISO/IEC 39794-5 is extensible DER, so the image is found by its looks and not by a path. */
  private static ByteBuffer firstImage(DataObject object, int depth) throws MalformedFileException {
    if (!object.isConstructed()) {
      return ImageFormat.of(object.value()) == null ? null : object.value();
    }
    ByteBuffer image = null;
    for (ByteBuffer rest = object.value(); image == null && depth > 0 && rest.hasRemaining(); ) {
      image = firstImage(object.next(rest), depth - 1);
    }
    return image;
  }
}
