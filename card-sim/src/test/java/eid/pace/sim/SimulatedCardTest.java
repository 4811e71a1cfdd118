package eid.pace.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import net.sf.scuba.data.Gender;
import net.sf.scuba.smartcards.CommandAPDU;
import org.jmrtd.BACKey;
import org.jmrtd.PACEKeySpec;
import org.jmrtd.lds.icao.MRZInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What the public class promises beyond the protocol. */
class SimulatedCardTest {
  @Test
  void sixtyFourCardsWorkAtOnce() throws Exception {
    int count = 64;
    CyclicBarrier together = new CyclicBarrier(count);
    ExecutorService threads = Executors.newFixedThreadPool(count);
    List<Callable<Jmrtd>> runs = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int number = i;
      runs.add(
          () -> {
            together.await();
            Jmrtd terminal =
                new Jmrtd(
                    SimulatedCard.builder()
                        .can("1000" + number)
                        .file(0x0101, FileSystemTest.randomBytes(1 + number))
                        .suite(Mapping.GENERIC, Cipher.values()[number % 4], 8 + number % 6)
                        .build());
            terminal.paceWithCan();
            terminal.assertReadsDg1();
            return terminal;
          });
    }
    try {
      for (Future<Jmrtd> run : threads.invokeAll(runs)) {
        // Each channel goes on here, on a thread that did not make its card.
        run.get().assertReadsDg1();
      }
    } finally {
      threads.shutdownNow();
    }
  }

  @Test
  void noncesRepeatOnlyWithASeed() {
    SimulatedCard.Builder seeded = SimulatedCard.builder().seed(7);
    assertEquals(firstResponses(seeded.build()), firstResponses(seeded.build()));
    assertNotEquals(
        firstResponses(seeded.build()), firstResponses(SimulatedCard.builder().seed(8).build()));
    assertNotEquals(firstResponses(SimulatedCard.create()), firstResponses(SimulatedCard.create()));
  }

  /** 6F00 is the runtime's answer to an exception that the applet did not expect. */
  @ParameterizedTest
  @EnumSource(names = {"PASSPORT_CAM", "IM_ONLY", "DH"})
  void damagedCommandsNeverBreakTheCard(Profile profile) throws Exception {
    Jmrtd terminal = new Jmrtd(SimulatedCard.builder(profile).seed(1).build());
    terminal.paceWithCan();
    terminal.assertReadsDg1();
    List<String> sound = new ArrayList<>(terminal.commands);
    sound.addAll(
        List.of(
            "00B09C0000",
            "00B1001C0354010000",
            Jmrtd.SELECT_APPLICATION,
            "0084000008",
            "0082000028" + "00".repeat(40) + "28"));
    Random random = new Random(1);
    for (int round = 0; round < 150; round++) {
      terminal.card.reset();
      for (String command : sound) {
        byte[] bytes = Jmrtd.HEX.parseHex(command);
        if (random.nextInt(3) == 0) {
          bytes[random.nextInt(Math.min(bytes.length, 16))] = (byte) random.nextInt();
          bytes =
              Arrays.copyOf(
                  bytes, random.nextInt(4) == 0 ? random.nextInt(bytes.length + 3) : bytes.length);
        }
        assertNotEquals(
            0x6F00, Apdus.status(terminal.card.transmit(bytes)), Jmrtd.HEX.formatHex(bytes));
      }
    }
    terminal.paceWithCan();
    terminal.assertReadsDg1();
  }

  @ParameterizedTest
  @CsvSource({
    "255, 256, 6A82",
    "256, 0, 6A82",
    "1025, 0, 6700",
    "32767, 65536, 6700",
    "32768, 0, 6700",
    "65535, 65536, 6700"
  })
  void answersTheLongestCommands(int length, int le, String status) {
    byte[] command = new CommandAPDU(0, 0xA4, 4, 0x0C, new byte[length], le).getBytes();
    assertEquals(status, Jmrtd.HEX.formatHex(SimulatedCard.create().transmit(command)));
  }

  @Test
  void answersWhatIsNoApdu() {
    SimulatedCard card = SimulatedCard.create();
    assertEquals(0x6700, Apdus.status(card.transmit(null)));
    for (String command :
        List.of(
            "",
            "00A400",
            "00B000000000",
            "00B0000000000000",
            "00B000000000000000",
            "00A4000C023F",
            "00A4000C0000023F0000")) {
      assertEquals(0x6700, Apdus.status(card.transmit(Jmrtd.HEX.parseHex(command))), command);
    }
  }

  @Test
  void profilesKeepTheirNames() {
    List<String> names =
        List.of(
            "default",
            "german-eid",
            "german-eid-v1",
            "passport-cam",
            "im-only",
            "dh",
            "bac-only",
            "finnish-id",
            "passport-signed",
            "passport-ca",
            "passport-ca-dh",
            "passport-ca-bac",
            "passport-aa-rsa",
            "passport-aa-ecdsa",
            "passport-cam-signed",
            "passport-eac",
            "eid-card");
    assertEquals(List.of(Profile.values()), names.stream().map(Profile::named).toList());
    assertTrue(
        assertThrows(IllegalArgumentException.class, () -> Profile.named("x"))
            .getMessage()
            .contains("im-only"));
  }

  @ParameterizedTest
  @EnumSource(names = {"DEFAULT", "GERMAN_EID", "IM_ONLY", "DH"})
  void theMrzOpensTheProfile(Profile profile) throws Exception {
    Jmrtd terminal = new Jmrtd(SimulatedCard.create(profile));
    terminal.pace(PACEKeySpec.createMRZKey(terminal.mrzKey()));
    terminal.assertReadsDg1();
  }

  @Test
  void takesATd2Zone() throws Exception {
    String zone =
        MRZInfo.createTD2MRZInfo(
                "I",
                "UTO",
                "MARROW",
                "TESSALY",
                "QB77120459X",
                "UTO",
                "910702",
                Gender.FEMALE,
                "330115",
                "")
            .toString();
    Jmrtd terminal = new Jmrtd(SimulatedCard.builder().mrz(zone).build());
    assertEquals(zone.strip(), terminal.card.mrz());
    terminal.pace(PACEKeySpec.createMRZKey(new BACKey("QB77120459X", "910702", "330115")));
    terminal.assertReadsDg1();
  }

  @Test
  void refusesWhatNoCardCouldBe() {
    SimulatedCard.Builder builder = SimulatedCard.builder();
    List<Executable> mistakes =
        List.of(
            () -> builder.suite(Mapping.GENERIC, Cipher.AES_128, 3),
            () -> builder.suite(Mapping.INTEGRATED, Cipher.AES_128, 10),
            () -> builder.suite(Mapping.CHIP_AUTHENTICATION, Cipher.TRIPLE_DES, 13),
            () -> builder.suite(Mapping.CHIP_AUTHENTICATION, Cipher.AES_128, 0),
            () -> builder.file(0x3F00, new byte[1]),
            () -> builder.file(0x10000, new byte[1]),
            () -> builder.file(0x0102, new byte[1 << 24]),
            () -> builder.activeAuthenticationRsa(4096),
            () -> builder.activeAuthenticationEcdsa(0),
            () -> builder.chipAuthentication(Cipher.AES_128, 3),
            () -> builder.portrait(Der.hex("89504E47")),
            () -> builder.portrait(Der.hex("FFD8FFE0FFFF0000000000000000")),
            () -> builder.build().applicationFile(0x011D),
            () -> builder.can(""),
            () -> builder.password(1, "123456"),
            () -> builder.pukUses(-1),
            () -> builder.mrz("P<UTO"),
            () -> builder.certificateAuthorities("UT", null),
            () -> builder.build().file(0x0104),
            () -> builder.build().password(0x0B));
    mistakes.forEach(mistake -> assertThrows(IllegalArgumentException.class, mistake));
  }

  private static List<String> firstResponses(SimulatedCard card) {
    Jmrtd terminal = new Jmrtd(card);
    HandshakeStrictnessTest.runUpTo(terminal, 4);
    return terminal.responses;
  }
}
