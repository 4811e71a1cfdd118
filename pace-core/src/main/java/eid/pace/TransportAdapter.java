package eid.pace;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.link.CardFault;
import eid.pace.internal.link.Limits;
import eid.pace.internal.link.Link;
import eid.pace.internal.link.LinkStack;
import java.io.IOException;

/** The caller's transport as the lowest {@link Link}. */
final class TransportAdapter implements Link {
  private final CardTransport transport;
  private boolean hasCarriedExtended;

  private TransportAdapter(CardTransport transport) {
    this.transport = transport;
  }

  static LinkStack stackOn(CardTransport transport) {
    int commandLength = Integer.MAX_VALUE;
    int responseLength = Integer.MAX_VALUE;
    if (transport instanceof BoundedTransport) {
      commandLength = ((BoundedTransport) transport).maxCommandLength();
      responseLength = ((BoundedTransport) transport).maxResponseLength();
    }
    return new LinkStack(
        new TransportAdapter(transport), Limits.ofApdus(commandLength, responseLength));
  }

  public Response send(Command command) throws CardFault {
    byte[] answer;
    try {
      answer = transport.transmit(command.encode());
    } catch (IOException e) {
      throw new CardFault(e, command, hasCarriedExtended);
    }
    hasCarriedExtended |= command.extended;
    if (answer != null && answer.length > Command.MAX_RESPONSE + 2) {
      throw CardFault.malformed(CardFault.NO_STATUS, "it is longer than any APDU");
    }
    try {
      return Response.parse(answer);
    } catch (BadDataException e) {
      throw CardFault.malformed(CardFault.NO_STATUS, e.getMessage());
    }
  }
}
