package eid.pace.sim;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.security.PublicKey;
import java.security.Signature;
import java.security.interfaces.RSAPublicKey;
import java.util.Arrays;
import net.sf.scuba.smartcards.CardServiceException;
import org.bouncycastle.crypto.DataLengthException;
import org.bouncycastle.crypto.InvalidCipherTextException;
import org.bouncycastle.crypto.digests.SHA1Digest;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.engines.RSAEngine;
import org.bouncycastle.crypto.params.RSAKeyParameters;
import org.bouncycastle.crypto.signers.ISO9796d2Signer;
import org.jmrtd.lds.ActiveAuthenticationInfo;
import org.jmrtd.lds.icao.DG15File;
import org.jmrtd.protocol.SecureMessagingWrapper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** JMRTD runs Chip and Active Authentication, and Bouncy Castle checks the signatures. */
class ProofTest {
  private static final String CHALLENGE = "0102030405060708";
  private static final String SET_AT = "002241A40F800A04007F000702020302028401C3";

  @ParameterizedTest
  @CsvSource({
    "TRIPLE_DES, 13, true", "TRIPLE_DES, 12, false", "AES_128, 13, false", "AES_128, 13, true",
    "AES_192, 16, false", "AES_256, 18, true", "TRIPLE_DES, 0, true", "TRIPLE_DES, 2, false",
    "AES_128, 2, false", "AES_256, 1, true"
  })
  void chipAuthenticationReplacesTheKeys(Cipher cipher, int group, boolean bac) throws Exception {
    SimulatedCard card = SimulatedCard.builder().bac().chipAuthentication(cipher, group).build();
    Inspection inspection = new Inspection(card, bac);
    SecureMessagingWrapper old = inspection.service.getWrapper();
    inspection.authenticateChip();
    assertArrayEquals(card.file(0x0101), inspection.read(0x0101));
    inspection.link.wrapper = old;
    assertEquals("6988", inspection.link.raw(inspection.link.wrap("00B0810001")));
  }

  @ParameterizedTest
  @EnumSource(names = {"PASSPORT_CA", "PASSPORT_CA_DH", "PASSPORT_CA_BAC"})
  void onlyTheOriginalHasTheNewKeys(Profile profile) throws Exception {
    Inspection original = new Inspection(SimulatedCard.create(profile), true);
    original.authenticateChip();
    assertEquals("619000", original.secure("00B0810001"));

    Inspection clone =
        new Inspection(SimulatedCard.builder(profile).forgery(Forgery.CLONE).build(), true);
    clone.authenticateChip();
    clone.link.wrapper = clone.service.getWrapper();
    assertEquals("6988", clone.link.raw(clone.link.wrap("00B0810001")));
  }

  @Test
  void aRefusalLeavesTheOldKeysInForce() throws Exception {
    SimulatedCard card = SimulatedCard.create(Profile.PASSPORT_CA);
    Jmrtd terminal = new Jmrtd(card);
    assertEquals("6982", terminal.raw(SET_AT));
    terminal.paceWithCan();
    String point = Jmrtd.HEX.formatHex(Domain.standard(13).generator);
    String offCurve = point.substring(0, 128) + "00";
    terminal.expect(
        String.join(
            " ",
            "00860000457C438041" + point + "00=6985",
            "002241A6439141" + point + "=6A80",
            SET_AT.replace("8401C3", "8401C4") + "=6A88",
            SET_AT.replace("0302028401", "0302048401") + "=6A80",
            "002241A410800A04007F00070202030202840200C3=6A88",
            SET_AT + "=9000",
            "00860000457C438041" + offCurve + "00=6A80",
            SET_AT + "=9000",
            "00860000457C438041" + point + "=6700"));
    terminal.assertReadsDg1();
  }

  @ParameterizedTest
  @CsvSource({"1024, 0", "1536, 0", "2048, 0", "0, 8", "0, 13", "0, 18"})
  void activeAuthenticationSignsTheChallenge(int bits, int curve) throws Exception {
    SimulatedCard.Builder builder = SimulatedCard.builder();
    if (bits == 0) {
      builder.activeAuthenticationEcdsa(curve);
    } else {
      builder.activeAuthenticationRsa(bits);
    }
    assertTrue(signsChallenge(builder.build()));
    assertFalse(signsChallenge(builder.forgery(Forgery.CLONE).build()));
    assertTrue(signsChallenge(builder.forgery(Forgery.REPLACED_KEY).build()));
  }

  @Test
  void activeAuthenticationNeedsAChannelAndRoom() throws Exception {
    Jmrtd terminal = new Jmrtd(SimulatedCard.builder().activeAuthenticationRsa(2048).build());
    terminal.raw(Jmrtd.SELECT_APPLICATION);
    assertEquals("6982", terminal.raw("0088000008" + CHALLENGE + "00"));
    terminal.paceWithCan();
    terminal.expect("0088000008" + CHALLENGE + "00=6700 0088000001AA00=6700");
    assertEquals("6D00", Jmrtd.with().raw("0088000008" + CHALLENGE + "00"));
  }

  @Test
  void aForgerRefusesEveryProof() throws Exception {
    SimulatedCard card =
        SimulatedCard.builder(Profile.PASSPORT_CAM_SIGNED)
            .chipAuthentication(Cipher.AES_128, 13)
            .activeAuthenticationRsa(1024)
            .forgery(Forgery.REFUSED_PROOF)
            .build();
    assertEquals("6A80", new Jmrtd(card).raw("0022C1A40F800A04007F00070202040602830102"));
    Inspection inspection = new Inspection(card, false);
    assertThrows(CardServiceException.class, inspection::authenticateChip);
    assertEquals("6A80", inspection.secure("0088000008" + CHALLENGE + "00"));
    assertEquals("619000", inspection.secure("00B0810001"));
  }

  private static boolean signsChallenge(SimulatedCard card) throws Exception {
    Inspection inspection = new Inspection(card, false);
    PublicKey key = new DG15File(new ByteArrayInputStream(inspection.read(0x010F))).getPublicKey();
    byte[] challenge = Der.hex(CHALLENGE);
    if (key instanceof RSAPublicKey rsa) {
      boolean sha1 = rsa.getModulus().bitLength() < 2048;
      // JMRTD does not ask for more than a short response.
      byte[] answer =
          sha1
              ? inspection.service.doAA(key, null, null, challenge).getResponse()
              : Arrays.copyOf(
                  Der.hex(inspection.secure("00880000000008" + CHALLENGE + "0200")), 256);
      var verifier =
          new ISO9796d2Signer(new RSAEngine(), sha1 ? new SHA1Digest() : new SHA256Digest(), sha1);
      verifier.init(false, new RSAKeyParameters(false, rsa.getModulus(), rsa.getPublicExponent()));
      try {
        verifier.updateWithRecoveredMessage(answer);
      } catch (InvalidCipherTextException
          | IllegalArgumentException
          | IllegalStateException
          | DataLengthException garbage) {
        return false;
      }
      verifier.update(challenge, 0, challenge.length);
      return verifier.verifySignature(answer);
    }
    var infos =
        Inspection.only(ActiveAuthenticationInfo.class, Inspection.dg14(card).getSecurityInfos());
    Signature verifier = Signature.getInstance(infos.get(0).getSignatureAlgorithmOID(), "BC");
    verifier.initVerify(key);
    verifier.update(challenge);
    return verifier.verify(inspection.service.doAA(key, null, null, challenge).getResponse());
  }
}
