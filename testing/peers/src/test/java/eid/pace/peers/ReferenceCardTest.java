package eid.pace.peers;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The card against JMRTD as the terminal, and what the card and the terminals refuse. */
class ReferenceCardTest {
  private static final byte[] FILE = Secrets.randomBytes(new Random(1), 100);
  private static final byte[] READ_FILE = HexFormat.of().parseHex("00B0810064");
  private static final Suite SUITE = Suite.of(Mapping.GM, Domain.P256, Symmetric.AES128);

  private final TextbookTerminal textbook = new TextbookTerminal(new SecureRandom());

  static Stream<Suite> suitesOfJmrtd() {
    return Suite.all().stream().filter(suite -> !jmrtdSendsALongNonce(suite));
  }

  private static boolean jmrtdSendsALongNonce(Suite suite) {
    return suite.mapping() == Mapping.IM && suite.cipher() == Symmetric.AES192;
  }

  @ParameterizedTest
  @MethodSource("suitesOfJmrtd")
  void jmrtdReadsAFile(Suite suite) throws IOException {
    List<Credential> passwords =
        List.of(Credential.MRZ, Credential.CAN, Credential.PIN, Credential.PUK);
    Credential password = passwords.get((suite.domain().id() + suite.cipher().oidArc) % 4);
    assertReadsTheFile(JmrtdTerminal.establish(card(suite).build(), password));
  }

  /** JMRTD makes t as long as s. The standard makes it a key, which has 24 bytes here. */
  @Test
  void jmrtdIsRefusedForIntegratedMappingWithAes192() {
    ReferenceCard card = card(Suite.of(Mapping.IM, Domain.P256, Symmetric.AES192)).build();
    IOException e =
        assertThrows(IOException.class, () -> JmrtdTerminal.establish(card, Credential.CAN));
    assertTrue(e.getMessage().contains("6A80"), e.getMessage());
  }

  @ParameterizedTest
  @EnumSource(names = {"DH_1024_160", "DH_2048_256", "BRAINPOOL_P256R1"})
  void jmrtdKeepsALeadingZeroOfTheSharedSecret(Domain domain) throws IOException {
    Suite suite = Suite.of(Mapping.GM, domain, Symmetric.AES128);
    ReferenceCard card = card(suite).zeroInSharedSecret().build();
    assertReadsTheFile(JmrtdTerminal.establish(card, Credential.CAN));

    TerminalHandshake witness = new TerminalHandshake(card, suite, new Secrets(new Random(1)));
    witness.run(Credential.CAN, Apdu.NO_DATA);
    assertEquals(0, witness.values.get("shared_secret")[0]);
  }

  @Test
  void oneCardServesHandshakeAfterHandshake() throws IOException {
    ReferenceCard card = card(SUITE).build();
    assertReadsTheFile(textbook.establish(card, Credential.PIN));
    assertReadsTheFile(textbook.establish(card, Credential.MRZ));
    assertEquals(2, card.completedHandshakes());
  }

  @Test
  void wrongPasswordFailsInTheLastStep() {
    ReferenceCard card = card(SUITE).build();
    Credential wrong = new Credential(2, "123457");
    IOException e = assertThrows(IOException.class, () -> textbook.establish(card, wrong));
    assertTrue(e.getMessage().contains("6300"), e.getMessage());
    assertEquals(0, card.completedHandshakes());
  }

  @Test
  void textbookTerminalRefusesAWrongToken() {
    ReferenceCard card = card(SUITE).build();
    Link damaging =
        command -> {
          byte[] response = card.transmit(command);
          if (card.completedHandshakes() == 1) {
            response[4] ^= 1;
          }
          return response;
        };
    IOException e =
        assertThrows(IOException.class, () -> textbook.establish(damaging, Credential.CAN));
    assertEquals("the card's token is wrong", e.getMessage());
  }

  @Test
  void plainCommandEndsTheSessionAndGetsNoFile() throws IOException {
    ReferenceCard card = card(SUITE).build();
    Link channel = textbook.establish(card, Credential.CAN);
    assertEquals(Refusal.ACCESS_DENIED, Apdu.status(card.transmit(READ_FILE)));
    assertThrows(IOException.class, () -> channel.transmit(READ_FILE));
  }

  @Test
  void damagedMacIsRefused() throws IOException {
    ReferenceCard card = card(SUITE).build();
    SecureMessaging session =
        new TerminalHandshake(card, SUITE, new Secrets(new Random(1)))
            .run(Credential.CAN, Apdu.NO_DATA);
    byte[] command = session.protectCommand(Apdu.parse(READ_FILE)).encode();
    command[command.length - 2] ^= 1;
    assertArrayEquals(Apdu.twoBytes(Refusal.BAD_SECURE_MESSAGING), card.transmit(command));
  }

  private static ReferenceCard.Builder card(Suite suite) {
    return ReferenceCard.offering(suite).seed(1).file(0x0101, FILE);
  }

  private static void assertReadsTheFile(Link channel) throws IOException {
    assertArrayEquals(Apdu.response(FILE, Apdu.OK), channel.transmit(READ_FILE));
  }
}
