package eid.pace.eac;

import eid.pace.internal.util.Bytes;

/** The contents of the BSI's object identifiers, under 0.4.0.127.0.7. Never change the arrays. */
final class Oids {
  static final byte[] TERMINAL_AUTHENTICATION = bsi("020202");
  static final byte[] CHIP_AUTHENTICATION = bsi("020203");
  static final byte[] RESTRICTED_IDENTIFICATION = bsi("020205");
  static final byte[] GROUP_HASHES = bsi("020207");
  static final byte[] TERMINAL_TYPE = bsi("030102");
  static final byte[] DESCRIPTION_EXTENSION = bsi("03010301");
  static final byte[] SECTOR_EXTENSION = bsi("03010302");
  static final byte[] AUXILIARY_DATA = bsi("030104");

  private Oids() {}

  /** {@code prefix}, and then arcs below 128. */
  static byte[] with(byte[] prefix, int... arcs) {
    byte[] oid = Bytes.concat(prefix, new byte[arcs.length]);
    for (int i = 0; i < arcs.length; i++) {
      oid[prefix.length + i] = (byte) arcs[i];
    }
    return oid;
  }

  private static byte[] bsi(String arcs) {
    return Bytes.fromHex("04007F0007" + arcs);
  }
}
