package eid.pace.benchmarks;

import eid.pace.CardTransport;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.benchmarks.document.DocumentSoak;
import eid.pace.benchmarks.support.Report;
import eid.pace.benchmarks.support.Table;
import eid.pace.peers.Credential;
import eid.pace.peers.Domain;
import eid.pace.peers.Mapping;
import eid.pace.peers.ReferenceCard;
import eid.pace.peers.Suite;
import eid.pace.peers.Symmetric;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * Looks for failures that come once in thousands of runs, or only when threads share a terminal.
 */
@Command(
    name = "soak",
    description =
        "Many handshakes and verdicts on shared objects. Fails if any does, or memory leaks.")
final class SoakBenchmark implements Callable<Integer> {
  private static final int FILE_ID = 0x0101;
  private static final byte[] FILE = {0x61, 0x04, 's', 'o', 'a', 'k'};
  private static final int FAILURES_SHOWN = 10;
  private static final int PROGRESS_STEP = 2000;

  @Spec CommandSpec command;
  @Mixin Report report;

  @Option(names = "--count", description = "Handshakes (default: 100000, or 2000 with --quick).")
  Integer count;

  @Option(names = "--documents", description = "Documents to verify (default: as --count).")
  Integer documents;

  @Option(names = "--threads", description = "Threads that share the terminal (default: 8).")
  int threads = 8;

  @Option(
      names = "--all-suites",
      description = "Go through all 141 suites, not only ECDH-GM, brainpoolP256r1, AES-128.")
  boolean allSuites;

  /** What lies between the terminal and each card. A test puts a fault here. */
  UnaryOperator<CardTransport> link = UnaryOperator.identity();

  private final PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
  private final AtomicLong started = new AtomicLong();
  private final AtomicLong finished = new AtomicLong();
  private final AtomicLong failures = new AtomicLong();

  @Override
  public Integer call()
      throws InterruptedException, ExecutionException, GeneralSecurityException, IOException {
    int total = count != null ? count : report.quick() ? 2_000 : 100_000;
    if (total < 1 || threads < 1) {
      throw new ParameterException(command.commandLine(), "--count and --threads must be positive");
    }
    if (documents != null && documents < 0) {
      throw new ParameterException(command.commandLine(), "--documents must not be negative");
    }
    List<Suite> suites =
        allSuites
            ? Suite.all()
            : List.of(Suite.of(Mapping.GM, Domain.BRAINPOOL_P256R1, Symmetric.AES128));
    long start = System.nanoTime();
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      Callable<Object> work = Executors.callable(() -> work(suites, total));
      for (Future<Object> thread : pool.invokeAll(Collections.nCopies(threads, work))) {
        thread.get();
      }
    } finally {
      pool.shutdown();
    }
    String seconds = Table.decimal((System.nanoTime() - start) / 1e9, 1);
    DocumentSoak.Result verdicts =
        new DocumentSoak(report::progress).run(documents != null ? documents : total);
    Table table =
        new Table(
            "handshakes",
            "failures",
            "suites",
            "threads",
            "seconds",
            "documents",
            "wrong_verdicts",
            "early_heap_kb",
            "final_heap_kb");
    table.add(
        finished,
        failures,
        Math.min(suites.size(), total),
        threads,
        seconds,
        verdicts.documents(),
        verdicts.wrongVerdicts(),
        verdicts.earlyHeapKb(),
        verdicts.finalHeapKb());
    report.print(table);
    report.note(
        "Each handshake is followed by a file read. The seconds are theirs, with the card's work.");
    report.note(
        "The heap may grow by "
            + DocumentSoak.MAX_GROWTH_KB
            + " KB after the first fifth of the documents.");
    return failures.get() == 0 && verdicts.passed() ? 0 : 1;
  }

  private void work(List<Suite> suites, int total) {
    for (long run = started.getAndIncrement(); run < total; run = started.getAndIncrement()) {
      Suite suite = suites.get((int) (run % suites.size()));
      try {
        openAndRead(ReferenceCard.offering(suite).file(FILE_ID, FILE).build());
      } catch (IOException | RuntimeException e) {
        if (failures.incrementAndGet() <= FAILURES_SHOWN) {
          report.progress("handshake " + run + " on " + suite + " failed: " + e);
        }
      }
      long done = finished.incrementAndGet();
      if (done % PROGRESS_STEP == 0) {
        report.progress(done + " of " + total + " handshakes, " + failures + " failures");
      }
    }
  }

  private void openAndRead(ReferenceCard card) throws IOException {
    SecureChannel channel =
        terminal.establish(link.apply(card::transmit), Password.can(Credential.CAN.text()));
    try {
      if (!Arrays.equals(FILE, channel.readFile(FILE_ID))) {
        throw new IOException("the file came back changed");
      }
    } finally {
      channel.close();
    }
  }
}
