package eid.pace.document.internal.verify;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.iso7816.TlvWriter;
import eid.pace.internal.util.Bytes;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The bytes in which a reader hands its evidence to a server. docs/storage.md has the layout. */
public final class ExportFormat {
  /** Far above any chip's memory. */
  public static final int MAX_SIZE = 8 * 1024 * 1024;

  private static final byte[] MAGIC = "PACEDOC".getBytes(US_ASCII);
  private static final int VERSION = 1;
  private static final int LAST_GROUP = 16;
  private static final int MAX_REASON = 500;

  private static final int BODY = 0xA0;
  private static final int SOD = 0x80;
  private static final int CARD_ACCESS = 0x81;
  private static final int CARD_SECURITY = 0x82;
  private static final int COM = 0x83;
  private static final int DIR = 0x84;
  private static final int ATR_INFO = 0x85;
  private static final int DATA_GROUP = 0x86;
  private static final int WITHHELD = 0x87;
  private static final int LOCKED = 0x88;
  private static final int CARD_ACCESS_NOT_READ = 0x89;
  private static final int MAPPING = 0x8A;
  private static final int CHIP_AUTHENTICATION = 0x8B;
  private static final int ACTIVE_AUTHENTICATION = 0x8C;
  private static final int ACTIVE_REFUSAL = 0x8D;

  /** A proof's ending is stored as its index here. */
  private static final List<Proof.Ending> ENDINGS =
      Arrays.asList(Proof.Ending.PASSED, Proof.Ending.FAILED, Proof.Ending.REFUSED);

  private ExportFormat() {}

  public static byte[] encode(Evidence evidence) {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    put(body, SOD, evidence.sod());
    put(body, CARD_ACCESS, evidence.cardAccess());
    put(body, CARD_SECURITY, evidence.cardSecurity());
    put(body, COM, evidence.com());
    put(body, DIR, evidence.dir());
    put(body, ATR_INFO, evidence.atrInfo());
    for (int number : evidence.dataGroupNumbers()) {
      put(body, DATA_GROUP, numbered(number, Objects.requireNonNull(evidence.dataGroup(number))));
    }
    for (Map.Entry<Integer, String> gap : evidence.withheld().entrySet()) {
      put(body, WITHHELD, numbered(gap.getKey(), gap.getValue().getBytes(UTF_8)));
    }
    for (int number : evidence.locked()) {
      put(body, LOCKED, numbered(number, new byte[0]));
    }
    boolean notRead =
        evidence.cardAccessNotRead() || evidence.origin() == Evidence.Origin.SAVED_FILES;
    put(body, CARD_ACCESS_NOT_READ, notRead ? new byte[0] : null);
    put(body, MAPPING, encode(evidence.mapping()));
    put(body, CHIP_AUTHENTICATION, encode(evidence.chipAuthentication()));
    if (evidence.challenge() != null) {
      put(
          body,
          ACTIVE_AUTHENTICATION,
          Bytes.concat(evidence.challenge(), evidence.activeSignature()));
    }
    String refusal = evidence.activeRefusal();
    put(body, ACTIVE_REFUSAL, refusal == null ? null : refusal.getBytes(UTF_8));
    return Bytes.concat(MAGIC, numbered(VERSION, TlvWriter.encode(BODY, body.toByteArray())));
  }

  private static byte @Nullable [] encode(@Nullable Proof proof) {
    return proof == null
        ? null
        : numbered(ENDINGS.indexOf(proof.ending()), proof.reason().getBytes(UTF_8));
  }

  private static void put(ByteArrayOutputStream body, int tag, byte @Nullable [] value) {
    if (value != null) {
      byte[] object = TlvWriter.encode(tag, value);
      body.write(object, 0, object.length);
    }
  }

  private static byte[] numbered(int number, byte[] value) {
    return Bytes.concat(new byte[] {(byte) number}, value);
  }

  public static Evidence decode(byte[] export) throws BadDataException {
    if (export.length > MAX_SIZE) {
      throw new BadDataException("it is over the limit of " + (MAX_SIZE >> 20) + " MB");
    }
    if (export.length <= MAGIC.length
        || !Arrays.equals(MAGIC, Arrays.copyOf(export, MAGIC.length))) {
      throw new BadDataException("it does not start as an export does");
    }
    if (export[MAGIC.length] != VERSION) {
      throw new BadDataException(
          "it is of version " + (export[MAGIC.length] & 0xFF) + ", and only 1 is known here");
    }
    Evidence.Builder evidence = Evidence.builder(Evidence.Origin.EXPORT);
    Set<Integer> seen = new HashSet<>();
    Tlv body = Tlv.only(BODY, rest(export, MAGIC.length + 1));
    for (Tlv field = body.child(); field != null; field = field.next()) {
      byte[] value = field.value();
      boolean perGroup = field.tag() >= DATA_GROUP && field.tag() <= LOCKED;
      int number = perGroup ? number(value, field.tag() == WITHHELD ? 0 : 1, LAST_GROUP) : 0;
      if (!seen.add(field.tag() << 8 | number)) {
        throw new BadDataException(String.format("the field %02X comes twice", field.tag()));
      }
      read(field.tag(), number, perGroup ? rest(value, 1) : value, evidence);
    }
    return evidence.build();
  }

  private static void read(int tag, int number, byte[] value, Evidence.Builder evidence)
      throws BadDataException {
    switch (tag) {
      case SOD:
        evidence.sod(value);
        break;
      case CARD_ACCESS:
        evidence.cardAccess(value);
        break;
      case CARD_SECURITY:
        evidence.cardSecurity(value);
        break;
      case COM:
        evidence.com(value);
        break;
      case DIR:
        evidence.dir(value);
        break;
      case ATR_INFO:
        evidence.atrInfo(value);
        break;
      case DATA_GROUP:
        evidence.dataGroup(number, value);
        break;
      case WITHHELD:
        evidence.withheld(number, reported(value));
        break;
      case LOCKED:
        evidence.locked(number);
        break;
      case CARD_ACCESS_NOT_READ:
        evidence.cardAccessNotRead();
        break;
      case MAPPING:
        evidence.mapping(proof(value));
        break;
      case CHIP_AUTHENTICATION:
        evidence.chipAuthentication(proof(value));
        break;
      case ACTIVE_AUTHENTICATION:
        if (value.length < Challenges.LENGTH) {
          throw new BadDataException("its challenge is cut short");
        }
        evidence.activeAuthentication(
            Arrays.copyOf(value, Challenges.LENGTH), rest(value, Challenges.LENGTH));
        break;
      case ACTIVE_REFUSAL:
        evidence.activeAuthenticationRefused(reported(value));
        break;
      default:
        throw new BadDataException(String.format("it has the unknown field %02X", tag));
    }
  }

  private static Proof proof(byte[] value) throws BadDataException {
    switch (ENDINGS.get(number(value, 0, ENDINGS.size() - 1))) {
      case PASSED:
        return Proof.passed(new byte[0]);
      case FAILED:
        return Proof.failed(reported(rest(value, 1)));
      default:
        return Proof.refused(reported(rest(value, 1)));
    }
  }

  /** The server's report must not pass a stranger's words off as its own. */
  private static String reported(byte[] text) {
    return "The reader says: " + new String(text, 0, Math.min(text.length, MAX_REASON), UTF_8);
  }

  private static int number(byte[] value, int first, int last) throws BadDataException {
    if (value.length == 0 || value[0] < first || value[0] > last) {
      throw new BadDataException("a field's first byte is out of range");
    }
    return value[0];
  }

  private static byte[] rest(byte[] value, int from) {
    return Arrays.copyOfRange(value, from, value.length);
  }
}
