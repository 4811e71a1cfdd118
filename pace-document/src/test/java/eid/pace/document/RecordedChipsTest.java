package eid.pace.document;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardTransport;
import eid.pace.PaceException;
import eid.pace.PaceTerminal;
import eid.pace.RecordedSessions;
import eid.pace.SecureChannel;
import eid.pace.SessionKeys;
import eid.pace.document.internal.lds.ChipAuthenticationOffer;
import eid.pace.document.internal.lds.SecurityInfos;
import eid.pace.document.internal.session.RecordedKeys;
import eid.pace.internal.agreement.EphemeralKey;
import eid.pace.internal.agreement.MappingProof;
import eid.pace.internal.friend.Core;
import eid.pace.internal.handshake.ChipAuthenticationRun;
import eid.pace.internal.securityinfo.CardSecurityParser;
import eid.pace.internal.symmetric.CipherSuite;
import eid.pace.internal.symmetric.SecureMessaging;
import eid.pace.internal.symmetric.SessionCipher;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.builtin.BuiltInSymmetric;
import java.lang.reflect.Constructor;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
import org.bouncycastle.crypto.params.DESParameters;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** We send real chips the very bytes that they once answered, and accept their answers. */
class RecordedChipsTest {
  private static final class RecordedChip implements CardTransport {
    private final Published vector;
    private int commands;

    RecordedChip(Published vector) {
      this.vector = vector;
    }

    @Override
    public byte[] transmit(byte[] command) {
      commands++;
      assertArrayEquals(vector.bytes("apdu." + commands + ".command"), command);
      return vector.bytes("apdu." + commands + ".response");
    }

    SecureChannel channel() {
      byte[] key = vector.bytes("session_k_enc");
      int cipher =
          vector.text("session_cipher").equals("AES") ? key.length / 8 : CipherSuite.TRIPLE_DES;
      SessionCipher keys = new SessionCipher(suite(cipher), key, vector.bytes("session_k_mac"));
      return RecordedSessions.resume(this, new SecureMessaging(keys, vector.bytes("session_ssc")));
    }

    byte[] nextCommand() {
      return vector.bytes("apdu." + (commands + 1) + ".command_plain");
    }
  }

  private static CipherSuite suite(int cipher) {
    return new CipherSuite(new BuiltInSymmetric(), cipher);
  }

  private static ChipAuthenticationOffer offer(Published vector) throws Exception {
    return SecurityInfos.ofDg14(vector.bytes("dg14")).chipAuthenticationOffers().get(0);
  }

  private static ChipAuthenticationRun run(
      ChipAuthenticationOffer offer, EphemeralKey key, PaceTerminal terminal) throws PaceException {
    return Core.get()
        .newChipAuthentication(terminal, key, 1, offer.cipher(), offer.keyId(), offer.publicKey());
  }

  @ParameterizedTest
  @ValueSource(strings = {"at", "de", "fr", "at-clone"})
  void chipAuthentication(String name) throws Exception {
    Published vector = Published.load("ca/" + name);
    ChipAuthenticationOffer offer = offer(vector);
    PaceTerminal terminal =
        new PaceTerminal(ByteBuffer.wrap(vector.bytes("terminal_private"))::get);
    EphemeralKey key =
        Core.get().newEphemeralKey(terminal, Core.get().identifyGroup(offer.algorithmIdentifier()));
    RecordedChip chip = new RecordedChip(vector);
    SecureChannel successor =
        Core.get().authenticateChip(chip.channel(), run(offer, key, terminal));

    byte[] firstUnderTheNewKeys = chip.nextCommand();
    if (vector.text("expected").equals("valid")) {
      assertEquals("9000", Lds.HEX.formatHex(successor.transmit(firstUnderTheNewKeys)));
      SessionKeys keys = successor.exportKeysAndClose();
      if (offer.cipher() != CipherSuite.TRIPLE_DES) {
        assertArrayEquals(vector.bytes("k_enc"), keys.encryptionKey());
      }
    } else {
      assertThrows(PaceException.class, () -> successor.transmit(firstUnderTheNewKeys));
      assertFalse(successor.isOpen());
    }
    assertTrue(vector.text("apdu." + (chip.commands + 1) + ".command").isEmpty());
  }

  @Test
  void chipAuthenticationInAGroupOfTheChipsOwn() throws Exception {
    Published vector = Published.load("ca/dh-3des");
    ChipAuthenticationOffer offer = offer(vector);
    EphemeralKey key =
        RecordedKeys.diffieHellman(offer.algorithmIdentifier(), vector.bytes("terminal_private"));
    assertArrayEquals(vector.bytes("terminal_public"), key.publicKey());
    PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
    SessionCipher keys = run(offer, key, terminal).finish(new byte[0]).keys();
    assertArrayEquals(withParity(vector.bytes("k_enc")), withParity(keys.copyOfEncryptionKey()));
    assertArrayEquals(withParity(vector.bytes("k_mac")), withParity(keys.copyOfMacKey()));
  }

  @Test
  void activeAuthentication() throws Exception {
    Published vector = Published.load("aa/nz-rsa");
    byte[] command = Lds.HEX.parseHex("0088000008" + vector.text("challenge") + "00");
    byte[] answer = new RecordedChip(vector).channel().transmit(command);
    assertEquals(vector.text("signature") + "9000", Lds.HEX.formatHex(answer));
  }

  /** The recording has only the handshake's last step, so the proof is put together here. */
  @Test
  void chipAuthenticationMapping() throws Exception {
    Published vector = Published.load("ca/de-pace-cam");
    byte[] minusOne = new byte[16];
    Arrays.fill(minusOne, (byte) -1);
    byte[] scalar =
        new SessionCipher(suite(2), vector.bytes("k_enc"), new byte[16])
            .decrypt(minusOne, vector.bytes("cam_data_encrypted"));
    Constructor<MappingProof> proof =
        MappingProof.class.getDeclaredConstructor(byte[].class, byte[].class);
    proof.setAccessible(true);
    DomainParameters group = DomainParameters.standardized(13);
    byte[] key = CardSecurityParser.chipKeys(vector.bytes("ef_cardsecurity"), group, 13)[0];
    byte[] mappingKey = vector.bytes("map_chip_public");
    assertTrue(
        proof.newInstance(scalar, mappingKey).holdsFor(key, RecordedSessions.multiplier(group)));
    scalar[31] ^= 1;
    assertFalse(
        proof.newInstance(scalar, mappingKey).holdsFor(key, RecordedSessions.multiplier(group)));
  }

  private static byte[] withParity(byte[] key) {
    DESParameters.setOddParity(key);
    return key;
  }
}
