package eid.pace.internal.store;

import eid.pace.internal.agreement.GroupContext;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.SymmetricProvider;
import eid.pace.strategy.Precomputation;

/**
 * Keeps a {@link Shelf} and the tables in memory in step. A shelf drops records without a word, so
 * a save counts only once it has been read back, and is otherwise repeated at the next occasion.
 */
public final class StoredState {
  private final Shelf shelf;
  private final Records records;
  private final Precomputation[] recipes;

  /** What the shelf is known to hold, which spares reading it after every handshake. */
  private volatile DomainParameters storedGroup;

  private DomainParameters groupWithTables;

  /** For each recipe, the record of that group which the shelf has not taken yet, or null. */
  private final byte[][] unsaved;

  public StoredState(Shelf shelf, SymmetricProvider hashes, Precomputation[] recipes) {
    this.shelf = shelf;
    this.records = new Records(hashes);
    this.recipes = recipes;
    this.unsaved = new byte[recipes.length][];
  }

  /** The group of the last card, or null. */
  public DomainParameters loadGroup() {
    return records.toGroup(shelf.load(Records.GROUP_NAME));
  }

  /** It takes no lock, so that a handshake never waits for {@link #provideTables}. */
  public void saveGroup(DomainParameters group) {
    if (!group.equals(storedGroup)) {
      byte[] record = records.ofGroup(group);
      boolean stored = holds(Records.GROUP_NAME, record) || save(Records.GROUP_NAME, record);
      storedGroup = stored ? group : null;
    }
  }

  /** Loads the group's tables, or builds and saves those that are missing or damaged. */
  public synchronized void provideTables(DomainParameters group, GroupContext context) {
    boolean installed = group.equals(groupWithTables);
    groupWithTables = null;
    for (int i = 0; i < recipes.length; i++) {
      if (!installed || unsaved[i] != null) {
        byte[] id = records.tableId(group, recipes[i].name());
        byte[] record = installed ? unsaved[i] : install(context, recipes[i], id);
        boolean done =
            record == null
                || record.length > Records.MAX_LENGTH
                || save(Records.tableName(id), record);
        unsaved[i] = done ? null : record;
      }
    }
    groupWithTables = group;
  }

  /** Returns the table's record if the table had to be built, and otherwise null. */
  private byte[] install(GroupContext context, Precomputation recipe, byte[] id) {
    Group group = context.newGroup();
    byte[] record = null;
    Element[] elements = records.toTable(shelf.load(Records.tableName(id)), id, group);
    if (elements == null) {
      elements = recipe.compute(group, context.basePoint().element());
      // One inversion for all, in place of one for each encoding.
      group.normalize(elements);
      record = records.ofTable(id, group, elements);
    }
    context.basePoint().install(group, recipe, elements);
    return record;
  }

  private boolean save(String name, byte[] record) {
    shelf.save(name, record);
    return holds(name, record);
  }

  private boolean holds(String name, byte[] record) {
    byte[] present = shelf.load(name);
    return present != null && Bytes.equal(present, record);
  }
}
