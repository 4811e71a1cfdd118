package eid.pace.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.Security;
import java.security.spec.AlgorithmParameterSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.logging.Level;
import java.util.logging.Logger;
import net.sf.scuba.smartcards.APDUWrapper;
import net.sf.scuba.smartcards.CardService;
import net.sf.scuba.smartcards.CardServiceException;
import net.sf.scuba.smartcards.CommandAPDU;
import net.sf.scuba.smartcards.ResponseAPDU;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.jmrtd.AccessKeySpec;
import org.jmrtd.BACKey;
import org.jmrtd.PACEKeySpec;
import org.jmrtd.PassportService;
import org.jmrtd.lds.CardAccessFile;
import org.jmrtd.lds.PACEInfo;
import org.jmrtd.lds.icao.MRZInfo;
import org.jmrtd.protocol.AESSecureMessagingWrapper;
import org.jmrtd.protocol.PACEAPDUSender;
import org.jmrtd.protocol.PACEProtocol;
import org.jmrtd.protocol.PACEResult;
import org.jmrtd.protocol.SecureMessagingWrapper;

/** JMRTD as the terminal in front of a simulated card. */
final class Jmrtd extends CardService {
  static final String SELECT_APPLICATION = "00A4040C07A0000002471001";
  static final HexFormat HEX = HexFormat.of().withUpperCase();

  private static final Logger LOG = Logger.getLogger("org.jmrtd");

  static {
    LOG.setLevel(Level.OFF);
    // JMRTD's Integrated Mapping makes keys that the JDK's provider refuses.
    Security.insertProviderAt(new BouncyCastleProvider(), 1);
  }

  final SimulatedCard card;

  /** The raw exchanges so far, in hex. */
  final List<String> commands = new ArrayList<>();

  final List<String> responses = new ArrayList<>();

  SecureMessagingWrapper wrapper;

  /** Lets a test change a command on its way. */
  UnaryOperator<String> tamper = UnaryOperator.identity();

  /** Whether to answer 61xx with GET RESPONSE. */
  boolean collectsParts;

  Jmrtd(SimulatedCard card) {
    this.card = card;
  }

  static Jmrtd with(Quirk... quirks) {
    SimulatedCard.Builder builder = SimulatedCard.builder().seed(1);
    Arrays.stream(quirks).forEach(builder::quirk);
    return new Jmrtd(builder.build());
  }

  /** Sends a command as it is. */
  String raw(String command) {
    String response = HEX.formatHex(card.transmit(HEX.parseHex(command)));
    commands.add(command);
    responses.add(response);
    return response;
  }

  /** Sends a command through the channel; JMRTD checks the response's MAC. */
  String secure(String command) {
    return HEX.formatHex(
        wrapper.unwrap(transmit(new CommandAPDU(HEX.parseHex(wrap(command))))).getBytes());
  }

  String wrap(String command) {
    String wrapped = wrapAsJmrtdDoes(command);
    return command.length() > 8
        ? wrapped
        : HeaderOnly.protect(command, wrapper.getMACKey(), wrapper.getSendSequenceCounter());
  }

  String wrapAsJmrtdDoes(String command) {
    return HEX.formatHex(wrapper.wrap(new CommandAPDU(HEX.parseHex(command))).getBytes());
  }

  /** Runs a script in the channel: commands, each with a pattern for its response after a "=". */
  void expect(String script) {
    for (String line : script.split(" ")) {
      String response = secure(line.split("=")[0]);
      assertTrue(response.matches(line.split("=")[1]), line + " got " + response);
    }
  }

  String lastResponse() {
    return responses.get(responses.size() - 1);
  }

  List<PACEInfo> offers() throws IOException {
    return new CardAccessFile(new ByteArrayInputStream(card.file(0x011C)))
        .getSecurityInfos().stream()
            .filter(PACEInfo.class::isInstance)
            .map(PACEInfo.class::cast)
            .toList();
  }

  BACKey mrzKey() {
    MRZInfo zone = new MRZInfo(card.mrz());
    return new BACKey(zone.getDocumentNumber(), zone.getDateOfBirth(), zone.getDateOfExpiry());
  }

  PACEResult paceWithCan() throws IOException, CardServiceException {
    return pace(PACEKeySpec.createCANKey(card.can()));
  }

  PACEResult paceWithPin(String pin) throws IOException, CardServiceException {
    return pace(PACEKeySpec.createPINKey(pin));
  }

  /** Runs PACE on the raw link with the card's only suite. */
  PACEResult pace(AccessKeySpec key) throws IOException, CardServiceException {
    return pace(key, offers().get(0), null);
  }

  PACEResult pace(AccessKeySpec key, PACEInfo suite, SecureMessagingWrapper outer)
      throws CardServiceException {
    return pace(
        key,
        suite.getObjectIdentifier(),
        PACEInfo.toParameterSpec(suite.getParameterId()),
        suite.getParameterId(),
        outer);
  }

  PACEResult pace(
      AccessKeySpec key,
      String oid,
      AlgorithmParameterSpec group,
      BigInteger id,
      SecureMessagingWrapper outer)
      throws CardServiceException {
    PACEResult result =
        new PACEProtocol(new TolerantSender(this), outer, 256, 256, true)
            .doPACE(key, oid, group, id);
    wrapper = result.getWrapper();
    return result;
  }

  /**
   * Runs PACE inside the channel. JMRTD would carry the old counter over, so it starts anew here.
   */
  void paceInside(AccessKeySpec key)
      throws IOException, CardServiceException, GeneralSecurityException {
    pace(key, offers().get(0), wrapper);
    wrapper =
        new AESSecureMessagingWrapper(
            wrapper.getEncryptionKey(), wrapper.getMACKey(), 256, true, 0);
  }

  /** Selects the application and reads DG1 in the channel. */
  void assertReadsDg1() {
    assertEquals("9000", secure(SELECT_APPLICATION));
    assertEquals(HEX.formatHex(card.file(0x0101)) + "9000", secure("00B08100DF"));
  }

  PassportService passport() throws CardServiceException {
    PassportService passport = new PassportService(this, 256, 223, false, true);
    passport.open();
    return passport;
  }

  @Override
  public ResponseAPDU transmit(CommandAPDU command) {
    String response = raw(tamper.apply(HEX.formatHex(command.getBytes())));
    while (collectsParts && response.matches(".*61..")) {
      int status = response.length() - 4;
      response = response.substring(0, status) + raw("00C00000" + response.substring(status + 2));
    }
    return new ResponseAPDU(HEX.parseHex(response));
  }

  @Override
  public void open() {}

  @Override
  public boolean isOpen() {
    return true;
  }

  @Override
  public byte[] getATR() {
    return new byte[0];
  }

  @Override
  public void close() {}

  @Override
  public boolean isConnectionLost(Exception e) {
    return false;
  }

  /** JMRTD stops at any warning from MSE:Set AT; this goes on, so that the next step is tested. */
  private static final class TolerantSender extends PACEAPDUSender {
    TolerantSender(CardService service) {
      super(service);
    }

    @Override
    public synchronized void sendMSESetATMutualAuth(
        APDUWrapper outer, String oid, int reference, byte[] id) throws CardServiceException {
      try {
        super.sendMSESetATMutualAuth(outer, oid, reference, id);
      } catch (CardServiceException e) {
        if (!Set.of(0x63C4, 0x63C3, 0x63C2, 0x63C1, 0x63C0, 0x6283, 0x6984)
            .contains(e.getSW() & 0xFFFF)) {
          throw e;
        }
      }
    }
  }
}
