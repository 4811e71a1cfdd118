package eid.pace.benchmarks.paper;

import eid.pace.benchmarks.paper.Setup.State;
import eid.pace.benchmarks.support.FlexiProviderJar;
import eid.pace.benchmarks.support.Only;
import eid.pace.benchmarks.support.Report;
import eid.pace.benchmarks.support.Table;
import eid.pace.benchmarks.user.UserClass;
import eid.pace.benchmarks.user.UserJars;
import eid.pace.provider.GroupProvider;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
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
  @Mixin Only only;
  @Mixin UserJars userJars;

  @Option(
      names = "--pace-v1",
      description = "Run PACE version 1, as the paper did. Gamma and delta then need G' too.")
  boolean versionOne;

  @Override
  public Integer call() throws IOException {
    jar.check();
    Map<Provider, List<Row>> chosen = choose(userJars.loadChecked());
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
      for (Map.Entry<Provider, List<Row>> rows : chosen.entrySet()) {
        // The default has a JVM to itself, so that it shares no JIT profile with other strategies.
        for (boolean isDefault : new boolean[] {true, false}) {
          List<Row> together =
              rows.getValue().stream()
                  .filter(row -> (row.variant() == Variant.DEFAULT) == isDefault)
                  .toList();
          addRows(table, jvm, rows.getKey(), together, recordings);
        }
      }
    }
    report.print(table);
    report.note("PACE version " + (versionOne ? 1 : 2) + ", brainpoolP256r1, AES-128.");
    report.note("Medians of the wall clock, with all classes loaded.");
    report.note("alpha to delta use lim-lee-5-2, wnaf-5 and interleaved-5.");
    report.note("A strategy from --jar runs in gamma, in place of the one of its kind.");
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

  /** A name picks a provider's rows, or a variant's on every provider. */
  private Map<Provider, List<Row>> choose(List<UserClass> classes) {
    List<Provider> providers = new ArrayList<>();
    Library.KNOWN.forEach(
        known -> providers.add(new Provider(known, known.toString(), jar.path())));
    List<Row> rows = new ArrayList<>(List.of(new Row(Variant.DEFAULT, null)));
    THE_PAPERS.forEach(variant -> rows.add(new Row(variant, null)));
    for (UserClass type : classes) {
      if (type.is(GroupProvider.class)) {
        providers.add(new Provider(Library.USER, type.name(), type.reference()));
      } else {
        rows.add(new Row(Variant.GAMMA, type));
      }
    }
    List<String> names = new ArrayList<>(rows.stream().map(Row::name).toList());
    providers.forEach(provider -> names.add(provider.name()));
    only.check(names, names);
    Map<Provider, List<Row>> chosen = new LinkedHashMap<>();
    for (Provider provider : providers) {
      boolean runsDefault =
          provider.library() == Library.BUILT_IN || provider.library() == Library.USER;
      chosen.put(
          provider,
          rows.stream()
              .filter(row -> runsDefault || row.variant() != Variant.DEFAULT)
              .filter(row -> only.includes(provider.name()) || only.includes(row.name()))
              .toList());
    }
    return chosen;
  }

  private void addRows(
      Table table, Jvm jvm, Provider provider, List<Row> rows, List<Recording> cards)
      throws IOException {
    boolean runs = !rows.isEmpty() && provider.library().isAvailable(jar);
    Map<Setup, List<Sample>> samples = runs ? measure(jvm, provider, rows, cards) : Map.of();
    for (Row row : rows) {
      List<Object> cells = new ArrayList<>(List.of(jvm, provider.name(), row.name()));
      for (int cardMillis : new int[] {0, RecordedCard.TOTAL_DELAY_MILLIS}) {
        for (State state : STATES) {
          cells.add(cell(samples.get(row.in(state)), cardMillis));
        }
      }
      List<Integer> paper = row.strategy() == null ? TABLE_11.get(row.variant()) : null;
      cells.addAll(paper != null ? paper : Collections.nCopies(2, null));
      table.add(cells.toArray());
    }
  }

  private Map<Setup, List<Sample>> measure(
      Jvm jvm, Provider provider, List<Row> rows, List<Recording> cards) throws IOException {
    report.progress(jvm + ": " + rows.stream().map(Row::name).toList() + " on " + provider.name());
    Library library = provider.library();
    List<Setup> setups = rows.stream().flatMap(row -> STATES.stream().map(row::in)).toList();
    // The two libraries are slow to interpret, and slow to compile.
    long thorough = library == Library.BUILT_IN ? 5_000 : 14_000;
    long millis = report.quick() ? 2_000 : thorough;
    return jvm.run(Job.of(library, provider.origin(), setups, cards, false, millis));
  }

  private static String cell(List<Sample> samples, int cardMillis) {
    if (samples == null) {
      return FlexiProviderJar.SKIPPED;
    }
    double terminal = Sample.median(Sample.settled(samples), Sample::terminal);
    return Table.decimal(terminal + cardMillis, cardMillis == 0 ? 3 : 1);
  }

  private record Provider(Library library, String name, String origin) {}

  /** The strategy is the user's, or null. */
  private record Row(Variant variant, UserClass strategy) {
    String name() {
      return strategy == null ? variant.toString() : strategy.name();
    }

    Setup in(State state) {
      return new Setup(variant, state, false, strategy);
    }
  }
}
