package eid.pace.provider.builtin;

import eid.pace.internal.field.Field;
import eid.pace.provider.Element;

/** The point (x / z^2, y / z^3). All three are carried; x stays below 6p, y and z below 2p. */
final class Point implements Element {
  /** The coordinates mean nothing. */
  static final int INFINITY = 0;

  /** Known to have z = 1, from where the point came and not from its value. */
  static final int AFFINE = 1;

  static final int JACOBIAN = 2;

  final long[] x;
  final long[] y;
  final long[] z;
  int form;

  Point(int limbs) {
    x = new long[limbs];
    y = new long[limbs];
    z = new long[limbs];
  }

  void wipe() {
    Field.clear(x);
    Field.clear(y);
    Field.clear(z);
    form = INFINITY;
  }
}
