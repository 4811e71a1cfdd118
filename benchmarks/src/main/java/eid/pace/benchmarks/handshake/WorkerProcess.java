package eid.pace.benchmarks.handshake;

import eid.pace.peers.ReferenceCard;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.List;

/** The card's end of the protocol that {@link Worker} describes. */
final class WorkerProcess implements Closeable {
  private final Contender contender;
  private final Process process;
  private final DataInputStream in;
  private final DataOutputStream out;

  WorkerProcess(Contender contender, List<String> command) throws IOException {
    this.contender = contender;
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    in = new DataInputStream(process.getInputStream());
    out = new DataOutputStream(process.getOutputStream());
  }

  /** Runs one handshake with a new card. Throws unless both sides accepted the other's token. */
  Cost handshake(ReferenceCard card) throws IOException {
    try {
      out.write(1);
      out.flush();
      for (int length = in.readUnsignedShort(); length > 0; length = in.readUnsignedShort()) {
        byte[] response = card.transmit(in.readNBytes(length));
        out.writeShort(response.length);
        out.write(response);
        out.flush();
      }
      Cost cost = new Cost((double) in.readLong(), (double) in.readLong());
      if (card.completedHandshakes() != 1) {
        throw new IOException(contender + " reported a handshake that the card did not complete");
      }
      return cost;
    } catch (EOFException e) {
      throw new IOException(contender + " failed in a handshake; its own message is above", e);
    }
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
