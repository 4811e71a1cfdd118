package eid.pace.peers;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Locale;
import java.util.function.Predicate;
import org.bouncycastle.util.BigIntegers;
import org.bouncycastle.util.encoders.Hex;

/** The rare runs that break implementations, each forced by changing the choices of a vector. */
enum EdgeCase {
  ZERO_TERMINAL_X("The x-coordinates of both keys of the terminal start with a zero byte."),
  ZERO_TERMINAL_Y("The y-coordinates of both keys of the terminal start with a zero byte."),
  ZERO_CHIP_X("The x-coordinates of both keys of the chip start with a zero byte."),
  ZERO_CHIP_Y("The y-coordinates of both keys of the chip start with a zero byte."),
  ZERO_TERMINAL_KEYS("Both public keys of the terminal are shorter than the prime."),
  ZERO_CHIP_KEYS("Both public keys of the chip are shorter than the prime."),
  ZERO_PRIVATE_KEYS("Both private keys of the terminal start with two zero bytes."),
  ZERO_NONCE("The nonce starts with two zero bytes."),
  ZERO_SHARED_SECRET("The shared secret starts with a zero byte, which enters the KDF."),
  ZERO_PRF("The reduced output of the pseudo-random function starts with a zero byte."),
  ZERO_CAM_DATA("The Chip Authentication data starts with a zero byte."),
  NONCE_ABOVE_ORDER("The nonce has 32 bytes and exceeds the order."),
  NONCE_ONE_BLOCK("The nonce is one cipher block."),
  Y_IS_G("The chip's mapping key is the generator."),
  Y_IS_MINUS_G("The chip's mapping key is the inverse of the generator."),
  CHAT("The terminal sends a CHAT, and the chip returns a CAR."),
  SHORT_DOCUMENT_NUMBER("The document number is filled up to nine characters."),
  LONG_DOCUMENT_NUMBER("The document number has twelve characters.");

  private final String description;

  EdgeCase(String description) {
    this.description = description;
  }

  String slug() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  void force(PaceVector v) {
    v.description.add(description);
    switch (this) {
      case ZERO_TERMINAL_X, ZERO_TERMINAL_KEYS -> searchKeys(v, v.terminal, KeySearch::zeroInX);
      case ZERO_TERMINAL_Y -> searchKeys(v, v.terminal, KeySearch::zeroInY);
      case ZERO_CHIP_X, ZERO_CHIP_KEYS -> searchKeys(v, v.chip, KeySearch::zeroInX);
      case ZERO_CHIP_Y -> searchKeys(v, v.chip, KeySearch::zeroInY);
      case ZERO_PRIVATE_KEYS -> {
        v.terminal.mappingKey = v.terminal.mappingKey.shiftRight(16);
        v.terminal.ephemeralKey = v.terminal.ephemeralKey.shiftRight(16);
      }
      case ZERO_NONCE -> {
        v.chip.nonce[0] = 0;
        v.chip.nonce[1] = 0;
      }
      case ZERO_SHARED_SECRET -> {
        Group.Element terminalKey = v.mappedGenerator().times(v.terminal.ephemeralKey);
        v.chip.ephemeralKey = KeySearch.from(v.chip.ephemeralKey, terminalKey, KeySearch::zeroInX);
      }
      case ZERO_PRF -> {
        while (v.group.encodeFieldElement(v.pseudoRandomElement())[0] != 0) {
          v.random.nextBytes(v.terminal.nonce);
        }
      }
      case ZERO_CAM_DATA -> {
        BigInteger data = v.group.randomScalar(v.random).shiftRight(8);
        v.chip.mappingKey = data.multiply(v.staticKey).mod(v.group.order());
      }
      case NONCE_ABOVE_ORDER -> {
        BigInteger room = ONE.shiftLeft(256).subtract(v.group.order());
        BigInteger nonce = v.group.order().add(new BigInteger(256, v.random).mod(room));
        v.chip.nonce = BigIntegers.asUnsignedByteArray(32, nonce);
      }
      case NONCE_ONE_BLOCK ->
          v.chip.nonce = Secrets.randomBytes(v.random, v.suite.cipher().blockLength());
      case Y_IS_G -> v.chip.mappingKey = ONE;
      case Y_IS_MINUS_G -> v.chip.mappingKey = v.group.order().subtract(ONE);
      case CHAT -> {
        byte[] authenticationTerminal = Tlv.encode(0x06, Hex.decode("04007F000703010202"));
        v.chat =
            Tlv.encode(0x7F4C, authenticationTerminal, Tlv.encode(0x53, Hex.decode("0000009801")));
        v.car = "UTCVCAEID00007";
        v.password = Credential.PIN;
      }
      case SHORT_DOCUMENT_NUMBER -> v.password = Credential.mrz("K40712", "010930", "310228");
      case LONG_DOCUMENT_NUMBER -> v.password = Credential.mrz("T7Q204518396", "691103", "290715");
      default -> throw new AssertionError(this);
    }
  }

  private static void searchKeys(PaceVector v, Secrets side, Predicate<Group.Element> wanted) {
    side.mappingKey = KeySearch.from(side.mappingKey, v.group.timesGenerator(ONE), wanted);
    side.ephemeralKey = KeySearch.from(side.ephemeralKey, v.mappedGenerator(), wanted);
  }
}
