package eid.pace.sim.internal.applet;

import javacard.framework.JCSystem;
import javacard.framework.Util;

/** Allocation, which happens only at installation, and byte strings that start at offset 0. */
final class Memory {
  private Memory() {}

  static byte[] bytes(short length) {
    return JCSystem.makeTransientByteArray(length, JCSystem.CLEAR_ON_RESET);
  }

  static short[] shorts(short length) {
    return JCSystem.makeTransientShortArray(length, JCSystem.CLEAR_ON_RESET);
  }

  static Object[] references(short length) {
    return JCSystem.makeTransientObjectArray(length, JCSystem.CLEAR_ON_RESET);
  }

  static byte[] load(Personalization issuer, byte table, short row, short column) {
    byte[] value = new byte[issuer.length(table, row, column)];
    issuer.copy(table, row, column, value);
    return value;
  }

  static void wipe(byte[] array) {
    Util.arrayFillNonAtomic(array, (short) 0, (short) array.length, (byte) 0);
  }

  static void copy(byte[] from, byte[] to, short length) {
    Util.arrayCopyNonAtomic(from, (short) 0, to, (short) 0, length);
  }

  /** Writes a number at a fixed width, with zeros in front. The arrays may be the same. */
  static void widen(byte[] from, short offset, short length, byte[] to, short width) {
    short zeros = (short) (width - length);
    Util.arrayCopyNonAtomic(from, offset, to, zeros, length);
    Util.arrayFillNonAtomic(to, (short) 0, zeros, (byte) 0);
  }

  /** Compares in a time that does not depend on where the ranges differ. */
  static boolean equal(
      byte[] left, short leftOffset, byte[] right, short rightOffset, short length) {
    byte difference = 0;
    for (short i = 0; i < length; i++) {
      difference =
          (byte) (difference | (left[(short) (leftOffset + i)] ^ right[(short) (rightOffset + i)]));
    }
    return difference == 0;
  }

  /** Tells whether a range holds exactly the expected bytes. */
  static boolean matches(byte[] expected, byte[] buffer, short offset, short length) {
    return length == (short) expected.length && equal(expected, (short) 0, buffer, offset, length);
  }

  /** Compares unsigned numbers of one length; Util.arrayCompare is specified on signed bytes. */
  static boolean less(byte[] left, byte[] right, short length) {
    for (short i = 0; i < length; i++) {
      if (left[i] != right[i]) {
        return (short) (left[i] & 0xFF) < (short) (right[i] & 0xFF);
      }
    }
    return false;
  }

  static short leadingZeros(byte[] number, short length) {
    short count = 0;
    while (count < length && number[count] == 0) {
      count++;
    }
    return count;
  }
}
