package eid.pace.benchmarks.paper;

import eid.pace.Algorithms;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.provider.GroupProvider;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Brings a terminal into the state of a {@link Setup}, and times its handshakes. */
final class Subject implements AutoCloseable {
  private final Setup setup;
  private final Supplier<GroupProvider> providers;
  private final MemoryStore filledStore;
  private final ExecutorService background = Executors.newSingleThreadExecutor();
  private StepClock clock;
  private Algorithms running;

  /** Only {@link Setup.State#STORED} needs the store. */
  Subject(Setup setup, Supplier<GroupProvider> providers, MemoryStore filledStore) {
    this.setup = setup;
    this.providers = providers;
    this.filledStore = filledStore;
  }

  /** What a first handshake, and the next start of the app, leave behind. */
  static MemoryStore fillStore(Setup setup, GroupProvider provider, Recording recording)
      throws IOException {
    MemoryStore store = new MemoryStore();
    PaceTerminal terminal = new PaceTerminal(recording.keys(), setup.on(provider)).withStore(store);
    terminal.establish(new RecordedCard(recording, false), Password.can(Recording.CAN)).close();
    terminal.prepare();
    return store;
  }

  Sample measure(Recording recording, boolean slowCard) throws IOException {
    RecordedCard card = new RecordedCard(recording, slowCard);
    return setup.state() == Setup.State.RUNNING ? byStep(recording, card) : tap(recording, card);
  }

  private Sample tap(Recording recording, RecordedCard card) throws IOException {
    boolean stored = setup.state() == Setup.State.STORED;
    MemoryStore store = stored ? filledStore : new MemoryStore();
    int writes = store.writes();
    PaceTerminal terminal =
        new PaceTerminal(recording.keys(), setup.on(providers.get())).withStore(store);
    if (setup.overlap()) {
      terminal = terminal.withExecutor(background::execute);
      awaitBackground();
    }
    long start = System.nanoTime();
    if (stored) {
      terminal.prepare();
    }
    long prepared = System.nanoTime();
    Password password = Password.can(Recording.CAN);

    long tapped = System.nanoTime();
    SecureChannel channel = terminal.establish(card, password);
    long elapsed = System.nanoTime() - tapped;

    channel.close();
    if (setup.overlap()) {
      awaitBackground();
    }
    if (stored && store.writes() != writes) {
      throw new IOException("the terminal rebuilt what it should have found in its store");
    }
    return new Sample(
        (prepared - start) / 1e6, elapsed / 1e6, (elapsed - card.busyNanos()) / 1e6, Map.of());
  }

  private Sample byStep(Recording recording, RecordedCard card) throws IOException {
    if (running == null) {
      clock = new StepClock(setup.variant());
      running = clock.watch(setup.on(providers.get()));
    }
    SecureChannel channel =
        new PaceTerminal(recording.keys(), running)
            .establish(
                clock.pauseDuring(card),
                Password.can(Recording.CAN),
                PaceOptions.defaults().withListener(clock));
    Map<PaperStep, Double> steps = clock.stop();
    channel.close();
    double terminal = steps.get(PaperStep.TOTAL);
    return new Sample(0, terminal + card.busyNanos() / 1e6, terminal, steps);
  }

  /** Starts the thread, or lets it finish the tables that it builds after a first handshake. */
  private void awaitBackground() {
    CompletableFuture.runAsync(() -> {}, background).join();
  }

  @Override
  public void close() {
    background.shutdown();
  }
}
