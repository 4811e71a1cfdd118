package eid.pace.sim;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.sf.scuba.smartcards.CardServiceException;
import org.jmrtd.BACKey;
import org.jmrtd.PACEKeySpec;
import org.jmrtd.PassportService;
import org.jmrtd.lds.CardAccessFile;
import org.jmrtd.lds.PACEInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** An independent terminal opens the card on every suite that it has. */
class JmrtdTest {
  static Stream<Arguments> everyCipherOn(IntStream ids) {
    return ids.boxed()
        .flatMap(id -> Arrays.stream(Cipher.values()).map(cipher -> Arguments.of(id, cipher)));
  }

  static Stream<Arguments> curveSuites() {
    return everyCipherOn(IntStream.rangeClosed(8, 18));
  }

  static Stream<Arguments> modularSuites() {
    return everyCipherOn(IntStream.rangeClosed(0, 2));
  }

  @ParameterizedTest
  @MethodSource({"curveSuites", "modularSuites"})
  void genericMappingOpensTheCard(int id, Cipher cipher) throws Exception {
    SimulatedCard card = SimulatedCard.builder().suite(Mapping.GENERIC, cipher, id).build();
    Jmrtd terminal = new Jmrtd(card);
    PassportService passport = terminal.passport();
    PACEInfo suite =
        (PACEInfo)
            new CardAccessFile(passport.getInputStream(PassportService.EF_CARD_ACCESS, 223))
                .getSecurityInfos()
                .iterator()
                .next();
    assertEquals(id, suite.getParameterId().intValue());
    passport.doPACE(
        PACEKeySpec.createCANKey("123456"),
        suite.getObjectIdentifier(),
        PACEInfo.toParameterSpec(id),
        suite.getParameterId());
    passport.sendSelectApplet(true);
    assertArrayEquals(
        card.file(0x0101), passport.getInputStream(PassportService.EF_DG1, 223).readAllBytes());
  }

  @Test
  void mrzAndPinOpenTheApplicationToo() throws Exception {
    Jmrtd terminal = Jmrtd.with();
    terminal.pace(PACEKeySpec.createMRZKey(terminal.mrzKey()));
    terminal.assertReadsDg1();
    terminal.paceWithPin(terminal.card.pin());
    terminal.assertReadsDg1();
  }

  @ParameterizedTest
  @EnumSource(names = {"BAC_ONLY", "PASSPORT_CAM", "DH"})
  void bacOpensTheCard(Profile profile) throws Exception {
    Jmrtd terminal = new Jmrtd(SimulatedCard.create(profile));
    PassportService passport = terminal.passport();
    passport.sendSelectApplet(false);
    assertThrows(
        CardServiceException.class,
        () -> passport.doBAC(new BACKey("ZX4K71M06", "870314", "350926")));
    assertTrue(terminal.responses.contains("6300"));
    passport.doBAC(terminal.mrzKey());
    assertArrayEquals(
        terminal.card.file(0x0101),
        passport.getInputStream(PassportService.EF_DG1, 223).readAllBytes());
  }
}
