package eid.pace.desktop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BackgroundRandomTest {
  @Test
  void aDrawThatRacesTheStartIsFreshAndWhole() {
    Set<String> draws = new HashSet<>();
    for (int i = 0; i < 100; i++) {
      byte[] bytes = new byte[32];
      new BackgroundRandom().nextBytes(bytes);
      draws.add(HexFormat.of().formatHex(bytes, 0, 16));
      draws.add(HexFormat.of().formatHex(bytes, 16, 32));
    }
    assertEquals(200, draws.size());
  }

  @Test
  void servesAnInterruptedThreadAndLeavesItInterrupted() {
    Thread.currentThread().interrupt();
    new BackgroundRandom().nextBytes(new byte[8]);
    assertTrue(Thread.interrupted());
  }
}
