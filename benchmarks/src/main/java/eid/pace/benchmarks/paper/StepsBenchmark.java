package eid.pace.benchmarks.paper;

import eid.pace.benchmarks.support.FlexiProviderJar;
import eid.pace.benchmarks.support.Report;
import eid.pace.benchmarks.support.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The paper's Tables 8 and 9. */
@Command(
    name = "steps",
    description = "The terminal's time for each step, on each provider (Tables 8 and 9).")
public final class StepsBenchmark implements Callable<Integer> {
  @Mixin Report report;
  @Mixin FlexiProviderJar jar;

  @Override
  public Integer call() throws IOException {
    jar.check();
    List<Recording> recordings = Recording.several(report.quick() ? 8 : 64);
    Table table =
        new Table(
            "jvm",
            "step",
            "default_ms",
            "built_in_ms",
            "bouncy_castle_ms",
            "flexiprovider_ms",
            "paper_bouncy_castle_ms",
            "paper_flexiprovider_ms",
            "paper_card_ms");
    for (Jvm jvm : Jvm.values()) {
      List<List<Sample>> columns = new ArrayList<>();
      columns.add(measure(jvm, Library.BUILT_IN, Variant.DEFAULT, recordings));
      for (Library library : Library.KNOWN) {
        columns.add(measure(jvm, library, Variant.TEXTBOOK, recordings));
      }
      for (PaperStep step : PaperStep.values()) {
        List<Object> row = new ArrayList<>(List.of(jvm, step.title));
        columns.forEach(samples -> row.add(cell(samples, step)));
        PaperStep.Figures paper = jvm == Jvm.XINT ? step.phone : step.desktop;
        row.add(paper.bouncyCastle());
        row.add(paper.flexiProvider());
        row.add(paper.card());
        table.add(row.toArray());
      }
    }
    report.print(table);
    report.note("brainpoolP256r1, AES-128. Medians of the wall clock, without the card's time.");
    report.note("default: our defaults, with their table. Its SK*G' is the whole mapping.");
    report.note("The three providers: the textbook's equations, each product by wnaf-5.");
    report.note("paper: its desktop (Table 9) beside compiled, its phone (Table 8) beside xint.");
    if (report.quick()) {
      report.note("A quick run ends before the JIT has compiled Bouncy Castle and FlexiProvider.");
    }
    jar.noteIfAbsent(report);
    report.note(Report.platform());
    return 0;
  }

  /** No sample if the library is not there. */
  private List<Sample> measure(Jvm jvm, Library library, Variant variant, List<Recording> cards)
      throws IOException {
    if (!library.isAvailable(jar)) {
      return List.of();
    }
    report.progress(jvm + ": " + variant + " on " + library);
    Setup setup = new Setup(variant, Setup.State.RUNNING, false);
    long thorough = library == Library.BUILT_IN ? 6_000 : 12_000;
    long millis = report.quick() ? 2_000 : thorough;
    Job job = Job.of(library, jar.path(), List.of(setup), cards, false, millis);
    return Sample.settled(jvm.run(job).get(setup));
  }

  private static String cell(List<Sample> samples, PaperStep step) {
    if (samples.isEmpty()) {
      return FlexiProviderJar.SKIPPED;
    }
    return samples.get(0).steps().containsKey(step)
        ? Table.decimal(Sample.median(samples, sample -> sample.steps().get(step)), 4)
        : null;
  }
}
