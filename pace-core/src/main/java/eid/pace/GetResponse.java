package eid.pace;

import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.util.Bytes;
import java.io.ByteArrayOutputStream;

/** Collects an answer that the card hands over in pieces, with 61xx (ISO/IEC 7816-4, 5.3.4). */
final class GetResponse {
  /** Enough for the longest answer in pieces of 64 bytes. Real cards take one or two rounds. */
  static final int MAX_ROUNDS = 1024;

  private static final int HEADER = 0x00C00000;

  private GetResponse() {}

  static Response collect(Link link, Step step, Response first) throws PaceException {
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    Response piece = first;
    for (int round = 0; ; round++) {
      data.write(piece.data, 0, piece.data.length);
      if (data.size() > Command.MAX_RESPONSE) {
        throw Failures.malformed(step, piece.status, "it is longer than any APDU");
      }
      if (!piece.hasMore() && !piece.wantsOtherLength()) {
        return new Response(data.toByteArray(), piece.status);
      }
      if (round == MAX_ROUNDS) {
        throw Failures.malformed(
            step, piece.status, "it is unfinished after " + MAX_ROUNDS + " rounds of GET RESPONSE");
      }
      piece = link.send(step, new Command(HEADER, Bytes.EMPTY, piece.namedLength()));
    }
  }
}
