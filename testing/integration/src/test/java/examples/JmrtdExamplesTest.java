package examples;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import eid.pace.CardTransport;
import eid.pace.LinkLostException;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.SessionKeys;
import eid.pace.sim.Cipher;
import eid.pace.sim.Mapping;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Random;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import net.sf.scuba.smartcards.CardFileInputStream;
import net.sf.scuba.smartcards.CardService;
import net.sf.scuba.smartcards.CardServiceException;
import net.sf.scuba.smartcards.CommandAPDU;
import net.sf.scuba.smartcards.ResponseAPDU;
import org.jmrtd.DefaultFileSystem;
import org.jmrtd.PassportService;
import org.jmrtd.lds.icao.DG1File;
import org.jmrtd.protocol.AESSecureMessagingWrapper;
import org.jmrtd.protocol.DESedeSecureMessagingWrapper;
import org.jmrtd.protocol.ReadBinaryAPDUSender;
import org.jmrtd.protocol.SecureMessagingWrapper;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The examples of docs/jmrtd.md: JMRTD's file readers on a channel of ours, with every cipher. */
class JmrtdExamplesTest {
  private static final String DOCUMENT_NUMBER = "ZX4K71M05";

  /** Takes more than 128 commands, so the counter's low byte carries. */
  private static final byte[] LONG_FILE = longFile(31_000);

  private final PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);

  static final class TransportService extends CardService {
    private final CardTransport transport;

    TransportService(CardTransport transport) {
      this.transport = transport;
    }

    @Override
    public ResponseAPDU transmit(CommandAPDU command) throws CardServiceException {
      try {
        return new ResponseAPDU(transport.transmit(command.getBytes()));
      } catch (IOException e) {
        throw new CardServiceException(e.getMessage(), e);
      }
    }

    @Override
    public boolean isConnectionLost(Exception e) {
      return e.getCause() instanceof LinkLostException;
    }

    @Override
    public boolean isOpen() {
      return true;
    }

    @Override
    public byte[] getATR() {
      return new byte[0];
    }

    @Override
    public void open() {}

    @Override
    public void close() {}
  }

  @ParameterizedTest
  @EnumSource(Cipher.class)
  void readsThroughOurChannel(Cipher cipher) throws Exception {
    CardTransport transport = card(cipher)::transmit;

    SecureChannel channel = terminal.establish(transport, Password.can("123456"));
    PassportService passport =
        new PassportService(new TransportService(channel), 256, 223, false, false);
    passport.open();
    passport.sendSelectApplet(false); // false: JMRTD adds no protection of its own
    DG1File dg1 = new DG1File(passport.getInputStream(PassportService.EF_DG1, 223));

    assertEquals(DOCUMENT_NUMBER, dg1.getMRZInfo().getDocumentNumber());
    assertArrayEquals(LONG_FILE, readAll(passport.getInputStream(PassportService.EF_DG2, 223)));
  }

  @ParameterizedTest
  @EnumSource(Cipher.class)
  void readsWithExportedKeys(Cipher cipher) throws Exception {
    CardTransport transport = card(cipher)::transmit;
    CardService service = new TransportService(transport);

    SecureChannel channel = terminal.establish(transport, Password.can("123456"));
    channel.selectApplication(HexFormat.of().parseHex("A0000002471001"));
    SessionKeys keys = channel.exportKeysAndClose();
    SecretKey encryption = secretKey(keys.encryptionKey(), keys.isAes());
    SecretKey mac = secretKey(keys.macKey(), keys.isAes());
    long counter = new BigInteger(1, keys.sendSequenceCounter()).longValue();
    SecureMessagingWrapper wrapper =
        keys.isAes()
            ? new AESSecureMessagingWrapper(encryption, mac, 256, true, counter)
            : new DESedeSecureMessagingWrapper(encryption, mac, 256, true, counter);
    keys.destroy();

    DefaultFileSystem files = new DefaultFileSystem(new ReadBinaryAPDUSender(service), false);
    files.setWrapper(wrapper);
    files.selectFile(PassportService.EF_DG1);
    DG1File dg1 = new DG1File(new CardFileInputStream(223, files));

    assertFalse(channel.isOpen());
    assertEquals(DOCUMENT_NUMBER, dg1.getMRZInfo().getDocumentNumber());
    files.selectFile(PassportService.EF_DG2);
    assertArrayEquals(LONG_FILE, readAll(new CardFileInputStream(223, files)));
  }

  /** The JDK wants a 3DES key as K1, K2, K1. */
  static SecretKey secretKey(byte[] key, boolean aes) {
    return aes
        ? new SecretKeySpec(key, "AES")
        : new SecretKeySpec(ByteBuffer.allocate(24).put(key).put(key, 0, 8).array(), "DESede");
  }

  private static SimulatedCard card(Cipher cipher) {
    return SimulatedCard.builder()
        .suite(Mapping.GENERIC, cipher, 13)
        .file(PassportService.EF_DG2, LONG_FILE)
        .build();
  }

  private static byte[] readAll(InputStream file) throws IOException {
    try (file) {
      return file.readAllBytes();
    }
  }

  private static byte[] longFile(int length) {
    byte[] file = new byte[length];
    new Random(1).nextBytes(file);
    ByteBuffer.wrap(file).putShort((short) 0x7582).putShort((short) (length - 4));
    return file;
  }
}
