package eid.pace.provider.builtin;

/**
 * The AES S-box on 64 bytes at once, as logic gates, without its constant 0x63. Plane {@code i}
 * holds bit {@code i} of every byte.
 */
final class AesSbox {
  private AesSbox() {}

  /**
   * Boyar and Peralta's circuit ("A new combinational logic minimization technique with
   * applications to cryptology"), under their names: x0 is the top bit, so the planes are passed in
   * rising order. A gate that feeds only one other is written in place, which saves an interpreter
   * a store and a load.
   */
  static void forward(
      long x7, long x6, long x5, long x4, long x3, long x2, long x1, long x0, long[] planes) {
    // Into the tower field.
    long y14 = x3 ^ x5;
    long y13 = x0 ^ x6;
    long y9 = x0 ^ x3;
    long y8 = x0 ^ x5;
    long t0 = x1 ^ x2;
    long y1 = t0 ^ x7;
    long y4 = y1 ^ x3;
    long y12 = y13 ^ y14;
    long y2 = y1 ^ x0;
    long y5 = y1 ^ x6;
    long y3 = y5 ^ y8;
    long t1 = x4 ^ y12;
    long y15 = t1 ^ x5;
    long y20 = t1 ^ x1;
    long y6 = y15 ^ x7;
    long y10 = y15 ^ t0;
    long y11 = y20 ^ y9;
    long y7 = x7 ^ y11;
    long y17 = y10 ^ y11;
    long y16 = t0 ^ y11;

    // The norm, in GF(16).
    long t2 = y12 & y15;
    long t7 = y13 & y16;
    long t12 = y9 & y11;
    long t14 = (y14 & y17) ^ t12;
    long t16 = (y8 & y10) ^ t12;
    long t21 = (y3 & y6) ^ t2 ^ t14 ^ y20;
    long t22 = (y4 & x7) ^ t2 ^ t16 ^ y10 ^ y8;
    long t23 = (y5 & y1) ^ t7 ^ t14 ^ y13 ^ y16;
    long t24 = (y2 & y7) ^ t7 ^ t16 ^ x0 ^ y16;

    // Its inverse.
    long t26 = t21 & t23;
    long t27 = t24 ^ t26;
    long t25 = t21 ^ t22;
    long t29 = (t25 & t27) ^ t22;
    long t33 = ((t22 ^ t26) & (t23 ^ t24)) ^ t24;
    long t36 = t24 & (t27 ^ t33);
    long t37 = t36 ^ t23 ^ t33;
    long t40 = t25 ^ (t29 & (t27 ^ t36));

    // The two products that give the inverse in GF(256).
    long t41 = t40 ^ t37;
    long t42 = t29 ^ t33;
    long t43 = t29 ^ t40;
    long t44 = t33 ^ t37;
    long t45 = t42 ^ t41;
    long z2 = t33 & x7;
    long z3 = t43 & y16;
    long z4 = t40 & y1;
    long z5 = t29 & y7;
    long z7 = t45 & y17;
    long z10 = t37 & y3;
    long z12 = t43 & y13;
    long z16 = t45 & y14;

    // Out of the tower field, and through the affine map's matrix.
    long t46 = (t42 & y9) ^ z16;
    long t48 = z5 ^ (t40 & y5);
    long t49 = (t44 & y12) ^ z10;
    long t50 = z2 ^ z12;
    long t52 = z7 ^ (t41 & y10);
    long t53 = (t44 & y15) ^ z3;
    long t57 = t50 ^ t53;
    long t58 = z4 ^ t46;
    long t59 = z3 ^ (t42 & y11) ^ z7;
    long t61 = (t29 & y2) ^ t57;
    long t62 = t52 ^ t58;
    long t63 = t49 ^ t58;
    long t64 = z4 ^ t59;
    long t65 = t61 ^ t62;
    long t66 = (t37 & y6) ^ t63;
    long s3 = t53 ^ t66;
    planes[7] = t59 ^ t63;
    planes[6] = t64 ^ s3;
    planes[5] = z16 ^ (t41 & y8) ^ t64 ^ t65;
    planes[4] = s3;
    planes[3] = z2 ^ z5 ^ t66;
    planes[2] = z10 ^ (t33 & y4) ^ t65;
    planes[1] = z12 ^ t48 ^ t62;
    planes[0] = t48 ^ t46 ^ t57;
  }

  /** With M the affine map's matrix, forward is M(1/x), so its inverse is M'(forward(M'(x))). */
  static void inverse(long[] p) {
    undoMatrix(p);
    forward(p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p);
    undoMatrix(p);
  }

  /** M' of FIPS 197, 5.3.2: bit i becomes the sum of bits i + 2, i + 5 and i + 7. */
  private static void undoMatrix(long[] planes) {
    long b0 = planes[0];
    long b1 = planes[1];
    long b2 = planes[2];
    long b3 = planes[3];
    long b4 = planes[4];
    long b5 = planes[5];
    long b6 = planes[6];
    long b7 = planes[7];
    planes[0] = b2 ^ b5 ^ b7;
    planes[1] = b3 ^ b6 ^ b0;
    planes[2] = b4 ^ b7 ^ b1;
    planes[3] = b5 ^ b0 ^ b2;
    planes[4] = b6 ^ b1 ^ b3;
    planes[5] = b7 ^ b2 ^ b4;
    planes[6] = b0 ^ b3 ^ b5;
    planes[7] = b1 ^ b4 ^ b6;
  }
}
