package eid.pace.benchmarks.document;

import eid.pace.document.SavedFiles;
import eid.pace.document.TrustStore;
import eid.pace.document.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.security.GeneralSecurityException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.bouncycastle.cert.X509CertificateHolder;

/**
 * Verifies documents that all differ, on every core and with one trust store, and watches the heap.
 * Every tenth document brings a new signer, so the memory of signers fills up and turns over.
 */
public final class DocumentSoak {
  /** A leak of 16 bytes for each document is over this after 100,000. */
  public static final long MAX_GROWTH_KB = 1024;

  private static final int DOCUMENTS_A_SIGNER = 10;
  private static final int EVERY_EXPIRED = 7;
  private static final int EVERY_CHANGED = 13;
  private static final int STAGES = 5;
  private static final int FAILURES_SHOWN = 10;

  /** The heap is what a full collection leaves, after the first fifth and at the end. */
  public record Result(long documents, long wrongVerdicts, long earlyHeapKb, long finalHeapKb) {
    public boolean passed() {
      return wrongVerdicts == 0 && finalHeapKb - earlyHeapKb <= MAX_GROWTH_KB;
    }
  }

  private final SoakIssuer issuer = new SoakIssuer();
  private final TrustStore trust = TrustStore.builder().add("csca", issuer.csca()).build();
  private final AtomicLong verified = new AtomicLong();
  private final AtomicLong wrong = new AtomicLong();
  private final Consumer<String> progress;

  public DocumentSoak(Consumer<String> progress) throws GeneralSecurityException, IOException {
    this.progress = progress;
  }

  public Result run(int documents) {
    long signers = (documents + DOCUMENTS_A_SIGNER - 1L) / DOCUMENTS_A_SIGNER;
    long[] heap = new long[STAGES];
    for (int stage = 0; stage < STAGES; stage++) {
      // Rounded up, so that the first stage has loaded the classes.
      IntStream.range(
              (int) ((stage * signers + STAGES - 1) / STAGES),
              (int) (((stage + 1) * signers + STAGES - 1) / STAGES))
          .parallel()
          .forEach(signer -> verifyAllOf(signer, documents));
      ManagementFactory.getMemoryMXBean().gc();
      heap[stage] = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1024;
      progress.accept(verified + " of " + documents + " documents, heap " + heap[stage] + " KB");
    }
    return new Result(verified.get(), wrong.get(), heap[0], heap[STAGES - 1]);
  }

  private void verifyAllOf(int signerNumber, int documents) {
    boolean expired = signerNumber % EVERY_EXPIRED == 1;
    int first = signerNumber * DOCUMENTS_A_SIGNER;
    try {
      X509CertificateHolder signer = issuer.signer(signerNumber, expired);
      for (int i = 0; i < Math.min(DOCUMENTS_A_SIGNER, documents - first); i++) {
        Map<String, byte[]> files = issuer.document(signer, first + i);
        Verdict expected = expired ? Verdict.EXPIRED : Verdict.SIGNED_ONLY;
        if ((first + i) % EVERY_CHANGED == 1) {
          files.get("dg1")[files.get("dg1").length - 1] ^= 1;
          expected = Verdict.INVALID;
        }
        Verdict verdict = SavedFiles.verify(files, trust, Vectors.day()).verdict();
        verified.incrementAndGet();
        if (verdict != expected && wrong.incrementAndGet() <= FAILURES_SHOWN) {
          progress.accept("document " + (first + i) + " is " + verdict + ", not " + expected);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
