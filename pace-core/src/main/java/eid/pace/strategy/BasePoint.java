package eid.pace.strategy;

import eid.pace.internal.util.SmallCache;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.Table;

/**
 * A group's generator and its tables, thread-safe. It serves every {@link Group} that has the
 * provider and the parameters of the one that it was made with.
 */
public final class BasePoint {
  private final Element generator;
  private final SmallCache tables = new SmallCache();

  /**
   * The generator of this group, with no table yet.
   *
   * @throws IllegalArgumentException if the parameters' generator is not in their group
   */
  public BasePoint(Group group) {
    DomainParameters parameters = group.parameters();
    byte[] encoding = parameters.generator();
    boolean skipSubgroupCheck = parameters.id() >= 0 && !parameters.isEllipticCurve();
    generator = skipSubgroupCheck ? group.decodeTrusted(encoding) : group.decode(encoding);
    if (generator == null) {
      throw new IllegalArgumentException(
          "The generator of " + parameters.name() + " is not in its group");
    }
  }

  /** The generator itself. It is shared: never write to it or wipe it. */
  public Element element() {
    return generator;
  }

  /** The table of this recipe, which is built now if there is none. Never wipe it. */
  public Table table(Group group, Precomputation recipe) {
    Table table = cachedTable(recipe);
    // No lock is held meanwhile, so a handshake never waits for a background thread's table.
    return table != null ? table : install(group, recipe, recipe.compute(group, generator));
  }

  /** The table of this recipe if it has been built or installed, or else null. */
  public Table cachedTable(Precomputation recipe) {
    return (Table) tables.get(recipe.name());
  }

  /**
   * Takes these elements as the recipe's table, unless it has one already, and returns the table.
   * They are not checked, and wrong ones can give secrets away: check stored bytes first.
   */
  public Table install(Group group, Precomputation recipe, Element[] elements) {
    return (Table) tables.putIfAbsent(recipe.name(), group.newTable(elements));
  }
}
