package eid.pace.document.internal.lds;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** DG2 (ICAO Doc 9303 part 10, 4.7.2), with records of ISO/IEC 19794-5 or 39794-5. */
public final class Faces {
  private static final int TEMPLATE = 0x7F60;

  // ISO/IEC 19794-5:2005, clause 5: the blocks before the image.
  private static final int FORMAT_ID = 0x46414300;
  private static final int FACE_COUNT_AT = 12;
  private static final int RECORD_HEADER = 14;
  private static final int FACIAL_INFORMATION = 20;
  private static final int FEATURE_POINT = 8;
  private static final int IMAGE_INFORMATION = 12;

  /** ISO/IEC 39794-5 has the image eight levels below 7F2E. */
  private static final int MAX_DEPTH = 12;

  /** Doc 9303 allows nine templates. */
  private static final int MAX_FACES = 32;

  private final byte[] file;
  private final List<Image> images = new ArrayList<>();

  private Faces(byte[] file) {
    this.file = file;
  }

  /** At least one image. Damage after an image does not lose it. */
  public static List<Image> parse(byte[] dg2) throws MalformedFileException {
    Faces faces = new Faces(dg2);
    BadDataException problem = new BadDataException("it holds no JPEG or JPEG 2000 image");
    try {
      faces.readTemplates(DataObjects.first(DataObjects.outer(dg2, 0x75), 0x7F61));
    } catch (BadDataException e) {
      problem = e;
    }
    if (faces.images.isEmpty()) {
      throw new MalformedFileException("DG2", problem);
    }
    return Collections.unmodifiableList(faces.images);
  }

  private void readTemplates(Tlv group) throws BadDataException {
    for (Tlv entry = DataObjects.first(group, TEMPLATE); entry != null; entry = entry.next()) {
      if (entry.tag() == TEMPLATE) {
        readTemplate(entry);
      }
    }
  }

  private void readTemplate(Tlv template) throws BadDataException {
    Tlv record = template.child();
    while (record != null && record.tag() != 0x5F2E && record.tag() != 0x7F2E) {
      record = record.next();
    }
    if (record == null) {
      throw new BadDataException("the data object 7F2E is missing");
    }
    if (record.length() >= 4 && ByteBuffer.wrap(file).getInt(record.valueOffset()) == FORMAT_ID) {
      read19794(record.valueOffset(), record.valueOffset() + record.length());
    } else {
      search(record, MAX_DEPTH);
    }
  }

  private void read19794(int start, int end) throws BadDataException {
    ByteBuffer bytes = ByteBuffer.wrap(file);
    int face = start + RECORD_HEADER;
    int read = 0;
    do {
      if (end - face < FACIAL_INFORMATION) {
        throw new BadDataException("its face record is cut short");
      }
      int points = bytes.getChar(face + 4);
      int imageStart = face + FACIAL_INFORMATION + points * FEATURE_POINT + IMAGE_INFORMATION;
      int faceEnd = (int) Math.min(face + (bytes.getInt(face) & 0xFFFFFFFFL), end);
      if (imageStart >= faceEnd) {
        throw new BadDataException("its face record ends before the image");
      }
      boolean last = ++read >= bytes.getChar(start + FACE_COUNT_AT);
      // The enclosing object has the last word on where the last face ends.
      add(imageStart, last ? end : faceEnd);
      face = last ? end : faceEnd;
    } while (face < end);
  }

  /** ISO/IEC 39794-5 is extensible DER, so an image is found by its looks and not by a path. */
  private void search(Tlv object, int depth) throws BadDataException {
    if (!object.isConstructed()) {
      add(object.valueOffset(), object.valueOffset() + object.length());
    } else if (depth > 0) {
      for (Tlv child = object.child(); child != null; child = child.next()) {
        search(child, depth - 1);
      }
    }
  }

  private void add(int start, int declaredEnd) {
    Image image = images.size() < MAX_FACES ? Image.at(file, start, declaredEnd) : null;
    if (image != null) {
      images.add(image);
    }
  }
}
