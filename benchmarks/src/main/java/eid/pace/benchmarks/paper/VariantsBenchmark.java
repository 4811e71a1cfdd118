package eid.pace.benchmarks.paper;

import eid.pace.benchmarks.paper.Setup.State;
import eid.pace.benchmarks.support.FlexiProviderJar;
import eid.pace.benchmarks.support.Report;
import eid.pace.benchmarks.support.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The paper's Table 11. */
@Command(
    name = "variants",
    description = "Alpha to delta and our default, on a first run and from a store (Table 11).")
public final class VariantsBenchmark implements Callable<Integer> {
  private static final List<State> STATES = List.of(State.FIRST_RUN, State.STORED);
  private static final List<Variant> THE_PAPERS =
      List.of(Variant.ALPHA, Variant.BETA, Variant.GAMMA, Variant.DELTA);

  /** Milliseconds in both states on the Nokia 6212, with FlexiProvider and with the card. */
  private static final Map<Variant, List<Integer>> TABLE_11 =
      Map.of(
          Variant.ALPHA, List.of(7580, 6280),
          Variant.BETA, List.of(7330, 6310),
          Variant.GAMMA, List.of(7530, 6360),
          Variant.DELTA, List.of(9034, 7775));

  @Mixin Report report;
  @Mixin FlexiProviderJar jar;

  @Option(
      names = "--pace-v1",
      description = "Run PACE version 1, as the paper did. Gamma and delta then need G' too.")
  boolean versionOne;

  @Override
  public Integer call() throws IOException {
    jar.check();
    List<Recording> recordings = Recording.several(report.quick() ? 8 : 64, versionOne ? 1 : 2);
    Table table =
        new Table(
            "jvm",
            "provider",
            "variant",
            "first_terminal_ms",
            "stored_terminal_ms",
            "first_total_ms",
            "stored_total_ms",
            "paper_first_ms",
            "paper_stored_ms");
    for (Jvm jvm : Jvm.values()) {
      addRows(table, jvm, Library.BUILT_IN, List.of(Variant.DEFAULT), recordings);
      for (Library library : Library.values()) {
        addRows(table, jvm, library, THE_PAPERS, recordings);
      }
    }
    report.print(table);
    report.note("PACE version " + (versionOne ? 1 : 2) + ", brainpoolP256r1, AES-128.");
    report.note("Medians of the wall clock, with all classes loaded.");
    report.note("alpha to delta use lim-lee-5-2, wnaf-5 and interleaved-5.");
    report.note("first: a new terminal with no table. stored: one prepared from its store.");
    report.note(
        "total adds the %d ms of the paper's card, since nothing overlaps here. `tap` waits for it."
            .formatted(RecordedCard.TOTAL_DELAY_MILLIS));
    report.note("paper: totals on the Nokia 6212, with FlexiProvider and PACE version 1.");
    if (report.quick()) {
      report.note("A quick run ends before the JIT has compiled Bouncy Castle and FlexiProvider.");
    }
    jar.noteIfAbsent(report);
    report.note(Report.platform());
    return 0;
  }

  private void addRows(
      Table table, Jvm jvm, Library library, List<Variant> variants, List<Recording> cards)
      throws IOException {
    Map<Setup, List<Sample>> samples =
        library.isAvailable(jar) ? measure(jvm, library, variants, cards) : Map.of();
    for (Variant variant : variants) {
      List<Object> row = new ArrayList<>(List.of(jvm, library, variant));
      for (int cardMillis : new int[] {0, RecordedCard.TOTAL_DELAY_MILLIS}) {
        for (State state : STATES) {
          row.add(cell(samples.get(new Setup(variant, state, false)), cardMillis));
        }
      }
      row.addAll(TABLE_11.getOrDefault(variant, Collections.nCopies(2, null)));
      table.add(row.toArray());
    }
  }

  private Map<Setup, List<Sample>> measure(
      Jvm jvm, Library library, List<Variant> variants, List<Recording> cards) throws IOException {
    report.progress(jvm + ": " + variants + " on " + library);
    List<Setup> setups =
        variants.stream()
            .flatMap(variant -> STATES.stream().map(state -> new Setup(variant, state, false)))
            .toList();
    // The two libraries are slow to interpret, and slow to compile.
    long thorough = library == Library.BUILT_IN ? 5_000 : 14_000;
    long millis = report.quick() ? 2_000 : thorough;
    return jvm.run(Job.of(library, jar.path(), setups, cards, false, millis));
  }

  private static String cell(List<Sample> samples, int cardMillis) {
    if (samples == null) {
      return FlexiProviderJar.SKIPPED;
    }
    double terminal = Sample.median(Sample.settled(samples), Sample::terminal);
    return Table.decimal(terminal + cardMillis, cardMillis == 0 ? 3 : 1);
  }
}
