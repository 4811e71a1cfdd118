package eid.pace.curve25519;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import eid.pace.curve25519.LoginException.Reason;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WholeRunTest {
  @ParameterizedTest
  @MethodSource("eid.pace.curve25519.Vector#runs")
  void sendsTheRecordedMessages(String name) throws LoginException {
    Vector run = Vector.own(name);
    Login login = run.login();
    assertArrayEquals(run.message(1), login.start());
    if (!run.has("key")) {
      assertArrayEquals(run.message(3), login.next(run.message(2)));
      LoginException e = assertThrows(LoginException.class, () -> login.next(run.message(4)));
      assertEquals(Reason.WRONG_PASSWORD, e.reason());
      return;
    }
    for (int i = 2; run.message(i) != null; i += 2) {
      assertThrows(IllegalStateException.class, login::takeKey);
      assertArrayEquals(run.message(i + 1), login.next(run.message(i)));
    }
    assertArrayEquals(
        run.has("device_data") ? run.get("device_data") : new byte[0], login.deviceData());
    assertArrayEquals(run.get("key"), login.takeKey());
    assertThrows(IllegalStateException.class, login::takeKey);
  }

  @ParameterizedTest
  @ValueSource(strings = {"full", "full-strong", "partial", "partial-strong"})
  void registersTheRecordedVerifier(String kind) {
    Vector run = Vector.own("aucpace-" + kind);
    ScryptCost cost = ScryptCost.of(16, 2, 1);
    SecureRandom random = run.draws("salt_or_q", "decoy_seed", "decoy_scalar");
    Verifier verifier =
        kind.endsWith("strong")
            ? Verifier.registerStrong(run.text("username"), run.password(), cost, random)
            : Verifier.register(run.text("username"), run.password(), cost, random);
    Verifier decoy = verifier.decoy(random);
    if (kind.startsWith("partial")) {
      verifier = Verifier.decode(verifier.encode()).partiallyAugmented(run.get("x"));
      decoy = decoy.partiallyAugmented(run.get("x"));
      byte[] late = verifier.decoy(new SecureRandom()).encode();
      assertArrayEquals(
          Arrays.copyOfRange(decoy.encode(), 69, 101), Arrays.copyOfRange(late, 69, 101));
    }
    assertArrayEquals(run.get("record"), verifier.encode());
    assertArrayEquals(run.get("decoy"), decoy.encode());
  }

  @Test
  void takesADecomposedPasswordAsTheSame() throws LoginException {
    Vector run = Vector.own("pace-unicode");
    char[] decomposed =
        Normalizer.normalize(run.text("password"), Normalizer.Form.NFD).toCharArray();
    assertEquals(run.password().length + 1, decomposed.length);
    assertArrayEquals(run.get("key"), run.runUntil(run.login(decomposed, null), 9).takeKey());
  }
}
