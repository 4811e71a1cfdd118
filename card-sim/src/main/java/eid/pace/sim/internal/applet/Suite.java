package eid.pace.sim.internal.applet;

/** One PACEInfo: a protocol and the group that it runs on. */
final class Suite {
  private static final short MAPPING_ARC = 8;
  private static final short CIPHER_ARC = 9;
  private static final byte DH_INTEGRATED = 3;
  private static final byte ECDH_INTEGRATED = 4;
  private static final byte CHIP_AUTHENTICATION = 6;

  final byte[] oid;

  /** One byte, or none if EF.CardAccess gives this suite no id. */
  final byte[] parameterId;

  final Group group;

  Suite(Personalization issuer, short row, Group[] groups) {
    oid = Memory.load(issuer, Personalization.SUITES, row, (short) 0);
    parameterId = Memory.load(issuer, Personalization.SUITES, row, (short) 1);
    group = groups[Memory.load(issuer, Personalization.SUITES, row, (short) 2)[0]];
  }

  byte cipher() {
    return oid[CIPHER_ARC];
  }

  boolean isIntegrated() {
    return oid[MAPPING_ARC] == DH_INTEGRATED || oid[MAPPING_ARC] == ECDH_INTEGRATED;
  }

  boolean authenticatesChip() {
    return oid[MAPPING_ARC] == CHIP_AUTHENTICATION;
  }
}
