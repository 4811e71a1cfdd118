package eid.pace.benchmarks.handshake;

import eid.pace.peers.Domain;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Measures one curve. The contenders take turns, so that a noisy spell hits them all. */
final class Race {
  private static final long TURN_NANOS = 50_000_000;

  /** A turn counts as a gain if it takes less than this share of the last gain's time. */
  private static final double GAIN = 0.97;

  /** Bounds a race in which noise keeps passing for gains, as a multiple of the patience. */
  private static final int MAX_ROUNDS_FACTOR = 4;

  /** JMRTD sits on plateaus for its first three seconds, so stopping early would flatter us. */
  static final int WARM_UP_ROUNDS = 55;

  private final Launcher launcher;
  private final Cards cards;

  Race(Launcher launcher, Domain domain) {
    this.launcher = launcher;
    this.cards = new Cards(domain);
  }

  /** The median cost of the first handshake in a new process. */
  Map<Contender, Cost> firstHandshake(Mode mode, int runs) throws IOException {
    Map<Contender, List<Cost>> samples = new EnumMap<>(Contender.class);
    for (int run = 0; run < runs; run++) {
      for (Contender contender : launcher.contenders(mode)) {
        try (WorkerProcess worker = launcher.start(contender, mode)) {
          Cost cost = worker.handshake(cards.next());
          samples.computeIfAbsent(contender, c -> new ArrayList<>()).add(cost);
        }
      }
    }
    Map<Contender, Cost> medians = new EnumMap<>(Contender.class);
    samples.forEach((contender, costs) -> medians.put(contender, Cost.median(costs)));
    return medians;
  }

  /**
   * The median cost in each contender's best turn. Noise and an unfinished warm-up only ever add
   * time, so the race goes on until nobody has gained for {@code patience} rounds.
   */
  Map<Contender, Cost> steadyState(Mode mode, int warmUpRounds, int patience) throws IOException {
    Map<Contender, WorkerProcess> workers = new EnumMap<>(Contender.class);
    try {
      for (Contender contender : launcher.contenders(mode)) {
        workers.put(contender, launcher.start(contender, mode));
      }
      Map<Contender, Cost> best = new EnumMap<>(Contender.class);
      Map<Contender, Double> toBeat = new EnumMap<>(Contender.class);
      int lastGain = warmUpRounds;
      int lastRound = warmUpRounds + MAX_ROUNDS_FACTOR * patience;
      for (int round = 0; round <= Math.min(lastGain + patience, lastRound); round++) {
        for (Map.Entry<Contender, WorkerProcess> worker : workers.entrySet()) {
          Cost cost = turn(worker.getKey(), worker.getValue());
          best.merge(worker.getKey(), cost, (a, b) -> a.nanos() <= b.nanos() ? a : b);
          if (cost.nanos() < toBeat.getOrDefault(worker.getKey(), Double.MAX_VALUE)) {
            toBeat.put(worker.getKey(), cost.nanos() * GAIN);
            lastGain = Math.max(lastGain, round);
          }
        }
      }
      return best;
    } finally {
      workers.values().forEach(WorkerProcess::close);
    }
  }

  private Cost turn(Contender contender, WorkerProcess worker) throws IOException {
    // C has no compiler to wait for.
    long length = contender == Contender.OPENPACE ? TURN_NANOS / 4 : TURN_NANOS;
    List<Cost> costs = new ArrayList<>();
    long start = System.nanoTime();
    do {
      costs.add(worker.handshake(cards.next()));
    } while (System.nanoTime() - start < length);
    return Cost.median(costs);
  }
}
