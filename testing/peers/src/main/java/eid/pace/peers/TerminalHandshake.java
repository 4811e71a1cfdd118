package eid.pace.peers;

import java.io.IOException;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** The terminal's side of one run, which keeps each value under its name in the test vectors. */
final class TerminalHandshake {
  final Map<String, byte[]> values = new LinkedHashMap<>();

  private final Link card;
  private final Suite suite;
  private final Symmetric cipher;
  private final Group group;
  private final Secrets secrets;

  TerminalHandshake(Link card, Suite suite, Secrets secrets) {
    this.card = card;
    this.suite = suite;
    this.cipher = suite.cipher();
    this.group = Group.of(suite.domain());
    this.secrets = secrets;
  }

  SecureMessaging run(Credential password, byte[] chat) throws IOException {
    setAuthenticationTemplate(password, chat);
    byte[] nonce = receiveNonce(password);
    Group.Element generator =
        suite.mapping() == Mapping.IM ? mapIntegrated(nonce) : mapGeneric(nonce);
    keep("mapped_generator", generator.encode());

    BigInteger privateKey = secrets.ephemeralKey(group);
    keep("terminal_private", group.encodeScalar(privateKey));
    Group.Element ownKey = generator.times(privateKey);
    byte[] sent = keep("terminal_public", ownKey.encode());
    byte[] received = keep("chip_public", Tlv.require(step(0x10, Tlv.encode(0x83, sent)), 0x84));
    if (Arrays.equals(sent, received)) {
      throw new IOException("the card returned the terminal's own key");
    }
    Group.Element chipKey = group.decode(received);
    byte[] secret = keep("shared_secret", chipKey.times(privateKey).secret());
    byte[] encryptionKey = keep("k_enc", cipher.deriveKey(secret, Symmetric.ENCRYPTION_KEY));
    byte[] macKey = keep("k_mac", cipher.deriveKey(secret, Symmetric.MAC_KEY));

    byte[] ownInput = keep("token_terminal_input", group.tokenInput(suite, generator, chipKey));
    byte[] chipInput = keep("token_chip_input", group.tokenInput(suite, generator, ownKey));
    byte[] ownToken = keep("token_terminal", cipher.token(macKey, ownInput));
    byte[] chipToken = keep("token_chip", cipher.token(macKey, chipInput));
    byte[] reply = step(0x00, Tlv.encode(0x85, ownToken));
    if (!MessageDigest.isEqual(chipToken, Tlv.require(reply, 0x86))) {
      throw new IOException("the card's token is wrong");
    }
    if (suite.mapping() == Mapping.CAM) {
      decryptChipAuthenticationData(encryptionKey, Tlv.require(reply, 0x8A));
    }
    return new SecureMessaging(cipher, encryptionKey, macKey, BigInteger.ZERO);
  }

  private void setAuthenticationTemplate(Credential password, byte[] chat) throws IOException {
    byte[] data =
        Tlv.join(
            Tlv.encode(0x80, suite.oid()),
            Tlv.ofByte(0x83, password.reference()),
            chat,
            suite.explicit() ? Apdu.NO_DATA : Tlv.ofByte(0x84, suite.domain().id()));
    exchange(card, new Apdu(0, 0x22, 0xC1A4, data, 0));
  }

  private byte[] receiveNonce(Credential password) throws IOException {
    byte[] encoded = keep("password_encoded", password.encoded());
    byte[] key = keep("k_pi", cipher.deriveKey(encoded, Symmetric.PASSWORD_KEY));
    byte[] encrypted = Tlv.require(step(0x10, Apdu.NO_DATA), 0x80);
    byte[] nonce = keep("nonce", cipher.decrypt(key, encrypted));
    keep("nonce_encrypted", encrypted);
    return nonce;
  }

  private Group.Element mapGeneric(byte[] nonce) throws IOException {
    BigInteger privateKey = secrets.mappingKey(group);
    keep("map_terminal_private", group.encodeScalar(privateKey));
    byte[] sent = keep("map_terminal_public", group.timesGenerator(privateKey).encode());
    byte[] received = Tlv.require(step(0x10, Tlv.encode(0x81, sent)), 0x82);
    Group.Element shared = group.decode(keep("map_chip_public", received)).times(privateKey);
    keep("map_shared", shared.encode());
    return group.timesGenerator(new BigInteger(1, nonce)).plus(shared);
  }

  private Group.Element mapIntegrated(byte[] nonce) throws IOException {
    byte[] t = keep("map_nonce_t", secrets.nonce(cipher.keyLength));
    step(0x10, Tlv.encode(0x81, t));
    byte[] output =
        keep("prf_output", PseudoRandomFunction.output(cipher, nonce, t, group.prime()));
    BigInteger reduced = new BigInteger(1, output).mod(group.prime());
    keep("prf_reduced", group.encodeFieldElement(reduced));
    return group.mapToGroup(reduced);
  }

  private void decryptChipAuthenticationData(byte[] key, byte[] encrypted) {
    byte[] iv = cipher.camIv(key);
    keep("cam_data", Symmetric.unpad(cipher.cbc(false, key, iv, encrypted)));
    keep("cam_iv", iv);
    keep("cam_data_encrypted", encrypted);
  }

  private byte[] step(int cla, byte[] objects) throws IOException {
    byte[] data = Tlv.encode(0x7C, objects);
    Apdu command = new Apdu(cla, 0x86, 0, data, data.length > 255 ? 65536 : 256);
    return Tlv.require(exchange(card, command), 0x7C);
  }

  static byte[] exchange(Link card, Apdu command) throws IOException {
    byte[] response = card.transmit(command.encode());
    if (Apdu.status(response) != Apdu.OK) {
      throw new IOException(
          String.format("the card answers INS %02X with %04X", command.ins, Apdu.status(response)));
    }
    return Apdu.body(response);
  }

  private byte[] keep(String name, byte[] value) {
    values.put(name, value);
    return value;
  }
}
