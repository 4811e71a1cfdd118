package eid.pace.benchmarks.paper;

import eid.pace.benchmarks.paper.Setup.State;
import eid.pace.benchmarks.support.FlexiProviderJar;
import eid.pace.benchmarks.support.Report;
import eid.pace.benchmarks.support.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** What a phone's user waits for: an interpreter, and a card as slow as the paper's. */
@Command(
    name = "tap",
    description = "From tap to channel under -Xint, with a card as slow as the paper's.")
public final class TapBenchmark implements Callable<Integer> {
  private static final String[] FIGURES = {
    "prepare_ms", "tap_ms", "times_card", "terminal_ms", "vs_flexiprovider"
  };

  @Mixin Report report;
  @Mixin FlexiProviderJar jar;

  /** The first tap in each JVM, and the second. */
  private final Map<Setup, List<List<Sample>>> taps = new LinkedHashMap<>();

  @Override
  public Integer call() throws IOException {
    jar.check();
    for (State state : List.of(State.FIRST_RUN, State.STORED)) {
      for (Setup setup :
          List.of(
              new Setup(Variant.DEFAULT, state, false),
              new Setup(Variant.DEFAULT, state, true),
              yardstick(state))) {
        taps.put(setup, List.of(new ArrayList<>(), new ArrayList<>()));
      }
    }
    int rounds = report.quick() ? 1 : 3;
    for (int round = 1; round <= rounds; round++) {
      report.progress("round " + round + " of " + rounds + ", about 30 s each");
      measureEach(Recording.several(2 * round).subList(2 * round - 2, 2 * round));
    }
    report.print(table());
    report.note(
        "brainpoolP256r1, AES-128, -Xint. The card sleeps for %d ms in all. Medians of %d."
            .formatted(RecordedCard.TOTAL_DELAY_MILLIS, rounds));
    report.note("cold: the first tap in a new JVM, which loads classes. loaded: its second.");
    report.note("Each tap has a new terminal. first: no table. stored: prepared before the tap.");
    report.note("terminal_ms: the part of tap_ms in which the card is not working.");
    report.note("vs_flexiprovider: how many times that is shorter than FlexiProvider's.");
    report.note("The paper's phone took 4.1 and 3.4 times its card's time with alpha.");
    jar.noteIfAbsent(report);
    report.note(Report.platform());
    return 0;
  }

  private void measureEach(List<Recording> cards) throws IOException {
    for (var entry : taps.entrySet()) {
      Setup setup = entry.getKey();
      if (library(setup).isAvailable(jar)) {
        Job job =
            Job.of(library(setup), jar.path(), List.of(setup), new ArrayList<>(cards), true, 0);
        List<Sample> samples = Jvm.XINT.run(job).get(setup);
        entry.getValue().get(0).add(samples.get(0));
        entry.getValue().get(1).add(samples.get(1));
      }
    }
  }

  private Table table() {
    List<String> columns =
        new ArrayList<>(List.of("classes", "state", "provider", "variant", "overlap"));
    columns.addAll(List.of(FIGURES));
    Table table = new Table(columns.toArray(String[]::new));
    for (int tap = 0; tap < 2; tap++) {
      for (Setup setup : taps.keySet()) {
        List<Object> row =
            new ArrayList<>(
                List.<Object>of(
                    tap == 0 ? "cold" : "loaded",
                    setup.state() == State.STORED ? "stored" : "first",
                    library(setup),
                    setup.variant(),
                    setup.overlap() ? "yes" : "no"));
        row.addAll(figures(setup, tap));
        table.add(row.toArray());
      }
    }
    return table;
  }

  private List<String> figures(Setup setup, int tap) {
    List<Sample> samples = taps.get(setup).get(tap);
    if (samples.isEmpty()) {
      return Collections.nCopies(FIGURES.length, FlexiProviderJar.SKIPPED);
    }
    double total = Sample.median(samples, Sample::tap);
    double terminal = Sample.median(samples, Sample::terminal);
    List<Sample> peer = taps.get(yardstick(setup.state())).get(tap);
    String ratio =
        peer.isEmpty()
            ? FlexiProviderJar.SKIPPED
            : Table.decimal(Sample.median(peer, Sample::terminal) / terminal, 1);
    return Arrays.asList(
        setup.state() == State.STORED
            ? Table.decimal(Sample.median(samples, Sample::prepare), 1)
            : null,
        Table.decimal(total, 1),
        Table.decimal(total / RecordedCard.TOTAL_DELAY_MILLIS, 3),
        Table.decimal(terminal, 1),
        // The yardstick has no executor, so only rows without one compare like with like.
        setup.overlap() ? null : ratio);
  }

  private static Setup yardstick(State state) {
    return new Setup(Variant.ALPHA, state, false);
  }

  private static Library library(Setup setup) {
    return setup.variant() == Variant.DEFAULT ? Library.BUILT_IN : Library.FLEXIPROVIDER;
  }
}
