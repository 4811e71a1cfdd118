package eid.pace.peers;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** One run of the textbook terminal against the reference card, with every choice laid open. */
final class PaceVector {
  final Suite suite;
  final Group group;
  final Random random;
  final Secrets terminal;
  final Secrets chip;
  final List<String> description = new ArrayList<>();
  Credential password;
  BigInteger staticKey;
  byte[] chat = Apdu.NO_DATA;
  String car;

  PaceVector(Suite suite, Credential password, Random random) {
    this.suite = suite;
    this.group = Group.of(suite.domain());
    this.random = random;
    this.password = password;
    terminal = draw(suite.cipher().keyLength);
    chip = draw(suite.cipher().nonceLength());
    staticKey = group.randomScalar(random);
    description.add(
        "PACE version %d, %s, %s, %s."
            .formatted(
                suite.version(), suite.mapping(), suite.domain().title(), suite.cipher().slug));
  }

  private Secrets draw(int nonceLength) {
    Secrets secrets = new Secrets(random);
    secrets.nonce = Secrets.randomBytes(random, nonceLength);
    secrets.mappingKey = group.randomScalar(random);
    secrets.ephemeralKey = group.randomScalar(random);
    return secrets;
  }

  /** R(s, t) mod p under the present choices. */
  BigInteger pseudoRandomElement() {
    byte[] output =
        PseudoRandomFunction.output(suite.cipher(), chip.nonce, terminal.nonce, group.prime());
    return new BigInteger(1, output).mod(group.prime());
  }

  /** The mapped generator under the present choices. */
  Group.Element mappedGenerator() {
    if (suite.mapping() == Mapping.IM) {
      return group.mapToGroup(pseudoRandomElement());
    }
    BigInteger shared = terminal.mappingKey.multiply(chip.mappingKey);
    return group.timesGenerator(shared.add(new BigInteger(1, chip.nonce)));
  }

  String text() throws IOException {
    byte[] file = VectorText.randomFile(random);
    ReferenceCard.Builder settings =
        ReferenceCard.offering(suite)
            .password(password)
            .nonce(chip.nonce)
            .mappingKey(chip.mappingKey)
            .ephemeralKey(chip.ephemeralKey)
            .staticKey(staticKey)
            .file(VectorText.FILE_ID, file);
    ReferenceCard card = (car == null ? settings : settings.car(car)).build();
    List<byte[]> messages = new ArrayList<>();
    Link recorder =
        command -> {
          byte[] response = card.transmit(command);
          messages.addAll(List.of(command, response));
          return response;
        };
    TerminalHandshake handshake = new TerminalHandshake(recorder, suite, terminal);
    SecureMessaging session = handshake.run(password, chat);

    VectorText text = new VectorText(description);
    putInputs(text, settings.files.get(CardFiles.CARD_ACCESS));
    for (Map.Entry<String, byte[]> value : handshake.values.entrySet()) {
      // What only the chip knows goes in front of the first value that depends on it.
      switch (value.getKey()) {
        case "map_chip_public" -> text.put("map_chip_private", group.encodeScalar(chip.mappingKey));
        case "chip_public" -> text.put("chip_private", group.encodeScalar(chip.ephemeralKey));
        case "cam_data" -> putStaticKey(text, settings.files, handshake.values);
        default -> {}
      }
      text.put(value.getKey(), value.getValue());
    }
    for (int i = 0; i < messages.size(); i += 2) {
      text.putApdu(messages.get(i), messages.get(i + 1));
    }
    text.putFileRead(session, card, file.length);
    return text.toString();
  }

  private void putInputs(VectorText text, byte[] cardAccess) {
    text.put("protocol_oid", suite.oid());
    if (!suite.explicit()) {
      text.put("parameter_id", new byte[] {(byte) suite.domain().id()});
    }
    text.put("ef_cardaccess", cardAccess);
    text.put("password_ref", new byte[] {(byte) password.reference()});
    text.put("password", password.ascii());
    if (car != null) {
      text.put("chat", chat);
      text.put("car", car.getBytes(US_ASCII));
    }
  }

  private void putStaticKey(VectorText text, Map<Integer, byte[]> files, Map<String, byte[]> run) {
    Group.Element publicKey = group.timesGenerator(staticKey);
    byte[] mappingKey = publicKey.times(new BigInteger(1, run.get("cam_data"))).encode();
    if (!Arrays.equals(mappingKey, run.get("map_chip_public"))) {
      throw new IllegalStateException("the card's CAM data does not fit its keys");
    }
    text.put("ef_cardsecurity", files.get(CardFiles.CARD_SECURITY));
    text.put("cam_public_key_info", SecurityInfos.publicKeyInfo(suite, publicKey.encode()));
    text.put("cam_chip_private", group.encodeScalar(staticKey));
    text.put("cam_chip_public", publicKey.encode());
  }
}
