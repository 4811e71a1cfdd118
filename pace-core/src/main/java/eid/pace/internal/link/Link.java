package eid.pace.internal.link;

import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;

/** One layer of the way to the card. Each wraps the next, down to the caller's transport. */
public interface Link {
  Response send(Command command) throws CardFault;
}
