package eid.pace.document;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.BoundedTransport;
import eid.pace.Password;
import eid.pace.peers.JmrtdTerminal;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import org.jmrtd.PACEKeySpec;
import org.jmrtd.PassportService;
import org.jmrtd.lds.ChipAuthenticationPublicKeyInfo;
import org.jmrtd.lds.PACEInfo;
import org.jmrtd.lds.SecurityInfo;
import org.jmrtd.lds.icao.DG14File;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From the tap to the verdict, with Chip Authentication and a portrait of 19 KB. */
class CommandCountTest {
  @ParameterizedTest
  @CsvSource({
    "BUFFER_32K_ANNOUNCED, 16, announces a buffer of 32 KB",
    "BUFFER_2K_ANNOUNCED, 26, announces 2 KB",
    "READS_CUT_AT_1000, 40, 'announces nothing, and cuts reads at 1,000 bytes'",
    "EXTENDED_LENGTH_ENDS_CHANNEL, 118, ends the channel on an extended command"
  })
  void needsNoMoreCommandsThanTheManualSays(Quirk quirk, int most, String row) throws Exception {
    SimulatedCard card = Tap.card(Profile.PASSPORT_CA, quirk);
    Tap ours = new Tap(card);
    Document document = new DocumentReader(Tap.TRUST).read(ours, Password.can(card.can()));
    assertEquals(Verdict.GENUINE, document.verdict(), Tap.explain(document));
    assertTrue(document.portrait().image().length >= 19 * 1024);
    assertTrue(ours.commands.size() <= most, ours.commands.size() + " commands");

    String figures =
        "| " + row + " | " + ours.commands.size() + " | " + commandsOfJmrtd(card) + " |";
    assertTrue(Files.readString(Lds.ROOT.resolve("docs/documents.md")).contains(figures), figures);
  }

  @Test
  void staysWithinTheBoundIfOnlyProtectedExtendedCommandsEndTheChannel() throws IOException {
    SimulatedCard card = Tap.card(Profile.PASSPORT_CA, Quirk.EXTENDED_LENGTH_ENDS_CHANNEL);
    Tap tap = new Tap(card, (number, real) -> number == 2 ? Lds.HEX.parseHex("6A82") : real);
    assertEquals(Verdict.GENUINE, tap.read().verdict());
    assertEquals("00B08100000101", tap.commands.get(2));
    assertEquals(2, tap.handshakes());
    assertTrue(tap.commands.size() <= 118, tap.commands.size() + " commands");
  }

  @Test
  void preparingChangesNeitherTheCommandsNorTheVerdict() throws IOException {
    SimulatedCard card = Tap.small(Profile.PASSPORT_CA).build();
    DocumentReader reader = Tap.reader();
    Tap unprepared = new Tap(card);
    unprepared.read(reader);
    reader.prepare();
    Tap prepared = new Tap(card);
    assertEquals(Verdict.GENUINE, prepared.read(reader).verdict());
    assertEquals(unprepared.commands.size(), prepared.commands.size());
  }

  @Test
  void theSwitchLeavesNoExtendedCommand() throws IOException {
    DocumentReader reader = Tap.reader().withExtendedLength(false).withReadSize(1000);
    Tap curve = new Tap(Tap.small(Profile.PASSPORT_CA, Quirk.BUFFER_32K_ANNOUNCED).build());
    assertEquals(Verdict.GENUINE, curve.read(reader).verdict());
    // This chip's key does not fit a short command, and it takes no chain of them.
    Tap modular = new Tap(Tap.small(Profile.PASSPORT_CA_DH, Quirk.BUFFER_32K_ANNOUNCED).build());
    assertEquals(Verdict.INCOMPLETE, modular.read(reader).verdict());
    assertEquals(0, curve.extendedCommands() + modular.extendedCommands());
  }

  @Test
  void keepsToWhatTheLinkDeclares() throws IOException {
    SimulatedCard card = Tap.small(Profile.PASSPORT_CA, Quirk.LINK_OF_253_BYTES).build();
    Tap tap = new Tap(card);
    BoundedTransport phone =
        new BoundedTransport() {
          @Override
          public byte[] transmit(byte[] command) throws IOException {
            return tap.transmit(command);
          }

          @Override
          public int maxCommandLength() {
            return 253;
          }

          @Override
          public int maxResponseLength() {
            return 253;
          }
        };
    assertEquals(Verdict.GENUINE, Tap.reader().read(phone, Password.can(card.can())).verdict());
    assertEquals(0, tap.extendedCommands());
  }

  @Test
  void aPinGetsExtendedLengthOnlyWhereItIsAnnounced() throws IOException {
    Tap silent = new Tap(Tap.small(Profile.PASSPORT_CA).build());
    assertEquals(Verdict.GENUINE, silent.readWithPin(Tap.reader()).verdict());
    assertEquals(0, silent.count("0CB0.{4}00"));
    Tap announcing = new Tap(Tap.card(Profile.PASSPORT_CA, Quirk.BUFFER_32K_ANNOUNCED));
    assertEquals(Verdict.GENUINE, announcing.readWithPin(Tap.reader()).verdict());
    assertTrue(announcing.commands.size() <= 16);
  }

  /** The same files and the same proof, with JMRTD's defaults. */
  private static int commandsOfJmrtd(SimulatedCard card) throws Exception {
    Tap tap = new Tap(card);
    PassportService service = JmrtdTerminal.open(tap::transmit);
    read(service, PassportService.EF_CARD_ACCESS);
    BigInteger group = BigInteger.valueOf(13);
    service.doPACE(
        PACEKeySpec.createCANKey(card.can()),
        SecurityInfo.ID_PACE_ECDH_GM_AES_CBC_CMAC_128,
        PACEInfo.toParameterSpec(group),
        group);
    service.sendSelectApplet(true);
    read(service, PassportService.EF_SOD);
    byte[] dg14 = read(service, PassportService.EF_DG14);
    for (SecurityInfo info : new DG14File(new ByteArrayInputStream(dg14)).getSecurityInfos()) {
      if (info instanceof ChipAuthenticationPublicKeyInfo key) {
        service.doEACCA(
            key.getKeyId(),
            SecurityInfo.ID_CA_ECDH_AES_CBC_CMAC_128,
            key.getObjectIdentifier(),
            key.getSubjectPublicKey());
      }
    }
    read(service, PassportService.EF_DG1);
    assertArrayEquals(card.applicationFile(0x0102), read(service, PassportService.EF_DG2));
    assertEquals(1, tap.chipAuthentications());
    return tap.commands.size();
  }

  private static byte[] read(PassportService service, short file) throws Exception {
    return service.getInputStream(file, PassportService.DEFAULT_MAX_BLOCKSIZE).readAllBytes();
  }
}
