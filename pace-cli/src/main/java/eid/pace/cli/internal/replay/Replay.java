package eid.pace.cli.internal.replay;

import eid.pace.Algorithms;
import eid.pace.CardAccess;
import eid.pace.LinkLostException;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.SessionKeys;
import eid.pace.Suite;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.symmetric.CipherSuite;
import eid.pace.internal.symmetric.SessionCipher;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.builtin.BuiltInSymmetric;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;

/** Runs the terminal against one vector file. Its secrets enter through the RandomSource alone. */
public final class Replay {
  private static final int MRZ_REFERENCE = 1;
  private static final byte[] NO_SUITES = {0x31, 0x00};

  private final VectorFile file;
  private final Algorithms algorithms;
  private int commands;

  private Replay(VectorFile file, Algorithms algorithms) {
    this.file = file;
    this.algorithms = algorithms;
  }

  /**
   * Says what was compared.
   *
   * @throws IOException at the first difference, or if the file cannot be used
   */
  public static String run(Path path, Algorithms algorithms) throws IOException {
    VectorFile file = VectorFile.read(path);
    Replay replay = new Replay(file, algorithms);
    try {
      if (!file.has("protocol_oid") && EacReplay.isIn(file)) {
        return new EacReplay(file, algorithms).runAlone();
      }
      String protocol = file.has("mrz_information") ? replay.bac() : replay.pace();
      return String.format(
          "%s, %d commands, %d under secure messaging",
          protocol, replay.commands, file.count("sm"));
    } catch (LinkLostException e) {
      // The recorded card has found a difference.
      throw new IOException(e.getCause().getMessage(), e);
    } catch (BadDataException | IllegalArgumentException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private String pace() throws IOException, BadDataException {
    byte[] oid = file.bytes("protocol_oid");
    int id = file.has("parameter_id") ? file.number("parameter_id").intValue() : -1;
    CardAccess cardAccess = CardAccess.parse(file.bytes("ef_cardaccess"));
    PaceOptions options =
        PaceOptions.defaults()
            .withCardAccess(cardAccess)
            .withChat(file.has("chat") ? file.bytes("chat") : null)
            .withSuiteFilter(suite -> suite.parameterId() == id && suite.oid().endsWith(arcs(oid)));
    Suite suite = cardAccess.preferredSuite(options);
    CipherSuite cipherSuite = new CipherSuite(new BuiltInSymmetric(), oid[oid.length - 1]);

    byte[] order = suite.domainParameters().order();
    byte[] secrets =
        Bytes.concat(
            suite.isIntegratedMapping()
                ? Arrays.copyOf(file.bytes("map_nonce_t"), cipherSuite.keyLength())
                : privateKey(file, "map_terminal_private", order),
            privateKey(file, "terminal_private", order));
    CardSecurityServer cardSecurity =
        suite.isChipAuthenticationMapping()
            ? new CardSecurityServer(
                file, new SessionCipher(cipherSuite, file.bytes("k_enc"), file.bytes("k_mac")))
            : null;
    SecureChannel channel =
        establish(new RecordedCard(file, cardSecurity), password(), options, secrets);

    file.expectIfPresent("car", channel.currentCar());
    if (cardSecurity != null) {
      file.expectIfPresent("cam_chip_public", channel.chipAuthentication().unverifiedPublicKey());
    }
    SessionKeys keys = channel.exportKeysAndClose();
    file.expectKey("k_enc", keys.encryptionKey(), keys.isAes());
    file.expectKey("k_mac", keys.macKey(), keys.isAes());
    new IntermediateValues(file, cipherSuite).checkPace(suite);
    // Reading EF.CardSecurity has moved the counter, which a recording leaves at zero.
    secureMessaging(
        cipherSuite, keys, cardSecurity == null ? keys.sendSequenceCounter() : new byte[16]);
    return EacReplay.isIn(file)
        ? suite
            + ", then "
            + new EacReplay(file, algorithms).run(channel.idPicc(), channel.currentCar())
        : suite.toString();
  }

  private String bac() throws IOException, BadDataException {
    PaceOptions options =
        PaceOptions.defaults().withBacAllowed(true).withCardAccess(CardAccess.parse(NO_SUITES));
    byte[] secrets = Bytes.concat(file.bytes("rnd_terminal"), file.bytes("k_terminal"));
    SessionKeys keys =
        establish(new RecordedCard(file, null), mrz("mrz_information"), options, secrets)
            .exportKeysAndClose();
    file.expectKey("session_k_enc", keys.encryptionKey(), false);
    file.expectKey("session_k_mac", keys.macKey(), false);
    file.expect("ssc", keys.sendSequenceCounter());
    CipherSuite cipherSuite = new CipherSuite(new BuiltInSymmetric(), CipherSuite.TRIPLE_DES);
    new IntermediateValues(file, cipherSuite).checkBac();
    secureMessaging(cipherSuite, keys, keys.sendSequenceCounter());
    return "BAC";
  }

  private SecureChannel establish(
      RecordedCard card, Password password, PaceOptions options, byte[] secrets)
      throws IOException {
    SecureChannel channel = terminalWith(secrets, algorithms).establish(card, password, options);
    commands = card.finish();
    return channel;
  }

  static PaceTerminal terminalWith(byte[] secrets, Algorithms algorithms) {
    ByteBuffer source = ByteBuffer.wrap(secrets);
    return new PaceTerminal(
        out -> {
          if (out.length > source.remaining()) {
            throw new IllegalArgumentException("a secret of the terminal is zero or too short");
          }
          source.get(out);
        },
        algorithms);
  }

  private void secureMessaging(CipherSuite suite, SessionKeys keys, byte[] firstCounter)
      throws IOException {
    new RecordedMessaging(file, suite, keys.encryptionKey(), keys.macKey())
        .check("sm", 1, firstCounter);
  }

  private Password password() throws IOException {
    int reference = file.number("password_ref").intValue();
    return reference == MRZ_REFERENCE
        ? mrz("password")
        : Password.custom(reference, file.ascii("password").toCharArray());
  }

  /** The number and two dates of six digits, each followed by its check digit. */
  private Password mrz(String key) throws IOException {
    String text = file.ascii(key);
    int birth = text.length() - 14;
    if (birth < 2) {
      throw new IOException(key + " is too short for the MRZ information");
    }
    return Password.mrz(
        text.substring(0, birth - 1),
        text.substring(birth, birth + 6),
        text.substring(birth + 7, birth + 13));
  }

  /** Some published keys exceed the order. The library itself never reduces a key. */
  static byte[] privateKey(VectorFile file, String key, byte[] order) throws IOException {
    return unsigned(file.number(key).mod(new BigInteger(1, order)), order.length);
  }

  private static String arcs(byte[] oid) {
    return oid.length < 2 ? "none" : "." + oid[oid.length - 2] + "." + oid[oid.length - 1];
  }

  /** The low {@code width} bytes of a number. */
  static byte[] unsigned(BigInteger number, int width) {
    byte[] bytes = new byte[width];
    for (int i = 0; i < width; i++) {
      bytes[width - 1 - i] = number.shiftRight(8 * i).byteValue();
    }
    return bytes;
  }
}
