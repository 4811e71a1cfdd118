package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.Table;

/**
 * Variable time, for comparison only: the comb of Lim and Lee. The scalar is cut into w rows and
 * each row into v blocks, and one addition serves a column of w bits.
 */
public final class LimLee extends FixedBaseStrategy implements Precomputation {
  private static final int MAX_ROWS = 12;
  private static final int MAX_BLOCKS = 64;

  private final int rows;
  private final int blocks;

  /**
   * A comb with Lim and Lee's w and v, on a table of at most blocks * (2^rows - 1) elements.
   *
   * @throws IllegalArgumentException unless there are 1 to 12 rows and 1 to 64 blocks
   */
  public LimLee(int rows, int blocks) {
    this.rows = Digits.checkRange("number of rows", rows, 1, MAX_ROWS);
    this.blocks = Digits.checkRange("number of blocks", blocks, 1, MAX_BLOCKS);
  }

  public Element multiply(Group group, byte[] scalar, BasePoint base) {
    Table table = base.table(group, this);
    int rowBits = Digits.divideUp(group.parameters().orderBits(), rows);
    int blockBits = Digits.divideUp(rowBits, blocks);
    Term[] terms = new Term[Digits.divideUp(rowBits, blockBits)];
    for (int block = 0; block < terms.length; block++) {
      int[] picks = new int[Math.min(blockBits, rowBits - block * blockBits)];
      for (int i = 0; i < picks.length; i++) {
        int column = 0;
        for (int row = 0; row < rows; row++) {
          column |= Digits.bit(scalar, row * rowBits + block * blockBits + i) << row;
        }
        picks[i] = column == 0 ? 0 : block * ((1 << rows) - 1) + column;
      }
      terms[block] = new Term(picks, table, false);
    }
    return Term.sum(group, terms);
  }

  public Precomputation precomputation() {
    return this;
  }

  public String name() {
    return "lim-lee-" + rows + "-" + blocks;
  }

  /**
   * Entry c - 1 of a block is the value of the column c at the lowest bit of that block. A block
   * that rounding leaves without bits has no entries.
   */
  public Element[] compute(Group group, Element generator) {
    int rowBits = Digits.divideUp(group.parameters().orderBits(), rows);
    int blockBits = Digits.divideUp(rowBits, blocks);
    int usedBlocks = Digits.divideUp(rowBits, blockBits);
    int entriesPerBlock = (1 << rows) - 1;
    Element[] entries = new Element[usedBlocks * entriesPerBlock];
    Element tooth = generator;
    int toothPlace = 0;
    for (int row = 0; row < rows; row++) {
      for (int block = 0; block < usedBlocks; block++) {
        int place = row * rowBits + block * blockBits;
        tooth = Multiples.shifted(group, tooth, place - toothPlace);
        toothPlace = place;
        int first = block * entriesPerBlock;
        int lowerColumns = (1 << row) - 1;
        entries[first + lowerColumns] = tooth;
        for (int i = first; i < first + lowerColumns; i++) {
          entries[i + (1 << row)] = Multiples.sum(group, entries[i], tooth);
        }
      }
    }
    return entries;
  }
}
