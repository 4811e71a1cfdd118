package eid.pace.tests;

import static eid.pace.tests.Fixtures.CAN;
import static eid.pace.tests.Fixtures.DG1;
import static eid.pace.tests.Fixtures.EMRTD;
import static eid.pace.tests.Fixtures.file;
import static eid.pace.tests.Fixtures.hex;
import static eid.pace.tests.Fixtures.pin;
import static eid.pace.tests.Fixtures.puk;
import static eid.pace.tests.Fixtures.readDg1;
import static eid.pace.tests.Fixtures.terminal;
import static eid.pace.tests.Fixtures.tlv;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardAccess;
import eid.pace.CardTransport;
import eid.pace.ChipAuthentication;
import eid.pace.NoUsableSuiteException;
import eid.pace.PaceOptions;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.peers.Domain;
import eid.pace.peers.ReferenceCard;
import eid.pace.peers.Suite;
import eid.pace.peers.Symmetric;
import eid.pace.provider.DomainParameters;
import eid.pace.sim.Cipher;
import eid.pace.sim.Mapping;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.spec.ECParameterSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.jcajce.provider.asymmetric.util.EC5Util;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every suite, against the simulator and against a card on Bouncy Castle and JMRTD. */
class SuitesTest {
  private static final byte[] CHAT = hex("7F4C12060904007F00070301020253050001019804");

  static List<Suite> suites() {
    return Suite.all();
  }

  @ParameterizedTest
  @MethodSource("suites")
  void opensTheSimulator(Suite suite) throws IOException {
    SimulatedCard card =
        SimulatedCard.builder()
            .seed(2)
            .suite(
                switch (suite.mapping()) {
                  case GM -> Mapping.GENERIC;
                  case IM -> Mapping.INTEGRATED;
                  default -> Mapping.CHIP_AUTHENTICATION;
                },
                Cipher.values()[suite.cipher().ordinal()],
                suite.domain().id())
            .build();
    SecureChannel channel = terminal().establish(card::transmit, CAN);
    assertEquals(suite.domain().id(), channel.suite().parameterId());
    assertArrayEquals(card.file(DG1), readDg1(channel));
  }

  @ParameterizedTest
  @MethodSource("suites")
  void opensTheIndependentCard(Suite suite) throws IOException {
    ReferenceCard card = ReferenceCard.offering(suite).seed(3).file(DG1, file(500)).build();
    // Several runs, so that Integrated Mapping takes both branches of its point encoding.
    for (int seed = 0; seed < (suite.mapping() == eid.pace.peers.Mapping.IM ? 6 : 1); seed++) {
      assertArrayEquals(file(500), terminal(seed).establish(card::transmit, CAN).readFile(DG1));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DH_1024_160", "DH_2048_256", "BRAINPOOL_P256R1", "P521"})
  void keepsTheLeadingZeroOfTheSharedSecret(Domain domain) throws IOException {
    Suite suite = Suite.of(eid.pace.peers.Mapping.GM, domain, Symmetric.AES128);
    ReferenceCard card =
        ReferenceCard.offering(suite).seed(4).zeroInSharedSecret().file(DG1, file(9)).build();
    assertArrayEquals(file(9), terminal().establish(card::transmit, CAN).readFile(DG1));
  }

  @ParameterizedTest
  @EnumSource(Domain.class)
  void runsVersionOneOnExplicitParameters(Domain domain) throws IOException {
    Suite suite = new Suite(eid.pace.peers.Mapping.GM, domain, Symmetric.AES128, 1, true);
    ReferenceCard card = ReferenceCard.offering(suite).seed(5).file(DG1, file(9)).build();
    SecureChannel channel = terminal().establish(card::transmit, CAN);
    assertEquals(1, channel.suite().version());
    assertArrayEquals(file(9), channel.readFile(DG1));
  }

  @Test
  void takesEveryKindOfPassword() throws IOException {
    SimulatedCard card = SimulatedCard.builder().password(0xF1, "open sesame").build();
    for (Password password :
        List.of(
            CAN,
            pin(card.pin()),
            Password.mrz(card.mrz()),
            Password.custom(0xF1, "open sesame".toCharArray()))) {
      assertArrayEquals(card.file(DG1), readDg1(terminal().establish(card::transmit, password)));
    }
    assertTrue(terminal().establish(card::transmit, puk(card.puk())).isOpen());
  }

  @ParameterizedTest
  @EnumSource(
      value = Profile.class,
      mode = EnumSource.Mode.EXCLUDE,
      names = {"BAC_ONLY", "PASSPORT_CA_BAC"})
  void opensEveryProfileWithNoOption(Profile profile) throws IOException {
    SimulatedCard card = SimulatedCard.create(profile);
    assertArrayEquals(
        card.file(DG1), readDg1(terminal().establish(card::transmit, Password.mrz(card.mrz()))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"secp256k1", "FRP256v1"})
  void usesAnUnknownCurveOnlyIfTheCallerSuppliesIt(String name) throws IOException {
    X9ECParameters curve = ECNamedCurveTable.getByName(name);
    ECParameterSpec spec = EC5Util.convertToSpec(curve);
    SimulatedCard card =
        SimulatedCard.builder().suite(Mapping.GENERIC, Cipher.AES_128, spec).build();
    Wire wire = new Wire(card::transmit);
    assertThrows(NoUsableSuiteException.class, () -> terminal().establish(wire, CAN));
    assertEquals(List.of(), wire.startingWith("0022"));

    DomainParameters trusted =
        DomainParameters.ellipticCurve(
            curve.getCurve().getField().getCharacteristic().toByteArray(),
            curve.getCurve().getA().getEncoded(),
            curve.getCurve().getB().getEncoded(),
            curve.getG().getAffineXCoord().getEncoded(),
            curve.getG().getAffineYCoord().getEncoded(),
            curve.getN().toByteArray());
    PaceOptions options = PaceOptions.defaults().withTrustedParameters(trusted);
    assertArrayEquals(card.file(DG1), readDg1(terminal().establish(wire, CAN, options)));
  }

  @Test
  void distrustsAKnownCurveWithAnyNumberChanged() throws IOException {
    byte[] genuine = SimulatedCard.builder().explicitParameters().build().file(0x011C);
    DomainParameters curve = CardAccess.parse(genuine).suites()[0].domainParameters();
    assertEquals("brainpoolP256r1", curve.name());
    for (byte[] number :
        List.of(curve.prime(), curve.a(), curve.b(), curve.generator(), curve.order())) {
      byte[] changed = number.clone();
      changed[9] ^= 1;
      CardAccess forged = CardAccess.parse(hex(hex(genuine).replace(hex(number), hex(changed))));
      assertNull(forged.suites()[0].domainParameters());
    }
  }

  @Test
  void sendsTheChatAndReturnsWhatTerminalAuthenticationNeeds() throws IOException {
    SimulatedCard card =
        SimulatedCard.builder().certificateAuthorities("UTCVCA00007", "UTCVCA00006").build();
    List<byte[]> answers = new ArrayList<>();
    CardTransport recording =
        command -> {
          answers.add(card.transmit(command));
          return answers.get(answers.size() - 1);
        };
    SecureChannel channel =
        terminal().establish(recording, pin(card.pin()), PaceOptions.defaults().withChat(CHAT));
    assertArrayEquals(CHAT, card.chat());
    assertEquals("UTCVCA00007", new String(channel.currentCar(), StandardCharsets.US_ASCII));
    assertEquals("UTCVCA00006", new String(channel.previousCar(), StandardCharsets.US_ASCII));
    assertArrayEquals(Arrays.copyOfRange(answers.get(answers.size() - 2), 5, 37), channel.idPicc());
    assertNull(terminal().establish(card::transmit, CAN).currentCar());
  }

  @Test
  void refusesAChatThatIsNone() {
    assertThrows(
        IllegalArgumentException.class, () -> PaceOptions.defaults().withChat(hex("5300")));
    assertThrows(
        IllegalArgumentException.class, () -> PaceOptions.defaults().withChat(hex("7F4C05")));
  }

  @Test
  void saysThatChipAuthenticationHasVerifiedNoSignature() throws IOException {
    SimulatedCard card = SimulatedCard.create(Profile.PASSPORT_CAM);
    assertNull(terminal().establish(card::transmit, CAN).chipAuthentication());
    PaceOptions cam =
        PaceOptions.defaults().withSuiteFilter(suite -> suite.isChipAuthenticationMapping());
    ChipAuthentication result = terminal().establish(card::transmit, CAN, cam).chipAuthentication();
    assertArrayEquals(card.file(0x011D), result.unverifiedCardSecurity());
    assertTrue(hex(card.file(0x011D)).contains(hex(result.unverifiedPublicKey())));
    assertTrue(result.toString().contains("has not been verified"));
  }

  @Test
  void doesNotTakeEfSodForEfCardSecurity() throws IOException {
    SimulatedCard card =
        SimulatedCard.builder(Profile.PASSPORT_CAM)
            .applicationFile(0x011D, tlv(0x77, new byte[40]))
            .build();
    SecureChannel outer = terminal().establish(card::transmit, CAN);
    outer.selectApplication(EMRTD);
    PaceOptions cam =
        PaceOptions.defaults().withSuiteFilter(suite -> suite.isChipAuthenticationMapping());
    assertArrayEquals(
        card.file(0x011D),
        terminal(2).establish(outer, CAN, cam).chipAuthentication().unverifiedCardSecurity());
  }
}
