package eid.pace.internal.agreement;

import eid.pace.internal.field.Field;

/** Constant-time arithmetic modulo the order. Operands have any length, and results the order's. */
final class Scalars {
  private final Field field;

  Scalars(Field field) {
    this.field = field.fork();
  }

  byte[] reduce(byte[] a) {
    return finish(load(a));
  }

  byte[] multiply(byte[] a, byte[] b) {
    long[] product = load(a);
    long[] factor = load(b);
    field.mul(product, product, factor);
    Field.clear(factor);
    return finish(product);
  }

  byte[] invert(byte[] a) {
    long[] inverse = load(a);
    field.invert(inverse, inverse);
    return finish(inverse);
  }

  private long[] load(byte[] a) {
    long[] number = field.newNumber();
    field.reduce(number, a);
    return number;
  }

  private byte[] finish(long[] number) {
    byte[] bytes = new byte[field.byteLength];
    field.encode(bytes, 0, number);
    Field.clear(number);
    return bytes;
  }
}
