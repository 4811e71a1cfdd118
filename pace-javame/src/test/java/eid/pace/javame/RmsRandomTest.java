package eid.pace.javame;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.StringWriter;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RmsRandomTest {
  private final Flash flash = new Flash();
  private final RmsRandom random = new RmsRandom();

  @BeforeEach
  void install() {
    Platform.install(flash);
  }

  @Test
  void withoutASeedThereIsNoOutput() {
    assertFalse(random.isSeeded());
    assertNoOutput();
  }

  @Test
  void aSeedIsAcceptedOnceWhateverHappensToRms() {
    char[] seed = seed();
    random.seed(seed);
    assertTrue(random.isSeeded());
    assertThrows(IllegalArgumentException.class, () -> random.seed(seed));

    flash.deleteStores();
    assertThrows(IllegalArgumentException.class, () -> random.seed(seed));
    assertThrows(IllegalArgumentException.class, () -> new RmsRandom().seed(seed));
    assertNoOutput();
  }

  @Test
  void aSeedThatCouldNotBeStoredIsUsedUp() {
    char[] seed = seed();
    flash.writesThrow = true;
    assertThrows(IllegalStateException.class, () -> random.seed(seed));
    flash.writesThrow = false;
    assertThrows(IllegalArgumentException.class, () -> random.seed(seed));
  }

  @Test
  void everyTypingErrorIsCaughtAndLeavesTheRequestOpen() {
    String seed = new String(seed()).replace(" ", "");
    for (int i = 0; i < seed.length(); i++) {
      for (int step = 1; step < 10; step++) {
        char[] typo = seed.toCharArray();
        typo[i] = (char) ('0' + (typo[i] - '0' + step) % 10);
        assertThrows(IllegalArgumentException.class, () -> random.seed(typo));
      }
    }
    for (String bad :
        new String[] {"", seed.substring(1), seed + "0", seed + "x", "0".repeat(48)}) {
      assertThrows(IllegalArgumentException.class, () -> random.seed(bad.toCharArray()));
    }
    assertThrows(IllegalArgumentException.class, () -> random.seed(null));
    assertTrue(flash.records.isEmpty());
    random.seed(seed.toCharArray());
  }

  /** Pins the format, which a phone in the field and a newer command must share. */
  @Test
  void theCheckDigitsAreThoseOfTheDocumentedFormat() {
    String digits = "0123456789".repeat(4);
    byte[] entropy = SeedCode.entropy("0000000042", (digits + "02210209").toCharArray());
    assertEquals(digits, Ascii.text(entropy));
  }

  @Test
  void theCommandNeverMakesASeedTwice() {
    assertNotEquals(Seeds.forRequest("0000000042"), Seeds.forRequest("0000000042"));
  }

  @Test
  void theCommandRefusesWhatIsNoRequest() {
    StringWriter out = new StringWriter();
    assertEquals(2, Seeds.run("000000042", out));
    assertEquals(2, Seeds.run("000000004x", out));
    assertEquals("", out.toString());
  }

  @Test
  void theStateIsInRmsBeforeTheCallerHasAnyOutput() {
    random.seed(seed());
    byte[] before = state();
    byte[] out = new byte[32];
    flash.onWrite =
        record -> {
          assertArrayEquals(new byte[32], out);
          return record;
        };
    random.nextBytes(out);
    assertFalse(Arrays.equals(before, state()));
    assertFalse(Arrays.equals(new byte[32], out));
  }

  @Test
  void aWriteThatFailsOrIsDroppedGivesNoOutputAndDoesNoHarm() {
    random.seed(seed());
    flash.writesThrow = true;
    assertNoOutput();
    flash.writesThrow = false;
    flash.onWrite = record -> null;
    assertNoOutput();
    flash.onWrite = record -> record;
    assertNotEquals(draw(random), draw(random));
  }

  @Test
  void aHalfWrittenStateIsNeverUsed() {
    random.seed(seed());
    flash.onWrite =
        record -> {
          byte[] torn = state();
          System.arraycopy(record, 0, torn, 0, record.length / 2);
          return torn;
        };
    assertNoOutput();
    flash.onWrite = record -> record;
    assertFalse(random.isSeeded());
    assertNoOutput();
  }

  @Test
  void everyDamagedOrTruncatedStateIsRefused() {
    random.seed(seed());
    byte[] intact = state();
    for (int i = 0; i < intact.length; i++) {
      byte[] damaged = intact.clone();
      damaged[i] ^= 0x10;
      flash.records.put(Flash.RANDOM, damaged);
      assertNoOutput();
      flash.records.put(Flash.RANDOM, Arrays.copyOf(intact, i));
      assertNoOutput();
    }
  }

  @Test
  void onlyVersionOneIsRead() throws Exception {
    for (int version = 0; version < 3; version++) {
      byte[] record = new byte[97];
      record[0] = (byte) version;
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(Arrays.copyOf(record, 65));
      System.arraycopy(hash, 0, record, 65, 32);
      flash.records.put(Flash.RANDOM, record);
      assertEquals(version == 1, random.isSeeded());
    }
  }

  @Test
  void aNewSeedCuresAStoreThatCannotBeOpened() {
    random.seed(seed());
    flash.unreadable.add(Flash.RANDOM);
    assertNoOutput();
    random.seed(seed());
    assertTrue(random.isSeeded());
  }

  @Test
  void aRestoredBackupDoesNotRepeatOutputAtALaterTime() {
    random.seed(seed());
    byte[] backup = state();
    String first = draw(new RmsRandom());
    long then = System.currentTimeMillis();
    Wait.until("the clock moves", () -> System.currentTimeMillis() != then);
    flash.records.put(Flash.RANDOM, backup);
    assertNotEquals(first, draw(new RmsRandom()));
  }

  @Test
  void instancesOnSeveralThreadsNeverShareOutput() {
    random.seed(seed());
    assertEquals(
        2000,
        IntStream.range(0, 2000)
            .parallel()
            .mapToObj(i -> draw(new RmsRandom()))
            .distinct()
            .count());
  }

  private char[] seed() {
    return Seeds.forRequest(random.seedRequest()).toCharArray();
  }

  private byte[] state() {
    return flash.records.get(Flash.RANDOM).clone();
  }

  private static String draw(RmsRandom source) {
    byte[] out = new byte[16];
    source.nextBytes(out);
    return HexFormat.of().formatHex(out);
  }

  private void assertNoOutput() {
    byte[] out = new byte[32];
    assertThrows(IllegalStateException.class, () -> random.nextBytes(out));
    assertArrayEquals(new byte[32], out);
  }
}
