package eid.pace.cli.internal.replay;

import eid.pace.Suite;
import eid.pace.document.internal.lds.ChipAuthenticationOffer;
import eid.pace.internal.handshake.IntegratedMappingPrf;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.symmetric.Cbc;
import eid.pace.internal.symmetric.CipherSuite;
import eid.pace.internal.symmetric.SessionCipher;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.builtin.BuiltInGroups;
import eid.pace.strategy.ConstantTimeWindow;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Checks the values of a file that a terminal never shows, or on its fast path never forms. They
 * are worked out in the textbook's steps, from the secrets and from APDUs that have matched.
 */
final class IntermediateValues {
  private static final byte[] ID_CA = Bytes.fromHex("04007F0007020203");

  private final VectorFile file;
  private final CipherSuite cipher;

  IntermediateValues(VectorFile file, CipherSuite cipher) {
    this.file = file;
    this.cipher = cipher;
  }

  void checkPace(Suite suite) throws IOException, BadDataException {
    Group group = new BuiltInGroups().newGroup(suite.domainParameters());
    byte[] nonce = nonce();
    Element generator =
        suite.isIntegratedMapping()
            ? integratedMapping(group, nonce)
            : genericMapping(group, nonce);

    Element terminalKey = decode(group, onTheWire("terminal_public", sent(4), 0x83));
    Element chipKey = decode(group, onTheWire("chip_public", received(4), 0x84));
    if (generator != null) {
      file.expectIfPresent("mapped_generator", group.encode(generator));
      if (!Arrays.equals(
          group.encode(times(group, "terminal_private", generator)), group.encode(terminalKey))) {
        throw new IOException("mapped_generator does not give terminal_public");
      }
      checkKeyPair(group, "chip", generator);
    }
    file.expectIfPresent("shared_secret", secret(group, "terminal_private", chipKey));

    SessionCipher keys = new SessionCipher(cipher, file.bytes("k_enc"), file.bytes("k_mac"));
    checkToken(keys, "token_terminal", onTheWire("token_terminal", sent(5), 0x85));
    checkToken(keys, "token_chip", onTheWire("token_chip", received(5), 0x86));
    if (suite.isChipAuthenticationMapping()) {
      byte[] minusOne = Replay.unsigned(BigInteger.valueOf(-1), cipher.blockSize());
      file.expectIfPresent(
          "cam_data", keys.decrypt(minusOne, onTheWire("cam_data_encrypted", received(5), 0x8A)));
      checkKeyPair(group, "cam_chip", decode(group, group.parameters().generator()));
    }
  }

  /** Chip Authentication, and Restricted Identification on the same curve. */
  void checkChipAuthentication(DomainParameters parameters, ChipAuthenticationOffer offer)
      throws IOException {
    Group group = new BuiltInGroups().newGroup(parameters);
    Element base = decode(group, parameters.generator());
    file.expectIfPresent(
        "ca_protocol_oid",
        Bytes.concat(
            ID_CA, new byte[] {(byte) (offer.isEllipticCurve() ? 2 : 1), (byte) offer.cipher()}));
    file.expectIfPresent("ca_key_id", offer.keyId());
    file.expectIfPresent("ca_chip_public", offer.publicKey());
    checkKeyPair(group, "ca_chip", base);
    file.expectIfPresent(
        "ca_shared_secret", secret(group, "ca_terminal_private", decode(group, offer.publicKey())));
    checkToken(
        new SessionCipher(cipher, file.bytes("ca_k_enc"), file.bytes("ca_k_mac")),
        "ca_token",
        file.bytes("ca_token"));
    for (int n = 1; n <= file.count("ri"); n++) {
      String prefix = "ri." + n + ".";
      checkKeyPair(group, prefix + "sector", base);
      if (file.has(prefix + "chip_private")) {
        Element sector = decode(group, file.bytes(prefix + "sector_public"));
        file.expectIfPresent(
            prefix + "shared_secret", secret(group, prefix + "chip_private", sector));
      }
    }
  }

  void checkBac() throws IOException, BadDataException {
    byte[] seed = Arrays.copyOf(cipher.sha1(file.bytes("mrz_information")), 16);
    file.expectIfPresent("k_seed", seed);
    SessionCipher keys = SessionCipher.consume(cipher, seed);
    file.expectKey("k_enc", keys.copyOfEncryptionKey(), false);
    file.expectKey("k_mac", keys.copyOfMacKey(), false);
    file.expectIfPresent("rnd_chip", received(1));
    file.expectIfPresent("e_terminal", Bytes.slice(sent(2), 0, 32));
    file.expectIfPresent("m_terminal", Bytes.slice(sent(2), 32, 8));
    byte[] cryptogram = Bytes.slice(received(2), 0, 32);
    file.expectIfPresent("e_chip", cryptogram);
    file.expectIfPresent("m_chip", Bytes.slice(received(2), 32, 8));
    byte[] chipKey = Bytes.slice(Cbc.decrypt(keys.cipher(), new byte[8], cryptogram), 16, 16);
    file.expectIfPresent("k_chip", chipKey);
    file.expectIfPresent(
        "session_seed", new BigInteger(1, chipKey).xor(file.number("k_terminal")).toByteArray());
  }

  private byte[] nonce() throws IOException, BadDataException {
    byte[] password = file.bytes("password");
    byte[] encoded = file.number("password_ref").intValue() == 1 ? cipher.sha1(password) : password;
    file.expectIfPresent("password_encoded", encoded);
    byte[] key = cipher.passwordKey(encoded);
    if (file.has("k_pi")) {
      file.expectKey("k_pi", key, cipher.isAes());
    }
    byte[] encrypted = onTheWire("nonce_encrypted", received(2), 0x80);
    byte[] nonce = Cbc.decrypt(cipher.cipher(key), new byte[cipher.blockSize()], encrypted);
    file.expectIfPresent("nonce", nonce);
    return nonce;
  }

  private Element genericMapping(Group group, byte[] nonce) throws IOException, BadDataException {
    Element base = decode(group, group.parameters().generator());
    onTheWire("map_terminal_public", sent(3), 0x81);
    Element chipKey = decode(group, onTheWire("map_chip_public", received(3), 0x82));
    checkKeyPair(group, "map_chip", base);
    Element shared = times(group, "map_terminal_private", chipKey);
    file.expectIfPresent("map_shared", group.encode(shared));
    Element generator = times(group, new BigInteger(1, nonce), base);
    group.add(generator, generator, shared);
    return generator;
  }

  /** The file's own generator, if it has one, which the terminal's public key then confirms. */
  private Element integratedMapping(Group group, byte[] nonce) throws IOException {
    byte[] prime = group.parameters().prime();
    byte[] output = IntegratedMappingPrf.expand(cipher, nonce, file.bytes("map_nonce_t"), prime);
    file.expectIfPresent("prf_output", output);
    file.expectIfPresent(
        "prf_reduced", new BigInteger(1, output).mod(new BigInteger(1, prime)).toByteArray());
    return file.has("mapped_generator") ? decode(group, file.bytes("mapped_generator")) : null;
  }

  private void checkKeyPair(Group group, String owner, Element base) throws IOException {
    if (file.has(owner + "_private")) {
      file.expectIfPresent(owner + "_public", group.encode(times(group, owner + "_private", base)));
    }
  }

  private void checkToken(SessionCipher keys, String key, byte[] token) throws IOException {
    if (file.has(key + "_input") && !Arrays.equals(keys.token(file.bytes(key + "_input")), token)) {
      throw new IOException(key + "_input does not give " + key);
    }
  }

  /** The value of a data object in GENERAL AUTHENTICATE, which the file also has under a key. */
  private byte[] onTheWire(String key, byte[] data, int tag) throws IOException, BadDataException {
    byte[] value = Tlv.first(data).get(tag).value();
    file.expectIfPresent(key, value);
    return value;
  }

  private byte[] sent(int number) throws IOException {
    return Command.parse(file.bytes("apdu." + number + ".command")).data;
  }

  private byte[] received(int number) throws IOException, BadDataException {
    return Response.parse(file.bytes("apdu." + number + ".response")).data;
  }

  private byte[] secret(Group group, String key, Element other) throws IOException {
    byte[] shared = group.encode(times(group, key, other));
    return group.parameters().isEllipticCurve()
        ? Bytes.slice(shared, 1, shared.length / 2)
        : shared;
  }

  private Element times(Group group, String key, Element element) throws IOException {
    return times(group, file.number(key), element);
  }

  private static Element times(Group group, BigInteger scalar, Element element) {
    byte[] order = group.parameters().order();
    byte[] reduced = Replay.unsigned(scalar.mod(new BigInteger(1, order)), order.length);
    return new ConstantTimeWindow(5).multiply(group, reduced, element);
  }

  private static Element decode(Group group, byte[] encoding) throws IOException {
    DomainParameters parameters = group.parameters();
    int width = parameters.generator().length;
    Element element = group.decode(Replay.unsigned(new BigInteger(1, encoding), width));
    if (element == null) {
      throw new IOException("a generator or public key is not in " + parameters.name());
    }
    return element;
  }
}
