package eid.pace.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.interfaces.ECPublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.crypto.spec.DHParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import net.sf.scuba.smartcards.CardServiceException;
import net.sf.scuba.tlv.TLVUtil;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.ASN1Set;
import org.bouncycastle.asn1.cms.ContentInfo;
import org.bouncycastle.asn1.cms.SignedData;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.jcajce.provider.asymmetric.util.EC5Util;
import org.jmrtd.PACEKeySpec;
import org.jmrtd.lds.PACEInfo;
import org.jmrtd.lds.SecurityInfo;
import org.jmrtd.protocol.PACEAPDUSender;
import org.jmrtd.protocol.PACECAMResult;
import org.jmrtd.protocol.PACEGMMappingResult;
import org.jmrtd.protocol.PACEIMMappingResult;
import org.jmrtd.protocol.PACEProtocol;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The other mappings and explicit parameters, against JMRTD and Bouncy Castle. */
class MappingTest {
  private static final String ECDH_GM_AES_128 = SecurityInfo.ID_PACE_ECDH_GM_AES_CBC_CMAC_128;

  static Stream<Arguments> integratedSuites() {
    return JmrtdTest.everyCipherOn(IntStream.of(0, 1, 2, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18));
  }

  @ParameterizedTest
  @MethodSource("integratedSuites")
  void integratedMappingOpensTheCard(int id, Cipher cipher) throws Exception {
    Jmrtd terminal =
        new Jmrtd(SimulatedCard.builder().suite(Mapping.INTEGRATED, cipher, id).build());
    PACEInfo suite = terminal.offers().get(0);
    PACEProtocol protocol =
        cipher != Cipher.AES_192
            ? new PACEProtocol(new PACEAPDUSender(terminal), null, 256, 256, true)
            : withNonceOf24Bytes(terminal);
    terminal.wrapper =
        protocol
            .doPACE(
                PACEKeySpec.createCANKey("123456"),
                suite.getObjectIdentifier(),
                PACEInfo.toParameterSpec(id),
                suite.getParameterId())
            .getWrapper();
    terminal.assertReadsDg1();
  }

  /** JMRTD's own step 2 sends a t of 32 bytes for AES-192. The mapping is still JMRTD's. */
  private static PACEProtocol withNonceOf24Bytes(Jmrtd terminal) {
    PACEAPDUSender sender = new PACEAPDUSender(terminal);
    return new PACEProtocol(sender, null, 256, 256, true) {
      @Override
      public PACEIMMappingResult doPACEStep2IM(
          String agreement, AlgorithmParameterSpec group, byte[] s, javax.crypto.Cipher unused) {
        byte[] t = new byte[24];
        new Random(1).nextBytes(t);

        try {
          sender.sendGeneralAuthenticate(null, TLVUtil.wrapDO(0x81, t), 256, false);
          return new PACEIMMappingResult(
              group,
              s,
              t,
              group instanceof ECParameterSpec curve
                  ? mapNonceIMWithECDH(s, t, "AES", curve)
                  : mapNonceIMWithDH(s, t, "AES", (DHParameterSpec) group));
        } catch (GeneralSecurityException | CardServiceException e) {
          throw new AssertionError(e);
        }
      }
    };
  }

  @Test
  void camDataMatchesTheKeyInAnUnsignedCardSecurity() throws Exception {
    Jmrtd terminal = new Jmrtd(SimulatedCard.create(Profile.PASSPORT_CAM));
    assertEquals(List.of("13 fits"), camKeys(terminal));
    assertEquals(0, signedData(terminal.card).getSignerInfos().size());
  }

  @Test
  void camQuirksChangeTheKeysInCardSecurity() throws Exception {
    assertEquals(List.of("65 differs", "13 fits"), camKeys(Jmrtd.with(Quirk.CAM_TWO_KEYS)));
    assertEquals(List.of("none fits"), camKeys(Jmrtd.with(Quirk.CAM_KEY_WITHOUT_ID)));
    assertEquals(List.of("13 differs"), camKeys(Jmrtd.with(Quirk.CAM_WRONG_KEY)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"brainpoolP256t1", "secp256k1", "secp160r1", "brainpoolP512t1"})
  void runsOnTheCallersCurveAndSpellsItOut(String name) throws Exception {
    X9ECParameters curve = ECNamedCurveTable.getByName(name);
    Jmrtd terminal =
        new Jmrtd(
            SimulatedCard.builder()
                .suite(Mapping.GENERIC, Cipher.AES_128, EC5Util.convertToSpec(curve))
                .build());
    assertSameCurve(curve, terminal.card);
    terminal.pace(
        PACEKeySpec.createCANKey("123456"),
        ECDH_GM_AES_128,
        EC5Util.convertToSpec(curve),
        null,
        null);
    terminal.assertReadsDg1();
  }

  @Test
  void version1ProfileHasTheTwistAndRefusesVersion2Tokens() throws Exception {
    X9ECParameters twist = ECNamedCurveTable.getByName("brainpoolP256t1");
    Jmrtd terminal = new Jmrtd(SimulatedCard.create(Profile.GERMAN_EID_V1));
    assertSameCurve(twist, terminal.card);
    assertTrue(
        Jmrtd.HEX
            .formatHex(terminal.card.file(0x011C))
            .contains("300F060A04007F00070202040202020101"));
    assertThrows(
        CardServiceException.class,
        () ->
            terminal.pace(
                PACEKeySpec.createCANKey("123456"),
                ECDH_GM_AES_128,
                EC5Util.convertToSpec(twist),
                null,
                null));
    assertEquals("6300", terminal.lastResponse());
  }

  @Test
  void severalExplicitGroupsGetProprietaryIds() throws Exception {
    Jmrtd terminal =
        new Jmrtd(
            SimulatedCard.builder()
                .suite(Mapping.GENERIC, Cipher.AES_128, 12)
                .suite(Mapping.GENERIC, Cipher.AES_128, 13)
                .explicitParameters()
                .build());
    terminal.pace(
        PACEKeySpec.createCANKey("123456"),
        ECDH_GM_AES_128,
        PACEInfo.toParameterSpec(13),
        BigInteger.valueOf(33),
        null);
    terminal.assertReadsDg1();
  }

  @Test
  void oneCardRunsEachOfItsSuites() throws Exception {
    Jmrtd terminal =
        new Jmrtd(
            SimulatedCard.builder()
                .suite(Mapping.GENERIC, Cipher.AES_256, 17)
                .suite(Mapping.GENERIC, Cipher.AES_256, 8)
                .suite(Mapping.GENERIC, Cipher.TRIPLE_DES, 0)
                .suite(Mapping.INTEGRATED, Cipher.AES_128, 8)
                .build());
    assertEquals(4, terminal.offers().size());
    for (PACEInfo suite : terminal.offers()) {
      terminal.pace(PACEKeySpec.createCANKey("123456"), suite, null);
      terminal.assertReadsDg1();
    }
    assertEquals(
        "6A80",
        terminal.raw("0022C1A40F800A04007F00070202040204830102"),
        "ambiguous without tag 84");
  }

  @Test
  void refusesACurveThatIsNotOfPrimeOrder() {
    ECParameterSpec good = EC5Util.convertToSpec(ECNamedCurveTable.getByName("secp256r1"));
    List<ECParameterSpec> bad =
        List.of(
            EC5Util.convertToSpec(CustomNamedCurves.getByName("curve25519")),
            EC5Util.convertToSpec(ECNamedCurveTable.getByName("sect283k1")),
            new ECParameterSpec(
                good.getCurve(), new ECPoint(BigInteger.ONE, BigInteger.ONE), good.getOrder(), 1),
            new ECParameterSpec(
                good.getCurve(), good.getGenerator(), good.getOrder().nextProbablePrime(), 1));
    for (ECParameterSpec curve : bad) {
      assertThrows(
          IllegalArgumentException.class,
          () -> SimulatedCard.builder().suite(Mapping.GENERIC, Cipher.AES_128, curve));
    }
  }

  private static void assertSameCurve(X9ECParameters expected, SimulatedCard card) {
    ASN1Encodable[] entries = ASN1Set.getInstance(card.file(0x011C)).toArray();
    ASN1Sequence info = (ASN1Sequence) entries[entries.length - 1];
    assertEquals(SecurityInfo.ID_PACE_ECDH_GM, info.getObjectAt(0).toString());
    X9ECParameters actual =
        X9ECParameters.getInstance(((ASN1Sequence) info.getObjectAt(1)).getObjectAt(1));
    assertEquals(expected.getCurve(), actual.getCurve());
    assertEquals(expected.getG(), actual.getG());
    assertEquals(expected.getN(), actual.getN());
  }

  private static SignedData signedData(SimulatedCard card) {
    return SignedData.getInstance(
        ContentInfo.getInstance(ASN1Sequence.getInstance(card.file(0x011D))).getContent());
  }

  /** Runs CAM, and tells for each key in EF.CardSecurity its id and whether CA * key fits. */
  private static List<String> camKeys(Jmrtd terminal) throws Exception {
    PACEInfo suite =
        terminal.offers().stream()
            .filter(offer -> offer.getObjectIdentifier().startsWith(SecurityInfo.ID_PACE_ECDH_CAM))
            .findFirst()
            .orElseThrow();
    PACECAMResult result =
        (PACECAMResult) terminal.pace(PACEKeySpec.createCANKey("123456"), suite, null);
    assertTrue(
        terminal
            .secure("00B09D0004")
            .startsWith(Jmrtd.HEX.formatHex(terminal.card.file(0x011D), 0, 4)));

    // JMRTD decrypts CA with a wrong IV, so that is done here.
    javax.crypto.Cipher aes = javax.crypto.Cipher.getInstance("AES/CBC/NoPadding");
    aes.init(
        javax.crypto.Cipher.ENCRYPT_MODE,
        result.getWrapper().getEncryptionKey(),
        new IvParameterSpec(new byte[16]));
    byte[] iv = aes.doFinal(Jmrtd.HEX.parseHex("FF".repeat(16)));
    aes.init(
        javax.crypto.Cipher.DECRYPT_MODE,
        result.getWrapper().getEncryptionKey(),
        new IvParameterSpec(iv));
    BigInteger factor =
        new BigInteger(1, aes.doFinal(result.getEncryptedChipAuthenticationData()), 0, 32);
    ECPoint mappingKey =
        ((ECPublicKey) ((PACEGMMappingResult) result.getMappingResult()).getPICCMappingPublicKey())
            .getW();

    List<String> keys = new ArrayList<>();
    byte[] infos =
        ASN1OctetString.getInstance(signedData(terminal.card).getEncapContentInfo().getContent())
            .getOctets();
    for (ASN1Encodable entry : ASN1Set.getInstance(infos)) {
      ASN1Sequence info = (ASN1Sequence) entry;
      if (info.getObjectAt(0).toString().equals(SecurityInfo.ID_PK_ECDH)) {
        byte[] key =
            SubjectPublicKeyInfo.getInstance(info.getObjectAt(1)).getPublicKeyData().getBytes();
        ECPoint product =
            EC5Util.convertPoint(
                ECNamedCurveTable.getByName("brainpoolP256r1")
                    .getCurve()
                    .decodePoint(key)
                    .multiply(factor));
        keys.add(
            (info.size() == 2 ? "none" : ((ASN1Integer) info.getObjectAt(2)).getValue())
                + (product.equals(mappingKey) ? " fits" : " differs"));
      }
    }
    return keys;
  }
}
