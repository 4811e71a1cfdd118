package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;

/** The recipe for a table of multiples of the generator. Such a table holds no secret. */
public interface Precomputation {
  /**
   * The key under which the table is cached and stored, such as "lim-lee-4-2". Recipes with the
   * same name must give the same elements, for good.
   */
  String name();

  /** Computes the table's elements, and leaves the generator as it is. */
  Element[] compute(Group group, Element generator);
}
