package eid.pace.internal.symmetric;

/** A keyed MAC of 8 bytes. */
interface Mac {
  int LENGTH = 8;

  byte[] compute(byte[] message);

  void wipe();
}
