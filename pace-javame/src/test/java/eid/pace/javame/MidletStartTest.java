package eid.pace.javame;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.sim.CardServer;
import eid.pace.sim.Cipher;
import eid.pace.sim.Mapping;
import eid.pace.sim.SimulatedCard;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.microedition.lcdui.TextField;
import org.junit.jupiter.api.Test;

/** What the packaged MIDlet does with what it finds: a seed, stored tables, NFC, or none. */
class MidletStartTest {
  private static final String MENU = "Open the card with";

  private final Flash flash = new Flash();
  private final Antenna antenna = new Antenna();
  private final SimulatedCard card = SimulatedCard.create();

  @Test
  void itRefusesToRunUntilItsOwnSeedIsTyped() throws Exception {
    antenna.hold(card);
    try (Phone phone = new Phone(flash, true)) {
      String seed = Seeds.forRequest(request(phone.shows("Seed needed")));
      assertEquals(List.of("Exit", "Type seed"), phone.labels());
      String last = seed.substring(seed.length() - 1);
      String typo = last.equals("0") ? "1" : "0";

      phone.press("Type seed").type(seed + "*" + typo).press("OK").shows("Seed not accepted");
      assertTrue(flash.records.isEmpty());
      phone.press("Correct").shows("Seed").type("*" + last).press("OK");

      phone.choose("CAN").type(card.can()).press("OK").shows("CAN accepted");
    }
  }

  @Test
  void anOldSeedIsRefusedAfterReinstalling() throws Exception {
    String seed;
    try (Phone phone = new Phone(flash, true)) {
      seed = Seeds.forRequest(request(phone.shows("Seed needed")));
      phone.press("Type seed").type(seed).press("OK").shows(MENU);
    }
    try (Phone phone = new Phone(new Flash(), true)) {
      phone.shows("Seed needed").press("Type seed").type(seed).press("OK");
      phone.shows("Seed not accepted").press("Back").shows("Seed needed").press("Exit");
      assertTrue(phone.platform.exited);
    }
  }

  @Test
  void stateThatIsLostWhileItRunsStopsTheHandshakeBeforeAnyKeyIsSent() throws Exception {
    Seeds.provision(flash);
    antenna.hold(card);
    try (Phone phone = new Phone(flash, true)) {
      phone.shows(MENU);
      flash.records.get(Flash.RANDOM)[5] ^= 1;
      phone.choose("PIN").type(card.pin()).press("OK").shows("Seed needed");
      assertFalse(antenna.commands.stream().anyMatch(Antenna.step(2)));
    }
  }

  @Test
  void theUserCanReplaceTheSeed() throws Exception {
    Seeds.provision(flash);
    String before = HexFormat.of().formatHex(flash.records.get(Flash.RANDOM));
    try (Phone phone = new Phone(flash, true)) {
      phone.shows(MENU).press("New seed").shows("New seed").press("Back").shows(MENU);
      String seed = Seeds.forRequest(request(phone.press("New seed").shows("New seed")));
      phone.press("Type seed").type(seed).press("OK").shows(MENU);
    }
    assertNotEquals(before, HexFormat.of().formatHex(flash.records.get(Flash.RANDOM)));
  }

  @Test
  void afterFirstContactTheKeysAreReadyBeforeTheTap() throws Exception {
    Seeds.provision(flash);
    // Not the group that a phone without stored state guesses.
    antenna.hold(SimulatedCard.builder().suite(Mapping.GENERIC, Cipher.AES_128, 12).build());
    assertTrue(drawsAfterTheTap() > 0);
    long tableWrites = flash.tableWrites();
    assertTrue(tableWrites > 0);

    assertEquals(0, drawsAfterTheTap());
    assertEquals(tableWrites, flash.tableWrites());

    antenna.hold(card);
    assertTrue(drawsAfterTheTap() > 0);
  }

  @Test
  void withoutJsr257ItSaysSoAndUsesASocket() throws Exception {
    Seeds.provision(flash);
    try (Phone phone = new Phone(flash, false)) {
      TextField address = phone.shows("No NFC").items(TextField.class).get(0);
      assertEquals(Packaged.JAD.get("Pace-Socket"), address.getString());
      address.setString(":1");
      phone.press("OK").shows("No NFC");

      try (CardServer server = CardServer.listen(card, 0)) {
        address.setString("127.0.0.1:" + server.port());
        phone.press("OK").choose("PIN").type("111111").press("OK").shows("Wrong PIN");
        // The server takes one client at a time, so this also shows that the socket was closed.
        phone.press("Retry").type(card.pin()).press("OK").shows("PIN accepted");
      }
    }
  }

  /** One start of the app. Every draw is a write of the random source's state. */
  private long drawsAfterTheTap() throws Exception {
    try (Phone phone = new Phone(flash, true)) {
      phone.choose("CAN").type(card.can()).settle();
      long before = flash.writes.size() - flash.tableWrites();
      phone.press("OK").shows("CAN accepted").settle();
      return flash.writes.size() - flash.tableWrites() - before;
    }
  }

  private static String request(Phone phone) {
    Matcher command = Pattern.compile("pace seed (\\d+)").matcher(phone.text());
    assertTrue(command.find(), phone.text());
    return command.group(1);
  }
}
