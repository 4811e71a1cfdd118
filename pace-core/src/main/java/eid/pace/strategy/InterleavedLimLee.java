package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.Table;

/**
 * Variable time, for comparison only: Interleaved Lim-Lee Combining. Every scalar is cut into
 * pieces of one size, each piece gets its point doubled up to its place, and the pieces are
 * interleaved in w-NAF on one short chain.
 *
 * <p>The tables for the generator's pieces outlive the handshake. Any other point must be doubled
 * anew, so the chain only gets shorter as far as that point's scalar is short.
 */
public final class InterleavedLimLee extends SumStrategy implements Precomputation {
  private static final int MIN_PIECE_BITS = 8;
  private static final int MAX_PIECE_BITS = 512;

  private final int pieceBits;
  private final int width;

  /**
   * Pieces of this many bits, each on a table of 2^(width - 2) odd multiples.
   *
   * @throws IllegalArgumentException unless a piece has 8 to 512 bits and the width is 2 to 8
   */
  public InterleavedLimLee(int pieceBits, int width) {
    this.pieceBits =
        Digits.checkRange("bits of a piece", pieceBits, MIN_PIECE_BITS, MAX_PIECE_BITS);
    this.width = Digits.checkNafWidth(width);
  }

  public Element sum(
      Group group, byte[] baseScalar, BasePoint base, byte[][] scalars, Element[] points) {
    int count = pieces(baseScalar);
    for (int i = 0; i < scalars.length; i++) {
      count += pieces(scalars[i]);
    }
    Term[] terms = new Term[count];
    Table table = base.table(group, this);
    int entries = 1 << (width - 2);
    int next = 0;
    for (int piece = pieces(baseScalar) - 1; piece >= 0; piece--) {
      terms[next++] = Term.odd(digits(baseScalar, piece), table, piece * entries);
    }
    for (int i = 0; i < scalars.length; i++) {
      Element[] shifted = Multiples.powers(group, points[i], pieceBits, pieces(scalars[i]));
      for (int piece = 0; piece < shifted.length; piece++) {
        terms[next++] = Term.odd(group, digits(scalars[i], piece), shifted[piece], entries);
      }
      Multiples.wipe(group, shifted);
    }
    return Term.sum(group, terms);
  }

  public Precomputation precomputation() {
    return this;
  }

  public String name() {
    return "illc-" + pieceBits + "-" + width;
  }

  /** For each piece i in turn, the odd multiples of 2^(pieceBits * i) times the generator. */
  public Element[] compute(Group group, Element generator) {
    int pieces = Digits.divideUp(group.parameters().orderBits(), pieceBits);
    Element[] shifted = Multiples.powers(group, generator, pieceBits, pieces);
    return Multiples.odd(group, shifted, 1 << (width - 2));
  }

  private int pieces(byte[] scalar) {
    return Digits.divideUp(Digits.bitLength(scalar), pieceBits);
  }

  private int[] digits(byte[] scalar, int piece) {
    return Digits.naf(scalar, piece * pieceBits, pieceBits, width);
  }
}
