package eid.pace.sim;

import java.nio.ByteBuffer;

/** Wraps a JPEG as DG2. */
final class FaceRecord {
  // ISO/IEC 19794-5:2005, clause 5.
  private static final int RECORD_HEADER = 14;
  private static final int FACIAL_INFORMATION = 20;
  private static final int IMAGE_INFORMATION = 12;

  /** A frame header's marker, length, precision, height, width and number of components. */
  private static final int FRAME_HEADER = 10;

  private FaceRecord() {}

  /** ICAO Doc 9303 part 10, 4.7.2: one CBEFF template. */
  static CardFile dataGroup(byte[] jpeg) {
    byte[] headerVersion = Der.object(0x80, Der.bytes(1, 1));
    byte[] typeFace = Der.object(0x81, Der.bytes(2));
    byte[] ownerSc37 = Der.object(0x87, Der.bytes(1, 1));
    byte[] formatFaceImage = Der.object(0x88, Der.bytes(0, 8));
    byte[] header = Der.object(0xA1, headerVersion, typeFace, ownerSc37, formatFaceImage);
    byte[] template = Der.object(0x7F60, header, Der.object(0x5F2E, faceRecord(jpeg)));
    return CardFile.inApplication(
        0x0102, Der.object(0x75, Der.object(0x7F61, Der.integer(1), template)));
  }

  /** Every field that is left zero means unspecified, or none. */
  private static byte[] faceRecord(byte[] jpeg) {
    ByteBuffer image = ByteBuffer.wrap(jpeg);
    int frame = frameHeader(image);
    int faceLength = FACIAL_INFORMATION + IMAGE_INFORMATION + jpeg.length;
    ByteBuffer record = ByteBuffer.allocate(RECORD_HEADER + faceLength);
    record.put(Der.ascii("FAC\0" + "010\0")).putInt(record.capacity()).putShort((short) 1);
    record.putInt(faceLength).position(RECORD_HEADER + FACIAL_INFORMATION);
    byte fullFrontal = 1;
    byte typeJpeg = 0;
    byte rgb24 = 1;
    byte grey8 = 3;
    record.put(fullFrontal).put(typeJpeg);
    record.putShort(image.getShort(frame + 7)).putShort(image.getShort(frame + 5));
    record.put(image.get(frame + 9) == 1 ? grey8 : rgb24);
    record.position(RECORD_HEADER + FACIAL_INFORMATION + IMAGE_INFORMATION);
    return record.put(jpeg).array();
  }

  /** Walks the segments up to the one with the image's size (ITU-T T.81, B.2). */
  private static int frameHeader(ByteBuffer image) {
    if (image.limit() < 2 || image.getShort(0) != (short) 0xFFD8) {
      throw new IllegalArgumentException("The portrait is no JPEG: it does not start with FFD8");
    }
    int at = 2;
    while (at + FRAME_HEADER <= image.limit() && image.get(at) == (byte) 0xFF) {
      int marker = image.get(at + 1) & 0xFF;
      // C4, C8 and CC are the three markers of that row that start no frame.
      if (marker >> 4 == 0xC && (marker == 0xC0 || marker % 4 != 0)) {
        return at;
      }
      boolean isFillByte = marker == 0xFF;
      at += isFillByte ? 1 : 2 + (image.getShort(at + 2) & 0xFFFF);
    }
    throw new IllegalArgumentException("The portrait is a damaged JPEG: it has no frame header");
  }
}
