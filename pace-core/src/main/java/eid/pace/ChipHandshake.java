package eid.pace;

import eid.pace.internal.handshake.ChipAuthenticationRun;
import eid.pace.internal.handshake.NotAuthenticException;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;

/** Moves the commands of one {@link ChipAuthenticationRun} through a channel. */
final class ChipHandshake {
  private static final Step STEP = Step.CHIP_KEY_AGREEMENT;

  private ChipHandshake() {}

  static SecureChannel run(SecureChannel channel, ChipAuthenticationRun run) throws PaceException {
    Conversation card = channel.card;
    synchronized (card.monitor()) {
      card.begin();
      try {
        byte[] answer = send(card, run.commands(Math.max(card.link.limits.commandData, 1)));
        // That answer came under the old keys, which the card has now dropped.
        card.link.close();
        return new SecureChannel(card.successor(run.finish(answer)), channel.result);
      } catch (BadDataException e) {
        throw Failures.malformed(STEP, Response.OK, e.getMessage());
      } catch (NotAuthenticException e) {
        throw Failures.notAuthentic(STEP, e.getMessage());
      } finally {
        run.wipe();
        card.end();
      }
    }
  }

  static SecureChannel finish(
      ChipAuthenticationRun run, byte[] nonce, byte[] token, CardTransport relay)
      throws PaceException {
    try {
      return new SecureChannel(
          Conversation.on(relay).successor(run.finish(nonce, token)), new HandshakeResult());
    } catch (NotAuthenticException e) {
      throw Failures.notAuthentic(STEP, e.getMessage());
    } finally {
      run.wipe();
    }
  }

  /** Returns the data of the last answer. */
  private static byte[] send(Conversation card, Command[] commands) throws PaceException {
    Response response = null;
    for (int i = 0; i < commands.length; i++) {
      response = card.send(STEP, commands[i]);
      if (!response.isOk()) {
        throw Failures.refused(STEP, response.status, "Chip Authentication");
      }
    }
    return response.data;
  }
}
