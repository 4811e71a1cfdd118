package eid.pace.tests;

import static eid.pace.tests.Fixtures.CAN;
import static eid.pace.tests.Fixtures.DG1;
import static eid.pace.tests.Fixtures.DG2;
import static eid.pace.tests.Fixtures.EMRTD;
import static eid.pace.tests.Fixtures.concat;
import static eid.pace.tests.Fixtures.file;
import static eid.pace.tests.Fixtures.hex;
import static eid.pace.tests.Fixtures.readDg1;
import static eid.pace.tests.Fixtures.terminal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardRefusedException;
import eid.pace.CardTransport;
import eid.pace.MalformedResponseException;
import eid.pace.PaceException;
import eid.pace.SecureChannel;
import eid.pace.sim.Cipher;
import eid.pace.sim.Mapping;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileReadingTest {
  private static SecureChannel open(CardTransport link) throws IOException {
    SecureChannel channel = terminal().establish(link, CAN);
    channel.selectApplication(EMRTD);
    return channel;
  }

  static byte[] slice(byte[] content, int offset, int le) {
    return concat(
        Arrays.copyOfRange(content, offset, Math.min(offset + le, content.length)), hex("9000"));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 127, 128, 219, 220, 221, 32763, 32764, 32765, 32778, 32905, 70000})
  void readsFilesOfEverySizeAndReportsProgress(int size) throws IOException {
    byte[] content = file(size);
    SecureChannel channel =
        open(Wire.withShortApdus(SimulatedCard.builder().file(DG2, content).build()::transmit));
    List<Integer> progress = new ArrayList<>();
    byte[] read =
        channel.readFile(
            DG2,
            (soFar, total) -> {
              assertEquals(content.length, total);
              progress.add(soFar);
            });
    assertArrayEquals(content, read);
    assertEquals(progress.stream().distinct().sorted().toList(), progress);
    assertEquals(content.length, progress.get(progress.size() - 1));
    assertArrayEquals(content, channel.readRawFile(DG2));
  }

  @ParameterizedTest
  @CsvSource({"AES_128, DF", "TRIPLE_DES, E7"})
  void asksForWhatAShortApduHolds(Cipher cipher, String le) throws IOException {
    SimulatedCard card =
        SimulatedCard.builder().suite(Mapping.GENERIC, cipher, 13).file(DG2, file(40000)).build();
    Wire wire = Wire.withShortApdus(card::transmit);
    assertArrayEquals(file(40000), open(wire).readFile(DG2));
    assertTrue(wire.startingWith("0CB0").get(0).startsWith("0CB000000D9701" + le));
    assertFalse(wire.startingWith("0CB1").isEmpty());
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.MATCH_ANY,
      names = {"READ_LIMIT.*", "END_OF_FILE_6282"})
  void learnsALimitOnceAndKeepsItBeyondOffset32767(Quirk quirk) throws IOException {
    Wire wire =
        new Wire(SimulatedCard.builder().quirk(quirk).file(DG2, file(34000)).build()::transmit);
    assertArrayEquals(file(34000), open(wire).readFile(DG2));
    assertTrue(wire.startingWith("0CB").size() <= 34004 / 160 + 6);
  }

  @ParameterizedTest
  @CsvSource({"100, 31", "240, 13", "256, 12", "2000, 2", "100000, 1"})
  void readsAtTheSizeThatTheCallerSets(int size, int reads) throws IOException {
    Wire wire = new Wire(SimulatedCard.builder().file(DG2, file(3000)).build()::transmit);
    SecureChannel channel = open(wire);
    channel.setReadSize(size);
    assertArrayEquals(file(3000), channel.readFile(DG2));
    assertEquals(reads, wire.startingWith("0CB0").size());
  }

  @Test
  void staysWithinWhatTheLinkCarries() throws IOException {
    SecureChannel channel =
        open(new Wire(SimulatedCard.builder().file(DG2, file(3000)).build()::transmit, 100, 100));
    channel.setReadSize(2000);
    assertArrayEquals(file(3000), channel.readFile(DG2));
    assertThrows(
        IllegalArgumentException.class,
        () -> channel.transmit(concat(hex("00D6000060"), new byte[96])));
    assertTrue(channel.isOpen());
  }

  @Test
  void stopsAtTheOuterLengthAndThrowsIfItGetsLess() throws IOException {
    byte[] padded = Arrays.copyOf(file(300), 1024);
    byte[] cut = Arrays.copyOf(file(600), 500);
    SecureChannel channel =
        open(SimulatedCard.builder().file(DG2, padded).file(0x0105, cut).build()::transmit);
    assertArrayEquals(file(300), channel.readFile(DG2));
    PaceException e =
        assertThrows(MalformedResponseException.class, () -> channel.readFile(0x0105));
    assertTrue(e.getMessage().contains("500 of 604"), e.getMessage());
    assertArrayEquals(cut, channel.readRawFile(0x0105));
  }

  @Test
  void aRefusalLeavesTheChannelOpen() throws IOException {
    SimulatedCard card = SimulatedCard.create(Profile.PASSPORT_CAM);
    SecureChannel channel = open(card::transmit);
    assertEquals(
        0x6A82,
        assertThrows(CardRefusedException.class, () -> channel.readFile(0x0777)).statusWord());
    assertEquals(
        0x6982,
        assertThrows(CardRefusedException.class, () -> channel.readFile(0x0103)).statusWord());
    assertEquals(
        0x6982,
        assertThrows(CardRefusedException.class, () -> channel.readRawFile(0x0103)).statusWord());
    assertThrows(
        CardRefusedException.class, () -> channel.selectApplication(hex("A0000000000000")));
    assertArrayEquals(card.file(DG1), readDg1(channel));
  }

  @ParameterizedTest
  @ValueSource(strings = {"6700", "6B00", "6282"})
  void readsACardThatRefusesToReadPastTheEnd(String refusal) throws IOException {
    for (int size : new int[] {0, 5, 100, 700}) {
      byte[] content = file(size);
      LyingCard card =
          new LyingCard()
              .reading(
                  (offset, le) ->
                      offset >= content.length
                          ? hex("6B00")
                          : offset + le > content.length
                              ? hex(refusal)
                              : slice(content, offset, le));
      assertArrayEquals(content, card.channel.readFile(DG1));
      assertArrayEquals(content, card.channel.readRawFile(DG1));
    }
  }

  @Test
  void takesNoDataThatTheCardCallsCorrupted() throws IOException {
    LyingCard card = new LyingCard().reading((offset, le) -> concat(file(20), hex("6281")));
    assertEquals(
        0x6281,
        assertThrows(CardRefusedException.class, () -> card.channel.readFile(DG1)).statusWord());
  }

  @Test
  void readsAFileAtTheSizeLimit() throws IOException {
    byte[] content = file((4 << 20) - 5);
    LyingCard card = new LyingCard().reading((offset, le) -> slice(content, offset, le));
    assertArrayEquals(content, card.channel.readFile(DG1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "75833FFFFC",
        "75847FFFFFFF",
        "7584FFFFFFFF",
        "7588FFFFFFFFFFFFFFFF",
        "7580",
        "7FFFFFFFFF"
      })
  void refusesAClaimPastTheLimitAtOnce(String header) throws IOException {
    LyingCard card =
        new LyingCard()
            .reading((offset, le) -> concat(Arrays.copyOf(hex(header), le), hex("9000")));
    assertThrows(MalformedResponseException.class, () -> card.channel.readFile(DG1));
    assertEquals(2, card.commands);
  }

  @Test
  void endsARawReadThatNeverEnds() throws IOException {
    LyingCard card = new LyingCard().reading((offset, le) -> concat(new byte[le], hex("9000")));
    PaceException e =
        assertThrows(MalformedResponseException.class, () -> card.channel.readRawFile(DG1));
    assertTrue(e.getMessage().contains("limit"), e.getMessage());
  }

  @ParameterizedTest
  @ValueSource(strings = {"9000", "6282", "6700", "6C00", "6C01", "6CDF", "6CFF"})
  void givesUpOnACardThatMakesNoProgress(String status) throws IOException {
    LyingCard card =
        new LyingCard()
            .reading((offset, le) -> offset == 0 ? slice(file(900), 0, le) : hex(status));
    assertThrows(PaceException.class, () -> card.channel.readFile(DG1));
    assertTrue(card.commands <= 18);
  }
}
