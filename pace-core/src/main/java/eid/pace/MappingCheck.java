package eid.pace;

import eid.pace.internal.agreement.BadKeyException;
import eid.pace.internal.agreement.Multiplier;
import eid.pace.internal.file.MasterFileSearch;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.securityinfo.CardSecurityParser;
import eid.pace.provider.DomainParameters;

/** Checks the proof of Chip Authentication Mapping against the keys in EF.CardSecurity. */
final class MappingCheck {
  private static final Step STEP = Step.CHIP_AUTHENTICATION;

  private MappingCheck() {}

  /** For a new channel that no one else has seen yet. */
  static ChipAuthentication readAndCheck(SecureChannel channel) throws PaceException {
    MasterFileSearch search =
        channel.card.searchMasterFile(STEP, MasterFileSearch.CARD_SECURITY, false);
    if (search.content() == null) {
      throw Failures.refused(STEP, search.status(), "to read EF.CardSecurity");
    }
    return check(channel.result, search.content());
  }

  static ChipAuthentication check(HandshakeResult result, byte[] file) throws PaceException {
    DomainParameters group = result.suite.domainParameters();
    try {
      byte[][] keys = CardSecurityParser.chipKeys(file, group, result.suite.parameterId());
      Multiplier multiplier = result.algorithms.newMultiplier(group);
      for (int i = 0; i < keys.length; i++) {
        if (result.mappingProof.holdsFor(keys[i], multiplier)) {
          return new ChipAuthentication(file, keys[i]);
        }
      }
      throw Failures.notAuthentic(
          STEP,
          keys.length == 0
              ? "EF.CardSecurity has no key on " + group.name()
              : "it does not hold the key that EF.CardSecurity names");
    } catch (BadDataException e) {
      throw Failures.malformed(STEP, Response.OK, e.getMessage());
    } catch (BadKeyException e) {
      throw Failures.malformed(STEP, Response.OK, "the key in EF.CardSecurity " + e.getMessage());
    }
  }
}
