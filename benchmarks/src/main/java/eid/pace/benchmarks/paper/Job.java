package eid.pace.benchmarks.paper;

import eid.pace.provider.GroupProvider;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Terminals on one library that take turns, for at least two rounds and for at least this long.
 *
 * @param origin as in {@link Library#load}
 */
record Job(
    Library library,
    String origin,
    List<Setup> setups,
    List<Recording> recordings,
    Map<Setup, MemoryStore> stores,
    boolean slowCard,
    long millis)
    implements Serializable {

  /** Fills the stores here, so that the JVM which runs the job has seen no handshake. */
  static Job of(
      Library library,
      String origin,
      List<Setup> setups,
      List<Recording> recordings,
      boolean slowCard,
      long millis)
      throws IOException {
    Supplier<GroupProvider> providers = library.load(origin);
    Map<Setup, MemoryStore> stores = new HashMap<>();
    for (Setup setup : setups) {
      if (setup.state() == Setup.State.STORED) {
        stores.put(setup, Subject.fillStore(setup, providers.get(), recordings.get(0)));
      }
    }
    return new Job(library, origin, setups, recordings, stores, slowCard, millis);
  }

  /** Each setup's samples, in the order in which they were taken. */
  Map<Setup, List<Sample>> run() throws IOException {
    Supplier<GroupProvider> providers = library.load(origin);
    Map<Setup, Subject> subjects = new HashMap<>();
    Map<Setup, List<Sample>> samples = new HashMap<>();
    for (Setup setup : setups) {
      subjects.put(setup, new Subject(setup, providers, stores.get(setup)));
      samples.put(setup, new ArrayList<>());
    }
    try {
      long end = System.nanoTime() + millis * 1_000_000;
      for (int round = 0; round < 2 || System.nanoTime() - end < 0; round++) {
        Recording recording = recordings.get(round % recordings.size());
        for (Setup setup : setups) {
          samples.get(setup).add(subjects.get(setup).measure(recording, slowCard));
        }
      }
    } finally {
      subjects.values().forEach(Subject::close);
    }
    return samples;
  }
}
