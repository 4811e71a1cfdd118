package eid.pace.document.internal.session;

import eid.pace.CardAccess;
import eid.pace.CardRefusedException;
import eid.pace.CardTransport;
import eid.pace.PaceException;
import eid.pace.PaceNotOfferedException;
import eid.pace.SecureChannel;

/** Repeats a handshake from wherever the last channel has left the chip. */
final class Reopener implements Opener {
  private final CardTransport transport;
  private final Opener handshake;

  /** The handshake must use the first channel's EF.CardAccess, and a password without tries. */
  Reopener(CardTransport transport, Opener handshake) {
    this.transport = transport;
    this.handshake = handshake;
  }

  @Override
  public SecureChannel open() throws PaceException {
    try {
      return handshake.open();
    } catch (CardRefusedException refusal) {
      // Some chips run PACE only in the master file. The search for this file leads there.
      try {
        CardAccess.read(transport);
      } catch (PaceNotOfferedException e) {
        throw refusal;
      }
      return handshake.open();
    }
  }
}
