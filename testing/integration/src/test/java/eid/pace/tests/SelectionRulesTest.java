package eid.pace.tests;

import static eid.pace.tests.Fixtures.hex;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardAccess;
import eid.pace.CardRefusedException;
import eid.pace.MalformedResponseException;
import eid.pace.SecureChannel;
import eid.pace.SessionLostException;
import eid.pace.internal.friend.Core;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The exact commands that follow from what is selected, on a channel without protection. */
class SelectionRulesTest {
  private static final String PASSPORT = "00A4040C07A0000002471001";
  private static final String OTHER = "00A4040C02AABB";
  private static final String MASTER = "00A4000C023F00";
  private static final String EMPTY_MASTER = "00A4000C";
  private static final String SELECT_FILE = "00A4020C02";
  private static final String CARD_ACCESS = "31143012060A04007F0007020204020202010202010D";

  private final List<String> sent = new ArrayList<>();
  private UnaryOperator<String> card = command -> "9000";
  private final SecureChannel channel =
      Core.get()
          .unprotected(
              command -> {
                sent.add(HexFormat.of().withUpperCase().formatHex(command));
                return hex(card.apply(sent.get(sent.size() - 1)));
              },
              null,
              null,
              null,
              null);

  private void enter(String place) throws IOException {
    switch (place) {
      case "master" -> channel.selectMasterFile();
      case "passport" -> send(PASSPORT);
      case "eid" -> send("00A4040C09E80704007F00070302");
      case "other" -> send(OTHER);
      case "subfolder" -> send(PASSPORT, "00A4000C02DF01");
      case "one form of master" -> send(PASSPORT, MASTER);
      default -> send(PASSPORT, EMPTY_MASTER);
    }
  }

  private void send(String... commands) throws IOException {
    for (String command : commands) {
      channel.transmit(hex(command));
    }
  }

  private void becomes(UnaryOperator<String> behaviour) {
    card = behaviour;
    sent.clear();
  }

  /** A card that has this file only once the search has moved to the master file. */
  private void hasInMasterFile(String file, String refusedSelect) {
    becomes(
        command -> {
          if (command.startsWith("00B0")) {
            return file + "9000";
          }
          boolean lost = command.startsWith(SELECT_FILE) && !sent.contains(MASTER);
          return lost || command.equals(refusedSelect) ? "6A82" : "9000";
        });
  }

  private List<String> afterTheRead() {
    int read = sent.size() - 1;
    while (!sent.get(read).startsWith("00B000")) {
      read--;
    }
    return sent.subList(read + 1, sent.size());
  }

  @ParameterizedTest
  @CsvSource({
    "passport, 0100,",
    "passport, 0101, 81",
    "passport, 011E, 9E",
    "passport, 011F,",
    "passport, 2F01,",
    "passport, 2F00,",
    "eid, 0104, 84",
    "master, 0101,",
    "master, 011A,",
    "master, 011B, 9B",
    "master, 011D, 9D",
    "master, 011E,",
    "master, 2F01, 81",
    "master, 2F00, 9E",
    "other, 011D,",
    "subfolder, 011D,",
    "one form of master, 011D, 9D",
    "one form of master, 2F01,",
    "the other form, 011D, 9D",
    "the other form, 0101,"
  })
  void aShortIdStandsInOnlyWhereItCanMeanNoOtherFile(String place, String id, String p1)
      throws IOException {
    enter(place);
    becomes(command -> "6A82");
    assertThrows(CardRefusedException.class, () -> channel.readFile(Integer.parseInt(id, 16)));
    assertEquals(
        p1 == null ? List.of() : List.of("00B0" + p1),
        sent.stream().skip(1).map(command -> command.substring(0, 6)).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "passport, 1, 0101",
    "master, 1, 2F01",
    "master, 30, 2F00",
    "master, 2,",
    "other, 1,"
  })
  void anIdStandsInForAShortIdLikewise(String place, int shortId, String id) throws IOException {
    enter(place);
    becomes(command -> "6A82");
    assertThrows(CardRefusedException.class, () -> channel.readFileByShortId(shortId, null));
    assertEquals(id == null ? List.of() : List.of(SELECT_FILE + id), sent.subList(1, sent.size()));
  }

  @Test
  void aLockedFileIsNotTriedTheOtherWay() throws IOException {
    enter("passport");
    becomes(command -> "6982");
    assertThrows(CardRefusedException.class, () -> channel.readFileByShortId(3, null));
    assertEquals(1, sent.size());
  }

  @Test
  void aShortIdReachesOffset255AndAPieceIsNoLongerThanAsked() throws IOException {
    enter("passport");
    becomes(command -> "0102039000");
    assertArrayEquals(hex("0102"), channel.readPiece(0x0102, 255, 2));
    channel.readPiece(0x0103, 256, 3);
    assertEquals(List.of("00B082FF02", SELECT_FILE + "0103", "00B0010003"), sent);
  }

  @Test
  void theWayBackHasEveryStepThatTookEffect() throws IOException {
    send(OTHER, PASSPORT);
    becomes(command -> command.endsWith("DF01") ? "6283" : "6A82");
    send("00A4010C02DF01", "00A4010C02DF02");
    hasInMasterFile(CARD_ACCESS, "");
    CardAccess.read(channel);
    assertEquals(List.of(PASSPORT, "00A4010C02DF01"), afterTheRead());
  }

  @Test
  void aPathFromTheRootIsAWayBackByItself() throws IOException {
    send(PASSPORT, "00A4080C02DF01");
    hasInMasterFile(CARD_ACCESS, "");
    CardAccess.read(channel);
    assertEquals(List.of("00A4080C02DF01"), afterTheRead());
  }

  @Test
  void aSearchThatFailsStillGoesBack() throws IOException {
    enter("passport");
    hasInMasterFile("3185", "");
    assertThrows(MalformedResponseException.class, () -> CardAccess.read(channel));
    assertEquals(PASSPORT, sent.get(sent.size() - 1));
    assertTrue(channel.isOpen());
  }

  @Test
  void aCardThatDoesNotGoBackLosesTheChannel() throws IOException {
    enter("passport");
    hasInMasterFile(CARD_ACCESS, PASSPORT);
    assertThrows(SessionLostException.class, () -> CardAccess.read(channel));
    assertFalse(channel.isOpen());
  }

  @Test
  void theMasterFileNeedsOnlyOneOfItsTwoForms() throws IOException {
    enter("master");
    hasInMasterFile(CARD_ACCESS, EMPTY_MASTER);
    CardAccess.read(channel);
    assertTrue(channel.isOpen());
  }

  @Test
  void followsALongerLengthThatTheCardNamesOnlyOnce() throws IOException {
    enter("passport");
    becomes(command -> command.endsWith("10") ? "01".repeat(16) + "9000" : "6C10");
    assertArrayEquals(hex("0101"), channel.readPiece(0x0102, 0, 2));
    assertEquals(List.of("00B0820002", "00B0820010"), sent);

    int[] named = {2};
    becomes(command -> "6C%02X".formatted(++named[0]));
    assertThrows(CardRefusedException.class, () -> channel.readPiece(0x0102, 2, 2));
    assertEquals(List.of("00B0000202", "00B0000203", "00B0000201"), sent);
  }
}
