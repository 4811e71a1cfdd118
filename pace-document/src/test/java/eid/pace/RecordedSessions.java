package eid.pace;

import eid.pace.internal.agreement.Multiplier;
import eid.pace.internal.symmetric.SecureMessaging;
import eid.pace.provider.DomainParameters;

/** Enters the core in the middle of a session, which is where the recordings of chips start. */
public final class RecordedSessions {
  private RecordedSessions() {}

  public static SecureChannel resume(CardTransport chip, SecureMessaging messaging) {
    return new SecureChannel(Conversation.on(chip).successor(messaging), new HandshakeResult());
  }

  public static Multiplier multiplier(DomainParameters group) {
    return Algorithms.defaults().newMultiplier(group);
  }
}
