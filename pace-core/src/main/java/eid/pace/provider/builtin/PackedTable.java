package eid.pace.provider.builtin;

import eid.pace.internal.field.Field;
import eid.pace.provider.Table;

/** One array for each element, with two limbs in every long, so that a scan reads half as much. */
final class PackedTable implements Table {
  final long[][] rows;

  PackedTable(int size) {
    rows = new long[size][];
  }

  public int size() {
    return rows.length;
  }

  void wipe() {
    for (int i = 0; i < rows.length; i++) {
      Field.clear(rows[i]);
    }
  }
}
