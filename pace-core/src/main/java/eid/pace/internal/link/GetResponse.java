package eid.pace.internal.link;

import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.util.Bytes;
import java.io.ByteArrayOutputStream;

/** Collects an answer that the card hands over in pieces, with 61xx (ISO/IEC 7816-4, 5.3.4). */
final class GetResponse implements Link {
  /** Enough for the longest answer in pieces of 64 bytes. Real cards take one or two rounds. */
  private static final int MAX_ROUNDS = 1024;

  /** In a row. It keeps the number of commands proportional to the bytes received. */
  private static final int MAX_EMPTY_ROUNDS = 16;

  private static final int HEADER = 0x00C00000;

  private final Link below;

  GetResponse(Link below) {
    this.below = below;
  }

  public Response send(Command command) throws CardFault {
    Response response = below.send(command);
    return response.hasMore() ? collect(response) : response;
  }

  private Response collect(Response first) throws CardFault {
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    Response piece = first;
    int emptyRounds = 0;
    for (int round = 0; ; round++) {
      data.write(piece.data, 0, piece.data.length);
      if (data.size() > Command.MAX_RESPONSE) {
        throw CardFault.malformed(piece.status, "it is longer than any APDU");
      }
      // With data, 6Cxx is the status of the first command, repeated outside its protection.
      boolean empty = piece.data.length == 0;
      if (!piece.hasMore() && !(empty && piece.wantsOtherLength())) {
        return new Response(data.toByteArray(), piece.status);
      }
      emptyRounds = empty ? emptyRounds + 1 : 0;
      if (round == MAX_ROUNDS || emptyRounds > MAX_EMPTY_ROUNDS) {
        throw CardFault.malformed(
            piece.status, "it is unfinished after " + round + " rounds of GET RESPONSE");
      }
      piece = below.send(new Command(HEADER, Bytes.EMPTY, piece.namedLength()));
    }
  }
}
