package eid.pace.document.internal.session;

import eid.pace.PaceException;
import eid.pace.document.internal.lds.ChipAuthenticationOffer;
import eid.pace.internal.agreement.BadKeyException;
import eid.pace.internal.agreement.EphemeralKey;
import eid.pace.internal.friend.Core;
import eid.pace.internal.handshake.ChipAuthenticationRun;
import eid.pace.provider.DomainParameters;

/** Chooses the arithmetic for Chip Authentication: the core's, unless it lacks the group. */
final class ChipKeys {
  private ChipKeys() {}

  static ChipAuthenticationRun newRun(Settings settings, ChipAuthenticationOffer offer)
      throws PaceException, BadKeyException {
    Core core = Core.get();
    DomainParameters known = core.identifyGroup(offer.algorithmIdentifier());
    EphemeralKey key =
        known != null
            ? core.newEphemeralKey(settings.terminal, known)
            : VariableTimeKey.in(offer.algorithmIdentifier(), settings.random);
    return core.newChipAuthentication(
        settings.terminal, key, 1, offer.cipher(), offer.keyId(), offer.publicKey());
  }
}
