package eid.pace.benchmarks.document;

import eid.pace.sim.TestCsca;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;

/** The card's end of a {@link TapWorker}. */
final class ReaderProcess implements Closeable {
  private final Contender contender;
  private final Process process;
  private final Pipe pipe;

  ReaderProcess(Contender contender) throws IOException {
    this.contender = contender;
    process = contender.start(TapWorker.class);
    pipe = new Pipe(process.getInputStream(), process.getOutputStream());
    pipe.send(TestCsca.certificate());
    pipe.send(TestCsca.crl());
  }

  /** Throws unless the contender finds the document genuine. */
  Tap tap(ModelledCard card) throws IOException {
    try {
      pipe.out.write(1);
      pipe.out.flush();
      for (byte[] command = pipe.receive(); command.length > 0; command = pipe.receive()) {
        pipe.send(card.transmit(command));
      }
      return card.tap(pipe.in.readLong() / 1e6);
    } catch (EOFException e) {
      throw new IOException(contender + " failed in a read; its own message is above", e);
    }
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
