package eid.pace.benchmarks;

import eid.pace.CardTransport;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.benchmarks.support.Report;
import eid.pace.benchmarks.support.Statistics;
import eid.pace.benchmarks.support.Table;
import eid.pace.document.TrustStore;
import eid.pace.document.Verdict;
import eid.pace.eac.CertificateChain;
import eid.pace.eac.CvCertificate;
import eid.pace.eac.EidReader;
import eid.pace.eac.EidRequest;
import eid.pace.eac.EidResult;
import eid.pace.eac.Right;
import eid.pace.eac.TerminalCredentials;
import eid.pace.eac.TerminalSigners;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestCsca;
import eid.pace.sim.TestTerminal;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Whole reads of the eID application beside PACE alone, since no peer runs such a read. */
@Command(name = "eid", description = "The commands and the terminal's time for a whole eID read.")
final class EidBenchmark implements Callable<Integer> {
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

  @Mixin Report report;

  @Option(
      names = "--rounds",
      description =
          "Reads of each kind; the first half only warms up. Default: 400, or 100 with --quick.")
  int rounds;

  @Override
  public Integer call() throws IOException {
    List<Kind> kinds = kinds();
    int count = rounds > 0 ? rounds : report.quick() ? 100 : 400;
    for (int round = 0; round < count; round++) {
      for (Kind kind : kinds) {
        kind.run(round >= count / 2);
      }
    }
    Table table = new Table("read", "commands", "bytes", "terminal_ms", "times_pace");
    for (Kind kind : kinds) {
      table.add(
          kind.name,
          kind.commands,
          kind.bytes,
          Table.decimal(kind.median(), 2),
          Table.decimal(kind.median() / kinds.get(0).median(), 1));
    }
    report.print(table);
    report.note("Median thread CPU time without the card's, warm. " + Report.platform());
    return 0;
  }

  private static List<Kind> kinds() throws IOException {
    PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
    TestTerminal shop = TestTerminal.forEid();
    EidRequest name = EidRequest.of(Right.GIVEN_NAMES, Right.FAMILY_NAME).withMinimumAge(18);
    EidRequest everything =
        EidRequest.of(EnumSet.range(Right.DOCUMENT_TYPE, Right.EMAIL_ADDRESS).toArray(Right[]::new))
            .withOptional(Right.PSEUDONYM)
            .withMinimumAge(18)
            .withCommunity("0999");
    return List.of(
        new Kind("PACE alone", (link, pin) -> terminal.establish(link, pin).close()),
        new Kind("name and age", reading(credentials(shop), name)),
        new Kind("name and age with RSA", reading(credentials(shop.withRsa()), name)),
        new Kind(
            "everything", reading(credentials(shop).withSectorKey(shop.sectorKey()), everything)));
  }

  private static TerminalCredentials credentials(TestTerminal terminal) throws IOException {
    List<CvCertificate> certificates = new ArrayList<>();
    for (byte[] certificate : terminal.certificates()) {
      certificates.add(CvCertificate.parse(certificate));
    }
    return TerminalCredentials.of(
        CertificateChain.of(certificates), TerminalSigners.fromPkcs8(terminal.privateKey()));
  }

  private static Read reading(TerminalCredentials credentials, EidRequest request)
      throws IOException {
    EidReader reader =
        new EidReader(
            TrustStore.builder().add("csca", TestCsca.certificate()).build(), credentials);
    return (link, pin) -> {
      EidResult result = reader.read(link, pin, request);
      if (result.verdict() != Verdict.GENUINE || !result.familyName().isPresent()) {
        throw new IOException("a read has failed: " + result.verification().checks());
      }
    };
  }

  private interface Read {
    void run(CardTransport link, Password pin) throws IOException;
  }

  /** One kind of read with a card of its own, and a clock that stops while that card works. */
  private static final class Kind implements CardTransport {
    private final String name;
    private final Read read;
    private final SimulatedCard card = SimulatedCard.create(Profile.EID_CARD);
    private final List<Double> millis = new ArrayList<>();
    private int commands;
    private int bytes;
    private long cardNanos;

    Kind(String name, Read read) {
      this.name = name;
      this.read = read;
    }

    void run(boolean counts) throws IOException {
      card.reset();
      Password pin = Password.pin(card.pin().toCharArray());
      commands = 0;
      bytes = 0;
      cardNanos = 0;
      long start = CLOCK.getCurrentThreadCpuTime();
      read.run(this, pin);
      if (counts) {
        millis.add((CLOCK.getCurrentThreadCpuTime() - start - cardNanos) / 1e6);
      }
    }

    double median() {
      return Statistics.median(millis.stream().mapToDouble(Double::doubleValue));
    }

    @Override
    public byte[] transmit(byte[] command) {
      long start = CLOCK.getCurrentThreadCpuTime();
      byte[] response = card.transmit(command);
      cardNanos += CLOCK.getCurrentThreadCpuTime() - start;
      commands++;
      bytes += command.length + response.length;
      return response;
    }
  }
}
