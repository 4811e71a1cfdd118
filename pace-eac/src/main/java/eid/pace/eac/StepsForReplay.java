package eid.pace.eac;

import eid.pace.SecureChannel;
import eid.pace.document.internal.lds.ChipAuthenticationOffer;
import eid.pace.document.internal.lds.SecurityInfos;
import eid.pace.eac.internal.Steps;
import eid.pace.internal.iso7816.BadDataException;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECPrivateKeyParameters;

/** Opens this package's steps to the command's replay. */
final class StepsForReplay extends Steps {
  @Override
  public TerminalSigner signer(CertificateChain chain, BigInteger privateKey)
      throws BadDataException {
    ECDomainParameters curve = chain.lastKey().curve();
    if (curve == null) {
      throw new BadDataException("the terminal's certificate has no key on a curve");
    }
    return TerminalSigners.with(new ECPrivateKeyParameters(privateKey, curve));
  }

  @Override
  public ChipAuthenticationOffer chooseOffer(byte[] cardSecurity)
      throws IOException, BadDataException {
    SecurityInfos infos = SecurityInfos.ofCardSecurity(cardSecurity);
    return ChipOffer.in(infos.encoded()).signedIn(infos);
  }

  @Override
  public void authenticateTerminal(
      SecureChannel channel,
      TerminalCredentials credentials,
      byte[] compressedKey,
      byte[] auxiliaryData)
      throws IOException {
    new TerminalAuthentication(channel).runVersion2(credentials, compressedKey, auxiliaryData);
  }

  @Override
  public List<byte[]> askApplication(
      SecureChannel channel,
      TerminalCredentials credentials,
      Rights rights,
      byte[] auxiliaryData,
      byte[] cardSecurity)
      throws IOException, BadDataException {
    Answers answers =
        new Answers(
            rights, rights, Questions.parse(auxiliaryData), credentials.revocationSector != null);
    SignedInfos signed = new SignedInfos(SecurityInfos.ofCardSecurity(cardSecurity).encoded());
    new EidApplication(channel, signed).ask(answers, credentials);
    List<byte[]> identifiers = new ArrayList<>();
    for (EidValue<byte[]> value :
        Arrays.asList(answers.revocationId, answers.files.get(Right.PSEUDONYM))) {
      if (value != null && value.isPresent()) {
        identifiers.add(value.get());
      }
    }
    return identifiers;
  }
}
