package eid.pace.cli.internal.commands;

import eid.pace.Algorithms;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.cli.internal.card.StepTimer;
import eid.pace.cli.internal.input.AlgorithmOptions;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "demo",
    description = "Runs PACE with the embedded card, reads a file, and times each step.",
    footer = {"%nExamples:", "  pace demo", "  pace demo --equations textbook"})
final class DemoCommand implements Callable<Integer> {
  private static final byte[] EMRTD_APPLICATION = HexFormat.of().parseHex("A0000002471001");
  private static final int DG1 = 0x0101;

  /** The zone follows the headers of the data objects 61 and 5F1F. */
  private static final int ZONE_OFFSET = 5;

  @Spec private CommandSpec spec;
  @Mixin private AlgorithmOptions algorithmOptions;

  @Override
  public Integer call() throws IOException {
    Algorithms algorithms = algorithmOptions.algorithms();
    SimulatedCard card = SimulatedCard.create();
    PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes, algorithms);
    StepTimer timer = new StepTimer(card::transmit);
    PaceOptions options = PaceOptions.defaults().withListener(step -> timer.start(step.toString()));

    SecureChannel channel = terminal.establish(timer, Password.can(card.can()), options);
    byte[] dg1;
    try {
      timer.start("Select the eMRTD application");
      channel.selectApplication(EMRTD_APPLICATION);
      timer.start("Read DG1");
      dg1 = channel.readFile(DG1);
      timer.stop();
    } finally {
      channel.close();
    }

    PrintWriter out = spec.commandLine().getOut();
    out.printf("PACE with the simulated card's CAN: %s%n%n", channel.suite());
    timer.print(out);
    out.printf("%nThis is a first run, so the times include loading classes on both sides.%n");
    out.printf("%nDG1, %d bytes, read under secure messaging:%n", dg1.length);
    String zone = new String(dg1, StandardCharsets.US_ASCII).substring(ZONE_OFFSET);
    out.printf(
        "  %s%n  %s%n", zone.substring(0, zone.length() / 2), zone.substring(zone.length() / 2));
    return 0;
  }
}
