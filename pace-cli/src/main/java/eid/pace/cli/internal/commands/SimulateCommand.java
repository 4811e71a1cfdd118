package eid.pace.cli.internal.commands;

import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.Names;
import eid.pace.cli.internal.card.SimulatorOptions;
import eid.pace.cli.internal.output.SafeText;
import eid.pace.sim.CardServer;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestCsca;
import eid.pace.sim.TestTerminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.SocketChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    name = "simulate",
    description = "Serves a simulated card on 127.0.0.1, with vpcd's framing, until interrupted.",
    footer = {
      "%nExamples:",
      "  pace simulate --listen 7816 --profile german-eid --quirk pin-suspended",
      "  pace simulate --listen 7816 --profile passport-ca --forgery clone",
      "  pace simulate --vpcd 35963",
      "  pace simulate --export-csca test-trust"
    })
final class SimulateCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--listen",
      paramLabel = "PORT",
      description = "Waits on this port for terminals, such as 'pace read --tcp'; 0 picks one.")
  private Integer listenPort;

  @Option(
      names = "--vpcd",
      paramLabel = "PORT",
      description = "Lays the card in the virtual PC/SC reader on this port, usually 35963.")
  private Integer vpcdPort;

  @Option(
      names = "--profile",
      paramLabel = "PROFILE",
      defaultValue = "default",
      converter = Names.Profiles.class,
      completionCandidates = Names.Profiles.class,
      description = "The kind of card: ${COMPLETION-CANDIDATES}.")
  private Profile profile;

  @Option(
      names = "--export-csca",
      paramLabel = "DIR",
      description = "Writes the test authority's csca.der and csca.crl, for 'pace verify --trust'.")
  private Path cscaFolder;

  @Option(
      names = "--export-terminal",
      paramLabel = "DIR",
      description = "Writes the test terminal's credentials, for 'pace eid'.")
  private Path terminalFolder;

  @Mixin private SimulatorOptions simulator;

  @Override
  public Integer call() throws IOException {
    if ((cscaFolder != null || terminalFolder != null) && listenPort == null && vpcdPort == null) {
      export();
      return 0;
    }
    if ((listenPort == null) == (vpcdPort == null)) {
      throw new ParameterException(spec.commandLine(), "Give either --listen or --vpcd.");
    }
    int port = listenPort != null ? listenPort : vpcdPort;
    if (port < 0 || port > 0xFFFF) {
      throw new ParameterException(spec.commandLine(), "A port is a number from 0 to 65535");
    }
    SimulatedCard card = simulator.build(profile);
    export();
    try {
      if (listenPort != null) {
        listen(card);
      } else {
        joinVpcd(card);
      }
    } catch (InterruptedException | ClosedByInterruptException stopped) {
      Thread.currentThread().interrupt();
    }
    return 0;
  }

  private void export() throws Failure {
    if (cscaFolder != null) {
      exportCsca();
    }
    if (terminalFolder != null) {
      exportTerminal();
    }
  }

  private void exportTerminal() throws Failure {
    TestTerminal terminal =
        profile == Profile.PASSPORT_EAC ? TestTerminal.forPassports() : TestTerminal.forEid();
    Map<String, byte[]> files = terminal.files();
    String names = String.join(", ", files.keySet());
    try {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        requireAbsentOrEqual(terminalFolder.resolve(file.getKey()), file.getValue());
      }
      terminal.writeTo(terminalFolder);
    } catch (IOException e) {
      throw Failure.ofFile("Cannot write " + names + " into " + terminalFolder, e);
    }
    spec.commandLine()
        .getErr()
        .println(SafeText.forTerminal("Wrote " + names + " into " + terminalFolder + "."));
    spec.commandLine().getErr().flush();
  }

  /** The names are those of many a real authority's files, which must not be replaced. */
  private void exportCsca() throws Failure {
    try {
      requireAbsentOrEqual(cscaFolder.resolve("csca.der"), TestCsca.certificate());
      requireAbsentOrEqual(cscaFolder.resolve("csca.crl"), TestCsca.crl());
      TestCsca.writeTo(cscaFolder);
    } catch (IOException e) {
      throw Failure.ofFile("Cannot write csca.der and csca.crl into " + cscaFolder, e);
    }
    String remark =
        "Wrote csca.der and csca.crl into " + cscaFolder + ". Trust them in tests only.";
    spec.commandLine().getErr().println(SafeText.forTerminal(remark));
    spec.commandLine().getErr().flush();
  }

  private static void requireAbsentOrEqual(Path file, byte[] content) throws IOException {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
        && (Files.size(file) != content.length
            || !Arrays.equals(Files.readAllBytes(file), content))) {
      throw new FileAlreadyExistsException(file.toString());
    }
  }

  private void listen(SimulatedCard card) throws IOException, InterruptedException {
    try (CardServer server = CardServer.listen(card, listenPort)) {
      announce("Listening on", server.port(), card);
      new CountDownLatch(1).await();
    } catch (BindException e) {
      throw new IOException("cannot listen on port " + listenPort + ": " + e.getMessage(), e);
    }
  }

  private void joinVpcd(SimulatedCard card) throws IOException {
    try (SocketChannel vpcd = connectToVpcd()) {
      announce("Connected to vpcd on", vpcdPort, card);
      CardServer.serve(card, vpcd.socket());
    }
    spec.commandLine().getErr().println("vpcd has closed the connection.");
  }

  private SocketChannel connectToVpcd() throws Failure {
    try {
      InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
      return SocketChannel.open(new InetSocketAddress(loopback, vpcdPort));
    } catch (IOException e) {
      throw new Failure(
          Cause.NO_READER,
          "No vpcd answers on 127.0.0.1:"
              + vpcdPort
              + ". Install vsmartcard-vpcd, and start pcscd.",
          e);
    }
  }

  private void announce(String state, int port, SimulatedCard card) {
    PrintWriter out = spec.commandLine().getOut();
    out.println(state + " 127.0.0.1:" + port + " with the profile " + profile);
    out.printf("CAN %s, PIN %s, PUK %s, MRZ:%n", card.can(), card.pin(), card.puk());
    card.mrz().lines().forEach(out::println);
    out.flush();
  }
}
