package eid.pace.sim;

import eid.pace.sim.internal.applet.Options;
import java.nio.ByteBuffer;

/** A passport's DG3 and DG4 (ICAO 9303-10, 4.7.3 and 4.7.4), for inspection systems only. */
final class Biometrics {
  // ISO/IEC 19794-4:2005, clause 7.
  private static final int RECORD_HEADER = 32;
  private static final int FINGER_HEADER = 14;
  private static final short PIXELS_PER_INCH = 500;
  private static final short SIDE = 48;

  private Biometrics() {}

  static void addTo(CardDesign design) {
    design.set(Options.TERMINAL_TYPE, Options.INSPECTION_SYSTEM);
    design.authority = TestTerminal.cvca(Options.INSPECTION_SYSTEM, 2).name;
    design.previousAuthority = TestTerminal.cvca(Options.INSPECTION_SYSTEM, 1).name;
    byte[] typeFinger = Der.object(0x81, Der.bytes(8));
    byte[] rightIndexFinger = Der.object(0x82, Der.bytes(9));
    byte[] ownerSc37 = Der.object(0x87, Der.bytes(1, 1));
    byte[] formatFingerImage = Der.object(0x88, Der.bytes(0, 7));
    byte[] header = Der.object(0xA1, typeFinger, rightIndexFinger, ownerSc37, formatFingerImage);
    byte[] finger = Der.object(0x7F60, header, Der.object(0x5F2E, fingerRecord()));
    design.put(CardFile.biometric(3, Der.object(0x63, Der.object(0x7F61, Der.integer(1), finger))));
    // No iris was taken. The issuer's filler keeps the hash in EF.SOD from showing that.
    byte[] filler = Der.object(0x53, Der.ascii("SPECIMEN"));
    design.put(CardFile.biometric(4, Der.object(0x76, Der.object(0x7F61, Der.integer(0)), filler)));
  }

  /** Rings in uncompressed grey. Every field that is left zero means unspecified. */
  private static byte[] fingerRecord() {
    ByteBuffer record = ByteBuffer.allocate(RECORD_HEADER + FINGER_HEADER + SIDE * SIDE);
    record.put(Der.ascii("FIR\0" + "010\0")).putShort((short) 0).putInt(record.capacity());
    short acquisitionLevel = 31;
    byte one = 1;
    record.putShort((short) 0).putShort(acquisitionLevel).put(one).put(one);
    for (int resolution = 0; resolution < 4; resolution++) {
      record.putShort(PIXELS_PER_INCH);
    }
    record.put((byte) Byte.SIZE).position(RECORD_HEADER);
    byte rightIndex = 2;
    record.putInt(record.remaining()).put(rightIndex).put(one).put(one).putShort((short) 0);
    record.putShort(SIDE).putShort(SIDE).put((byte) 0);
    for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
      int x = pixel % SIDE - SIDE / 2;
      int y = pixel / SIDE - SIDE / 2;
      record.put((byte) ((int) Math.sqrt(x * x + y * y) % 6 < 3 ? 0x20 : 0xE0));
    }
    return record.array();
  }
}
