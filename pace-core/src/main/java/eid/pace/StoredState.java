package eid.pace;

import eid.pace.internal.agreement.GroupContext;
import eid.pace.internal.store.Records;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.strategy.Precomputation;

/** Keeps a {@link TableStore} and the tables in memory in step. */
final class StoredState {
  private final TableStore store;
  private final Algorithms algorithms;
  private final Records records;

  /** What the store is known to hold, which spares reading it after every handshake. */
  private volatile DomainParameters storedGroup;

  private DomainParameters groupWithTables;

  StoredState(TableStore store, Algorithms algorithms) {
    this.store = store;
    this.algorithms = algorithms;
    this.records = new Records(algorithms.symmetric());
  }

  /** The group of the last card, or null. */
  DomainParameters loadGroup() {
    return records.toGroup(load(Records.GROUP_NAME));
  }

  /** It takes no lock, so that a handshake never waits for {@link #provideTables}. */
  void saveGroup(DomainParameters group) {
    if (!group.equals(storedGroup)) {
      byte[] record = records.ofGroup(group);
      byte[] present = load(Records.GROUP_NAME);
      if (present == null || !Bytes.equal(present, record)) {
        save(Records.GROUP_NAME, record);
      }
      storedGroup = group;
    }
  }

  /** Loads the group's tables, or builds and saves those that are missing or damaged. */
  synchronized void provideTables(DomainParameters group) {
    if (!group.equals(groupWithTables)) {
      Precomputation[] recipes = algorithms.precomputations();
      for (int i = 0; i < recipes.length; i++) {
        provideTable(group, recipes[i]);
      }
      groupWithTables = group;
    }
  }

  private void provideTable(DomainParameters parameters, Precomputation recipe) {
    GroupContext context = algorithms.context(parameters);
    Group group = context.newGroup();
    byte[] id = records.tableId(parameters, recipe.name());
    String name = Records.tableName(id);
    Element[] elements = records.toTable(load(name), id, group);
    if (elements == null) {
      elements = recipe.compute(group, context.basePoint().element());
      // One inversion for all, in place of one for each encoding.
      group.normalize(elements);
      save(name, records.ofTable(id, group, elements));
    }
    context.basePoint().install(group, recipe, elements);
  }

  private byte[] load(String name) {
    try {
      return store.load(name);
    } catch (RuntimeException unreadable) {
      return null;
    }
  }

  private void save(String name, byte[] record) {
    try {
      store.save(name, record);
    } catch (RuntimeException dropped) {
      // The record is rebuilt when it is next missed. A broken cache must not cost a channel.
    }
  }
}
