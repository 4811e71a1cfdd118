package eid.pace.benchmarks.document;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Messages between two processes, each after its length. */
final class Pipe {
  final DataInputStream in;
  final DataOutputStream out;

  Pipe(InputStream in, OutputStream out) {
    this.in = new DataInputStream(in);
    this.out = new DataOutputStream(out);
  }

  void send(byte[] message) throws IOException {
    out.writeInt(message.length);
    out.write(message);
    out.flush();
  }

  byte[] receive() throws IOException {
    return in.readNBytes(in.readInt());
  }
}
