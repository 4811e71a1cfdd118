package eid.pace.curve25519;

import static org.bouncycastle.util.Arrays.reverse;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class PublishedVectorsTest {
  @Test
  void x25519() {
    Vector v = Vector.published("x25519-rfc7748");
    for (String key : List.of("mult.1.", "mult.2.")) {
      assertArrayEquals(
          v.get(key + "result"), Curve.multiply(v.get(key + "scalar"), v.get(key + "u")));
    }
    assertArrayEquals(v.get("dh.alice_public"), Curve.multiplyBase(v.get("dh.alice_private")));
    assertArrayEquals(
        v.get("dh.shared"), Curve.multiply(v.get("dh.bob_private"), v.get("dh.alice_public")));
  }

  @Test
  void elligator() {
    Vector v = Vector.published("elligator2-rfc9380");
    List<String> inputs =
        v.values().stringPropertyNames().stream().filter(key -> key.endsWith(".u")).toList();
    assertEquals(15, inputs.size());
    for (String key : inputs) {
      assertArrayEquals(
          reverse(v.get(key.replace(".u", ".x"))), Elligator.map(reverse(v.get(key))), key);
    }
  }

  @Test
  void salsa20() {
    Vector v = Vector.published("salsa20");
    assertArrayEquals(
        v.get("key256.stream_0"),
        Pace.salsa20(v.get("key256.key"), v.get("key256.nonce"), new byte[64]));
  }

  @Test
  void cpace() throws LoginException {
    Vector v = Vector.published("cpace-x25519-sha512");
    Cpace client =
        new Cpace(
            v.text("prs").toCharArray(), v.get("ci"), v.get("ad_a"), v.draws("sid", "scalar_a"));
    byte[] transcript = v.get("transcript_ir");
    byte[] first = client.firstBody();
    int split = first.length - 17;
    assertArrayEquals(
        Arrays.copyOf(transcript, split), Arrays.copyOfRange(first, 17, first.length));
    byte[] second =
        Bytes.join(new byte[] {0x22}, Arrays.copyOfRange(transcript, split, transcript.length));
    client.nextBody(2, new Answer(second, 0x22));
    assertArrayEquals(v.get("isk_ir"), client.key());
    for (int i = 0; i < 12; i++) {
      assertArrayEquals(
          v.get("vfy." + i + ".result"),
          Curve.multiply(v.get("vfy.scalar"), v.get("vfy." + i + ".u")));
    }
  }

  @Test
  void aucpace() {
    Vector v = Vector.published("aucpace25519");
    for (String key : List.of("inverse.1.", "inverse.2.")) {
      assertArrayEquals(v.get(key + "z"), Curve.divide(v.get(key + "r"), v.get(key + "u")));
    }
    assertArrayEquals(v.get("z"), new Credentials(v.text("username"), v.password()).saltPoint());
    assertArrayEquals(v.get("salt"), Curve.divide(v.get("blinding_r"), v.get("blinded_uq")));
    Verifier verifier =
        Verifier.registerStrong(v.text("username"), v.password(), ScryptCost.DEFAULT, v.draws("q"));
    assertArrayEquals(v.get("verifier"), Arrays.copyOfRange(verifier.encode(), 37, 69));
    assertArrayEquals(
        Bytes.join(v.get("shared_xw"), v.get("server_public")),
        Arrays.copyOfRange(verifier.partiallyAugmented(v.get("server_private")).encode(), 37, 101));
  }
}
