package eid.pace.benchmarks.document;

import java.io.IOException;

/**
 * A contender's process. It receives the CSCA and its CRL. Then, for each byte that it receives, it
 * prepares, sends its commands, and ends with an empty message and its own nanoseconds.
 */
final class TapWorker implements Reader.Card {
  private final Pipe pipe = new Pipe(System.in, System.out);
  private long waited;

  private TapWorker() {}

  public static void main(String[] args) throws IOException {
    new TapWorker().serve(Contender.valueOf(args[0]));
  }

  private void serve(Contender contender) throws IOException {
    byte[] csca = pipe.receive();
    byte[] crl = pipe.receive();
    Reader reader =
        switch (contender) {
          case OURS -> new OurReader(csca, crl, defaults -> defaults);
          case OURS_WITH_JCA -> new OurReader(csca, crl, OurReader::withJca);
          case PEER -> new JmrtdReader(csca, crl);
        };
    while (pipe.in.read() > 0) {
      reader.prepare();
      waited = 0;
      long start = System.nanoTime();
      reader.read(this);
      long own = System.nanoTime() - start - waited;
      pipe.send(new byte[0]);
      pipe.out.writeLong(own);
      pipe.out.flush();
    }
  }

  @Override
  public byte[] transmit(byte[] command) throws IOException {
    long start = System.nanoTime();
    pipe.send(command);
    byte[] response = pipe.receive();
    waited += System.nanoTime() - start;
    return response;
  }
}
