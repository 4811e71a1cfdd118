package eid.pace.benchmarks.document;

import eid.pace.benchmarks.support.Report;
import eid.pace.benchmarks.support.Table;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestCsca;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** From the tap to the verdict, over a modelled link. */
@Command(
    name = "document",
    description = "A whole read and verification, beside JMRTD with Bouncy Castle and the floor.")
public final class DocumentBenchmark implements Callable<Integer> {
  enum Mode {
    WARM,
    COLD
  }

  record Result(Mode mode, CardKind card, Tap floor, Tap ours, Tap peer) {}

  private interface Tapping {
    Tap tap(Contender contender, ModelledCard card) throws IOException;
  }

  @Mixin Report report;

  @Option(
      names = "--cards",
      split = ",",
      description = "Some of ${COMPLETION-CANDIDATES} (default: all).")
  Set<CardKind> kinds = EnumSet.allOf(CardKind.class);

  @Option(
      names = "--modes",
      split = ",",
      description = "WARM, or COLD for the first tap in a new JVM (default: both).")
  Set<Mode> modes = EnumSet.allOf(Mode.class);

  @Option(names = "--jca", description = "Give our terminal the JCA's AES, in variable time.")
  boolean jca;

  @Option(
      names = "--plot",
      arity = "0..1",
      fallbackValue = "docs/document.svg",
      paramLabel = "FILE",
      description = "Also draw the results (default: ${FALLBACK-VALUE}).")
  Path plot;

  private final Map<CardKind, SimulatedCard> cards = new EnumMap<>(CardKind.class);
  private final Map<CardKind, Tap> floors = new EnumMap<>(CardKind.class);
  private final List<Result> results = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    for (CardKind kind : kinds) {
      cards.put(kind, kind.newCard());
      floors.put(
          kind, ModelledCard.floor(kind, cards.get(kind), TestCsca.certificate(), TestCsca.crl()));
    }
    if (modes.contains(Mode.WARM)) {
      measureWarm();
    }
    if (modes.contains(Mode.COLD)) {
      measure(Mode.COLD, DocumentBenchmark::firstTap);
    }
    print();
    if (plot != null) {
      Files.writeString(plot, DocumentPlot.toSvg(results));
      report.progress("Drew " + plot);
    }
    return 0;
  }

  private Contender ours() {
    return jca ? Contender.OURS_WITH_JCA : Contender.OURS;
  }

  private void measureWarm() throws IOException {
    report.progress("Warming up");
    try (ReaderProcess ours = new ReaderProcess(ours());
        ReaderProcess peer = new ReaderProcess(Contender.PEER)) {
      List<SimulatedCard> all = List.copyOf(cards.values());
      for (int i = 0; i < (report.quick() ? 12 : 60); i++) {
        ours.tap(new ModelledCard(all.get(i % all.size()), false));
        peer.tap(new ModelledCard(all.get(i % all.size()), false));
      }
      measure(Mode.WARM, (who, card) -> (who == Contender.PEER ? peer : ours).tap(card));
    }
  }

  private static Tap firstTap(Contender contender, ModelledCard card) throws IOException {
    try (ReaderProcess process = new ReaderProcess(contender)) {
      return process.tap(card);
    }
  }

  private void measure(Mode mode, Tapping tapping) throws IOException {
    for (CardKind kind : cards.keySet()) {
      report.progress(label(mode) + ": " + kind.title);
      List<Tap> ours = new ArrayList<>();
      List<Tap> peer = new ArrayList<>();
      for (int i = 0; i < (report.quick() ? 1 : 3); i++) {
        ours.add(tapping.tap(ours(), new ModelledCard(cards.get(kind), true)));
        // Warm, the peer's own time is a few percent of its tap, so one tap tells enough.
        if (i == 0 || mode == Mode.COLD) {
          peer.add(tapping.tap(Contender.PEER, new ModelledCard(cards.get(kind), true)));
        }
      }
      results.add(new Result(mode, kind, floors.get(kind), median(ours), median(peer)));
    }
  }

  private static Tap median(List<Tap> taps) {
    taps.sort(Comparator.comparingDouble(Tap::millis));
    return taps.get(taps.size() / 2);
  }

  static String label(Mode mode) {
    return mode.name().toLowerCase(Locale.ROOT);
  }

  private void print() {
    Table table =
        new Table(
            "card",
            "mode",
            "floor_commands",
            "ours_commands",
            "jmrtd_commands",
            "floor_ms",
            "ours_ms",
            "jmrtd_ms",
            "ours_own_ms",
            "jmrtd_own_ms",
            "ours_over_floor",
            "jmrtd_over_floor");
    for (Result result : results) {
      double floor = result.floor().millis();
      table.add(
          result.card().title,
          label(result.mode()),
          result.floor().commands(),
          result.ours().commands(),
          result.peer().commands(),
          Table.decimal(floor, 0),
          Table.decimal(result.ours().millis(), 0),
          Table.decimal(result.peer().millis(), 0),
          Table.decimal(result.ours().terminalMillis(), 1),
          Table.decimal(result.peer().terminalMillis(), 1),
          Table.decimal(result.ours().millis() / floor, 3),
          Table.decimal(result.peer().millis() / floor, 3));
    }
    report.print(table);
    report.note("The model: " + LinkModel.DESCRIPTION + ".");
    report.note("A contender's own time is what it takes between commands. " + Report.platform());
  }
}
