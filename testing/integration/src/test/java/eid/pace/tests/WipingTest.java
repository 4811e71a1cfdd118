package eid.pace.tests;

import static eid.pace.tests.Fixtures.CAN;
import static eid.pace.tests.Fixtures.EMRTD;
import static eid.pace.tests.Fixtures.card;
import static eid.pace.tests.Fixtures.pin;
import static eid.pace.tests.Fixtures.puk;
import static eid.pace.tests.Fixtures.readDg1;
import static eid.pace.tests.Fixtures.terminal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import eid.pace.Algorithms;
import eid.pace.CardTransport;
import eid.pace.LinkLostException;
import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.PinManager;
import eid.pace.SecureChannel;
import eid.pace.WrongPasswordException;
import eid.pace.provider.BlockCipher;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.SymmetricProvider;
import eid.pace.provider.builtin.BuiltInSymmetric;
import eid.pace.sim.Cipher;
import eid.pace.sim.Mapping;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The random source and the provider remember every array of a secret, and all end as zeros. */
class WipingTest {
  private final List<byte[]> drawn = new ArrayList<>();
  private final List<byte[]> keyMaterial = new ArrayList<>();
  private final List<byte[]> decrypted = new ArrayList<>();
  private final List<BlockCipher> keyed = new ArrayList<>();
  private final Random random = new Random(1);

  /** Counts down with each draw. The one that reaches zero throws. */
  private int callsToFailure = -1;

  private final PaceTerminal terminal =
      new PaceTerminal(this::draw, Algorithms.defaults().withSymmetricProvider(new Remembering()));

  private final class Remembering implements SymmetricProvider {
    private final SymmetricProvider real = new BuiltInSymmetric();

    @Override
    public BlockCipher aes(byte[] key) {
      return watched(real.aes(remember(key)));
    }

    @Override
    public BlockCipher des(byte[] key) {
      return watched(real.des(remember(key)));
    }

    @Override
    public byte[] sha1(byte[] message) {
      return remember(real.sha1(remember(message)));
    }

    @Override
    public byte[] sha256(byte[] message) {
      return remember(real.sha256(remember(message)));
    }
  }

  private BlockCipher watched(BlockCipher real) {
    BlockCipher cipher =
        new BlockCipher() {
          @Override
          public void encrypt(byte[] data, int offset, int length) {
            real.encrypt(data, offset, length);
          }

          @Override
          public void decrypt(byte[] data, int offset, int length) {
            decrypted.add(data);
            real.decrypt(data, offset, length);
          }

          @Override
          public void wipe() {
            keyed.remove(this);
            real.wipe();
          }
        };
    keyed.add(cipher);
    return cipher;
  }

  private byte[] remember(byte[] secret) {
    keyMaterial.add(secret);
    return secret;
  }

  private void draw(byte[] out) {
    random.nextBytes(out);
    drawn.add(out);
    if (--callsToFailure == 0) {
      throw new IllegalStateException("no entropy");
    }
  }

  private static long unwiped(List<byte[]> arrays) {
    return arrays.stream().filter(array -> !Arrays.equals(array, new byte[array.length])).count();
  }

  private void assertAllWiped() {
    assertFalse(drawn.isEmpty());
    assertEquals(0, unwiped(drawn));
    assertEquals(0, unwiped(keyMaterial));
    assertEquals(List.of(), keyed);
  }

  private SecureChannel open(SimulatedCard card, CardTransport link) throws PaceException {
    return terminal.establish(
        link, Password.mrz(card.mrz()), PaceOptions.defaults().withBacAllowed(true));
  }

  private static SimulatedCard cardFor(String protocol) {
    return switch (protocol) {
      case "BAC" -> card(Quirk.ONLY_BAC);
      case "CAM" -> card(Quirk.CAM_TWO_KEYS);
      case "3DES" -> SimulatedCard.builder().suite(Mapping.GENERIC, Cipher.TRIPLE_DES, 13).build();
      default -> SimulatedCard.builder().suite(Mapping.GENERIC, Cipher.AES_256, 13).build();
    };
  }

  @ParameterizedTest
  @ValueSource(strings = {"AES", "3DES", "CAM", "BAC"})
  void onlyTheSessionKeysOutliveTheHandshakeAndCloseWipesThem(String protocol) throws IOException {
    SimulatedCard card = cardFor(protocol);
    SecureChannel channel = open(card, card::transmit);
    readDg1(channel);
    assertEquals(0, unwiped(drawn));
    assertNotEquals(0, unwiped(keyMaterial));
    channel.close();
    assertAllWiped();
  }

  @ParameterizedTest
  @ValueSource(strings = {"AES", "3DES", "CAM", "BAC"})
  void aLinkLostAtAnyCommandLeavesNothing(String protocol) throws IOException {
    SimulatedCard card = cardFor(protocol);
    Wire whole = new Wire(card::transmit);
    open(card, whole).close();
    for (int lostAt = 0; lostAt <= whole.commands.size(); lostAt++) {
      card.reset();
      AtomicInteger left = new AtomicInteger(lostAt);
      CardTransport link =
          command -> {
            if (left.getAndDecrement() == 0) {
              throw new IOException("gone");
            }
            return card.transmit(command);
          };
      assertThrows(LinkLostException.class, () -> readDg1(open(card, link)));
      assertAllWiped();
    }
  }

  @ParameterizedTest
  @CsvSource({"AES, 1", "AES, 2", "AES, 3", "BAC, 1", "BAC, 2"})
  void aDrawThatThrowsLeavesNothing(String protocol, int draw) {
    SimulatedCard card = cardFor(protocol);
    callsToFailure = draw;
    assertThrows(IllegalStateException.class, () -> open(card, card::transmit));
    assertAllWiped();
  }

  @Test
  void preparedKeysAreWipedWhenTheyFailAreReplacedOrDiscarded() {
    terminal.prepare();
    assertEquals(2, unwiped(drawn));
    terminal.prepare(DomainParameters.standardized(12));
    assertEquals(2, unwiped(drawn));
    terminal.discardPrepared();
    callsToFailure = 2;
    assertThrows(IllegalStateException.class, terminal::prepare);
    assertAllWiped();
  }

  @Test
  void theNonceIsWipedWhetherTheHandshakeSucceedsOrNot() throws IOException {
    terminal.establish(card()::transmit, CAN);
    assertThrows(
        WrongPasswordException.class, () -> terminal.establish(card()::transmit, pin("111111")));
    assertEquals(2, decrypted.size());
    assertEquals(0, unwiped(decrypted));
  }

  @Test
  void aWrongPasswordLeavesNothing() {
    assertThrows(
        WrongPasswordException.class, () -> terminal.establish(card()::transmit, pin("111111")));
    assertAllWiped();
  }

  @Test
  void aSuccessorAndAnExportWipeTheOldKeys() throws IOException {
    SecureChannel outer = terminal.establish(card()::transmit, CAN);
    terminal.establish(outer, CAN).exportKeysAndClose();
    assertAllWiped();
  }

  @Test
  void pinManagementLeavesNothing() throws IOException {
    PinManager manager = new PinManager(terminal);
    SimulatedCard card = card(Quirk.PIN_SUSPENDED);
    assertThrows(
        WrongPasswordException.class, () -> manager.resume(card::transmit, CAN, pin("111111")));
    manager.unblock(card::transmit, puk(card.puk()));
    manager.change(card::transmit, pin(card.pin()), pin("246802"));
    assertAllWiped();
  }

  @Test
  void aCloseWhileTheCardWorksWipesWhenItHasAnswered() throws IOException {
    SimulatedCard card = card();
    List<SecureChannel> toClose = new ArrayList<>();
    CardTransport closing =
        command -> {
          toClose.forEach(SecureChannel::close);
          return card.transmit(command);
        };
    SecureChannel channel = terminal.establish(closing, CAN);
    toClose.add(channel);
    channel.selectApplication(EMRTD);
    assertAllWiped();
  }
}
