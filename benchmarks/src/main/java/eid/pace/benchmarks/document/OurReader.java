package eid.pace.benchmarks.document;

import eid.pace.Algorithms;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.desktop.provider.JcaSymmetric;
import eid.pace.document.Document;
import eid.pace.document.DocumentReader;
import eid.pace.document.TrustStore;
import eid.pace.document.Verdict;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.function.UnaryOperator;

/** This library, as its manual uses it. */
final class OurReader implements Reader {
  private final DocumentReader reader;

  OurReader(byte[] csca, byte[] crl, UnaryOperator<DocumentReader> settings) throws IOException {
    TrustStore trust = TrustStore.builder().add("csca", csca).add("crl", crl).build();
    reader = settings.apply(new DocumentReader(trust));
  }

  static DocumentReader withJca(DocumentReader reader) {
    Algorithms algorithms = Algorithms.defaults().withSymmetricProvider(new JcaSymmetric());
    return reader.withTerminal(new PaceTerminal(new SecureRandom()::nextBytes, algorithms));
  }

  @Override
  public void prepare() {
    reader.prepare();
  }

  @Override
  public void read(Card card) throws IOException {
    Document document = reader.read(card::transmit, Password.can(CAN));
    if (document.verdict() != Verdict.GENUINE
        || document.mrz() == null
        || document.portrait() == null) {
      throw new IOException("the document is not genuine and whole: " + document.verification());
    }
  }
}
