package eid.pace.tests;

import static eid.pace.tests.Fixtures.CAN;
import static eid.pace.tests.Fixtures.DG1;
import static eid.pace.tests.Fixtures.DG2;
import static eid.pace.tests.Fixtures.EMRTD;
import static eid.pace.tests.Fixtures.card;
import static eid.pace.tests.Fixtures.file;
import static eid.pace.tests.Fixtures.hex;
import static eid.pace.tests.Fixtures.terminal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.MalformedResponseException;
import eid.pace.PaceException;
import eid.pace.SecureChannel;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How many commands a read takes on a card that refuses some. */
class ReadSizeTest {
  private Wire wire;

  private SecureChannel open(byte[] dg2, Quirk... quirks) throws IOException {
    SimulatedCard.Builder builder = SimulatedCard.builder().file(DG2, dg2);
    Arrays.stream(quirks).forEach(builder::quirk);
    wire = new Wire(builder.build()::transmit);
    SecureChannel channel = terminal().establish(wire, CAN);
    channel.selectApplication(EMRTD);
    return channel;
  }

  private int readsFor(byte[] dg2, SecureChannel channel) throws PaceException {
    wire.commands.clear();
    assertArrayEquals(dg2, channel.readFile(DG2));
    return wire.startingWith("0CB").size();
  }

  @ParameterizedTest
  @EnumSource(names = {"NO_BAC", "READ_PAST_END_6700", "READ_PAST_END_6B00", "END_OF_FILE_6282"})
  void theEndOfOneFileTeachesNothingAboutTheNext(Quirk quirk) throws IOException {
    SecureChannel channel = open(file(15000), Quirk.FILE_SHORTER_THAN_CLAIMED, quirk);
    assertThrows(MalformedResponseException.class, () -> channel.readFile(0x010B));
    channel.readRawFile(0x010B);
    channel.readFile(DG1);
    assertEquals(68, readsFor(file(15000), channel));
  }

  @Test
  void takesATinyLengthAsAHint() throws IOException {
    SecureChannel channel = open(file(15000), Quirk.READ_LIMIT_160_6C0E);
    assertEquals(94 + 4, readsFor(file(15000), channel));
    assertEquals(94, readsFor(file(15000), channel));
    channel.setReadSize(223);
    assertEquals(94 + 4, readsFor(file(15000), channel));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 14, 100, 160, 200, 222})
  void settlesOnTheLimitThatACardNames(int limit) throws IOException {
    byte[] content = file(3000);
    LyingCard card =
        new LyingCard()
            .reading(
                (offset, le) ->
                    le > limit
                        ? new byte[] {0x6C, (byte) limit}
                        : FileReadingTest.slice(content, offset, le));
    assertArrayEquals(content, card.channel.readFile(DG2));
    int before = card.commands;
    card.channel.readFile(DG2);
    assertEquals(1 + (content.length + limit - 1) / limit, card.commands - before);
  }

  @ParameterizedTest
  @EnumSource(names = {"READ_ACROSS_32767_6700", "READ_ACROSS_32767_6B00"})
  void readsNothingAcrossOffset32767WithB0(Quirk quirk) throws IOException {
    SecureChannel channel = open(file(40000), quirk);
    assertEquals(147 + 33, readsFor(file(40000), channel));
    assertArrayEquals(file(40000), channel.readRawFile(DG2));
    channel.setReadSize(5000);
    assertEquals(7 + 2, readsFor(file(40000), channel));
  }

  @Test
  void readsTheLastEvenByteFromACardThatCountsInSignedShorts() throws IOException {
    byte[] content = file(33000);
    LyingCard card =
        new LyingCard()
            .reading(
                (offset, le) ->
                    offset + le == 0x8000
                        ? hex("6B00")
                        : FileReadingTest.slice(content, offset, le));
    assertArrayEquals(content, card.channel.readFile(DG2));
    assertTrue(card.commands <= 152, "" + card.commands);
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "219, 1", "220, 1", "230, 2", "700, 4"})
  void findsTheEndOfARawFileWithTwoRefusedReads(int size, int pieces) throws IOException {
    SecureChannel channel = open(file(size));
    assertArrayEquals(file(size), channel.readRawFile(DG2));
    assertEquals(pieces + 2, wire.startingWith("0CB").size());
  }

  @Test
  void readsTheHeaderFirstFromACardThatRefusesToPassTheEnd() throws IOException {
    SecureChannel channel = open(file(5000), Quirk.READ_PAST_END_6700);
    channel.setReadSize(20000);
    assertEquals(3, readsFor(file(5000), channel));
  }

  @Test
  void findsEveryEndOnACardThatCutsReadsAndRefusesToPassTheEnd() throws IOException {
    for (int size = 0; size < 500; size += 7) {
      byte[] content = Fixtures.randomBytes(size);
      LyingCard card =
          new LyingCard()
              .reading(
                  (offset, le) ->
                      offset + le > content.length
                          ? hex("6B00")
                          : FileReadingTest.slice(content, offset, Math.min(le, 100)));
      assertArrayEquals(content, card.channel.readRawFile(DG2));
      assertTrue(card.commands <= 24, size + " bytes took " + card.commands);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"0000000000000000", "FFFFFFFFFFFFFFFF", "00"})
  void aBlankFileIsNoSuccess(String content) throws IOException {
    SecureChannel channel = open(hex(content));
    PaceException e = assertThrows(MalformedResponseException.class, () -> channel.readFile(DG2));
    assertTrue(e.getMessage().contains("blank"), e.getMessage());
    assertEquals(content, hex(channel.readRawFile(DG2)));
  }
}
