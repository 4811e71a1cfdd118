package eid.pace.cli.internal.commands;

import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.Step;
import eid.pace.cli.internal.card.StepTimer;
import eid.pace.cli.internal.input.AlgorithmOptions;
import eid.pace.desktop.BackgroundRandom;
import eid.pace.document.Check;
import eid.pace.document.Document;
import eid.pace.document.DocumentReader;
import eid.pace.document.TrustStore;
import eid.pace.document.Verdict;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestCsca;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "demo",
    description = "Reads and verifies a simulated passport, and times each step.",
    footer = {"%nExamples:", "  pace demo", "  pace demo --equations textbook"})
final class DemoCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private AlgorithmOptions algorithmOptions;

  @Override
  public Integer call() throws IOException {
    PaceTerminal terminal = new PaceTerminal(new BackgroundRandom(), algorithmOptions.algorithms());
    SimulatedCard card = SimulatedCard.builder(Profile.PASSPORT_CA).build();
    TrustStore trust =
        TrustStore.builder()
            .add("the test CSCA", TestCsca.certificate())
            .add("its revocation list", TestCsca.crl())
            .build();
    Stages stages = new Stages(new StepTimer(card::transmit));
    Document document =
        new DocumentReader(trust)
            .withTerminal(terminal)
            .withOptions(PaceOptions.defaults().withListener(stages::stepStarted))
            .withProgress(stages::progress)
            .read(stages.timer, Password.can(card.can()));
    stages.timer.stop();

    PrintWriter out = spec.commandLine().getOut();
    out.printf("PACE with the simulated card's CAN: %s%n%n", document.suite());
    stages.timer.print(out);
    out.printf("%nThis is a first run, so the times include loading classes on both sides.%n");
    out.printf("%nDG1, %d bytes, read under secure messaging:%n", document.dataGroup(1).length);
    document.mrz().lines().forEach(line -> out.printf("  %s%n", line));
    out.printf("%nChecked against the simulator's test authority:%n");
    for (Check check : document.verification().checks()) {
      out.printf("  %-28s %s%n", check.name(), check.result());
    }
    out.printf("%nVerdict: %s%n", document.verdict());
    return document.verdict() == Verdict.GENUINE ? 0 : 1;
  }

  /** Names the timer's rows: the core reports the handshake, and the progress shows the rest. */
  private static final class Stages {
    private static final int ALL_READ = 100;

    private final StepTimer timer;
    private boolean inHandshake;

    Stages(StepTimer timer) {
      this.timer = timer;
    }

    void stepStarted(Step step) {
      inHandshake = true;
      timer.start(step.toString());
    }

    void progress(int percent) {
      if (inHandshake) {
        inHandshake = false;
        timer.start("Read the files, with Chip Authentication");
      } else if (percent == ALL_READ) {
        timer.start("Verify the signatures");
      }
    }
  }
}
