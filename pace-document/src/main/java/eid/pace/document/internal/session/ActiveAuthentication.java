package eid.pace.document.internal.session;

import eid.pace.LinkLostException;
import eid.pace.PaceException;
import eid.pace.SecureChannel;
import eid.pace.document.internal.lds.ActiveAuthenticationKey;
import eid.pace.document.internal.verify.Evidence;
import eid.pace.internal.friend.Core;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import java.util.Locale;

/** Asks the chip to sign a challenge (ICAO Doc 9303 part 11, 6.1). Others check the signature. */
final class ActiveAuthentication {
  static final int CHALLENGE_LENGTH = 8;

  private static final int INTERNAL_AUTHENTICATE = 0x00880000;
  private static final int SHORT_RESPONSE = Command.MAX_SHORT_RESPONSE + 2;
  private static final int ATTEMPTS = 2;

  private final CardSession session;
  private final Settings settings;
  private final byte[] challenge;

  /** Whether the chip has refused extended length. It may still answer in parts, with 61xx. */
  private boolean shortOnly;

  private String refusal = "";

  private ActiveAuthentication(CardSession session, Settings settings, byte[] challenge) {
    this.session = session;
    this.settings = settings;
    this.challenge = challenge;
  }

  static void run(CardSession session, Settings settings, byte[] dg15, Evidence.Builder evidence)
      throws LinkLostException {
    byte[] challenge = settings.challenge;
    if (challenge == null) {
      challenge = new byte[CHALLENGE_LENGTH];
      settings.random.nextBytes(challenge);
    }
    String refusal;
    try {
      ActiveAuthentication run = new ActiveAuthentication(session, settings, challenge);
      int length = ActiveAuthenticationKey.parse(dg15).signatureLength();
      for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        byte[] signature = run.ask(length);
        if (signature.length > 0) {
          evidence.activeAuthentication(challenge, signature);
          return;
        }
      }
      refusal = run.refusal;
    } catch (LinkLostException e) {
      throw e;
    } catch (PaceException | BadDataException e) {
      refusal = e.getMessage();
    }
    evidence.activeAuthenticationRefused(refusal);
  }

  /** The signature, or no bytes. Some chips answer nothing to an Le that is needlessly extended. */
  private byte[] ask(int length) throws PaceException, BadDataException {
    SecureChannel channel = session.applicationChannel();
    settings.stopIfCancelled();
    int room = Core.get().shortResponseData(channel);
    boolean possible = settings.extendedLength && channel.maxResponseLength() > SHORT_RESPONSE;
    boolean extended = length > room && possible && !shortOnly;
    int expected = extended ? Command.MAX_RESPONSE : Command.MAX_SHORT_RESPONSE;
    try {
      Response answer =
          Response.parse(
              channel.transmit(new Command(INTERNAL_AUTHENTICATE, challenge, expected).encode()));
      session.answered();
      boolean cut = !extended && length > room && answer.data.length <= room;
      if (answer.isOk() && answer.data.length > 0 && !cut) {
        return answer.data;
      }
      refusal =
          length > room && !extended
              ? "A signature of " + length + " bytes needs extended length."
              : String.format(
                  Locale.ROOT, "The chip gave no signature (status %04X).", answer.status);
      shortOnly = true;
    } catch (PaceException e) {
      if (session.noteEnding(e)) {
        session.isExplained(e);
      }
      refusal = e.getMessage();
      shortOnly = e.statusWord() != Status.OK;
    }
    return new byte[0];
  }
}
