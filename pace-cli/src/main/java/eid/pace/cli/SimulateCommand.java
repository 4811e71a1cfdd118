package eid.pace.cli;

import eid.pace.sim.CardServer;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.BindException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    name = "simulate",
    description = "Serves a simulated card on 127.0.0.1, with vpcd's framing, until interrupted.")
final class SimulateCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--listen",
      paramLabel = "PORT",
      required = true,
      description = "The TCP port; 0 picks a free one.")
  private int port;

  @Option(
      names = "--profile",
      paramLabel = "PROFILE",
      defaultValue = "default",
      converter = Names.Profiles.class,
      completionCandidates = Names.Profiles.class,
      description = "The kind of card: ${COMPLETION-CANDIDATES}.")
  private Profile profile;

  @Option(
      names = "--quirk",
      paramLabel = "QUIRK",
      converter = Names.Quirks.class,
      completionCandidates = Names.Quirks.class,
      description = "A deviation of real cards, such as pin-suspended. Repeatable.")
  private List<Quirk> quirks = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    if (port < 0 || port > 0xFFFF) {
      throw new ParameterException(spec.commandLine(), "A port is a number from 0 to 65535");
    }
    SimulatedCard.Builder builder = SimulatedCard.builder(profile);
    quirks.forEach(builder::quirk);
    SimulatedCard card = builder.build();
    try (CardServer server = CardServer.listen(card, port)) {
      PrintWriter out = spec.commandLine().getOut();
      out.printf("Listening on 127.0.0.1:%d with the profile %s%n", server.port(), profile);
      out.printf("CAN %s, PIN %s, PUK %s, MRZ:%n", card.can(), card.pin(), card.puk());
      card.mrz().lines().forEach(out::println);
      out.flush();
      new CountDownLatch(1).await();
    } catch (BindException e) {
      throw new IOException("cannot listen on port " + port + ": " + e.getMessage(), e);
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
    return 0;
  }
}
