package eid.pace.benchmarks.document;

import eid.pace.benchmarks.document.VerdictWorker.Task;
import eid.pace.benchmarks.support.Report;
import eid.pace.benchmarks.support.Statistics;
import eid.pace.benchmarks.support.Table;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** What a server or a kiosk pays for trust, on documents that states have issued. */
@Command(
    name = "verdicts",
    description = "Loading 588 CSCAs, and verdicts a second, beside Bouncy Castle's CMS.")
public final class VerdictsBenchmark implements Callable<Integer> {
  @Mixin Report report;
  @Mixin Vectors vectors;

  private final Table table =
      new Table("work", "ours_ms", "bc_ms", "ours_per_s", "bc_per_s", "bc_over_ours");

  @Override
  public Integer call() throws IOException {
    vectors.csca();
    vectors.masterList();
    int documents = vectors.documents().size();
    measureNewJvms(report.quick() ? 3 : 9);
    try (Worker ours = new Worker(Contender.OURS);
        Worker peer = new Worker(Contender.PEER)) {
      int turns = report.quick() ? 10 : 40;
      takeTurns("load and first verdict, warm", Task.LOAD_AND_FIRST_VERDICT, turns, ours, peer);
      takeTurns("verdict", Task.VERDICT, 2 * turns, ours, peer);
      takeTurns("verdict, signer not seen before", Task.VERDICT_OF_NEW_SIGNER, turns, ours, peer);
    }
    report.print(table);
    report.note(documents + " issued documents, on one thread. " + Report.platform());
    return 0;
  }

  private void measureNewJvms(int count) throws IOException {
    report.progress("load and first verdict, new JVM");
    double[] ours = new double[count];
    double[] peer = new double[count];
    for (int i = 0; i < count; i++) {
      ours[i] = inNewJvm(Contender.OURS);
      peer[i] = inNewJvm(Contender.PEER);
    }
    addRow("load and first verdict, new JVM", ours, peer, 0);
  }

  private double inNewJvm(Contender contender) throws IOException {
    try (Worker worker = new Worker(contender)) {
      return worker.millis(Task.LOAD_AND_FIRST_VERDICT);
    }
  }

  /** The first half of the turns is the warm-up. */
  private void takeTurns(String title, Task task, int turns, Worker ours, Worker peer)
      throws IOException {
    report.progress(title);
    double[] ourTimes = new double[turns];
    double[] peerTimes = new double[turns];
    for (int i = 0; i < turns; i++) {
      ourTimes[i] = ours.millis(task);
      peerTimes[i] = peer.millis(task);
    }
    addRow(title, ourTimes, peerTimes, turns / 2);
  }

  private void addRow(String title, double[] ourTimes, double[] peerTimes, int skipped) {
    double ours = Statistics.median(Arrays.stream(ourTimes).skip(skipped));
    double peer = Statistics.median(Arrays.stream(peerTimes).skip(skipped));
    table.add(
        title,
        Table.decimal(ours, 3),
        Table.decimal(peer, 3),
        Table.decimal(1000 / ours, 1),
        Table.decimal(1000 / peer, 1),
        Table.decimal(peer / ours, 2));
  }

  private final class Worker implements Closeable {
    private final Process process;
    private final Pipe pipe;

    Worker(Contender contender) throws IOException {
      process = contender.start(VerdictWorker.class, vectors.folder.toString());
      pipe = new Pipe(process.getInputStream(), process.getOutputStream());
    }

    double millis(Task task) throws IOException {
      try {
        pipe.out.write(Arrays.asList(Task.values()).indexOf(task));
        pipe.out.flush();
        return pipe.in.readLong() / 1e6;
      } catch (EOFException e) {
        throw new IOException("a contender failed; its own message is above", e);
      }
    }

    @Override
    public void close() {
      process.destroyForcibly().onExit().join();
    }
  }
}
