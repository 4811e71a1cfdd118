package eid.pace.system;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.Step;
import eid.pace.internal.friend.Core;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.smartcardio.CommandAPDU;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1EncodableVector;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1NumericString;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.ASN1TaggedObject;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DLSequence;
import org.bouncycastle.asn1.DLTaggedObject;

/**
 * A reader with a PIN pad and a card on it. It runs PACE, protects the host's plain commands, and
 * refuses PACE by the host.
 */
public final class SimulatedPinPad {
  /** How the reader is asked. */
  public enum Dialect {
    CONTROL,
    APDU
  }

  private static final HexFormat HEX = HexFormat.of().withUpperCase();
  private static final int GET_FEATURES = 0x42000D48;
  private static final int EXECUTE_PACE = 0x42330020;
  private static final int CANCELLED = 0xF0200001;
  private static final List<Step> STEPS =
      List.of(
          Step.SET_AT,
          Step.ENCRYPTED_NONCE,
          Step.MAP_NONCE,
          Step.KEY_AGREEMENT,
          Step.MUTUAL_AUTHENTICATION);

  /** What the holder will type. With nothing left, the holder cancels. */
  final Queue<String> keys = new ConcurrentLinkedQueue<>();

  /** The latest certificate description. */
  volatile byte[] displayed;

  /** Whether it refuses the host's MSE:Set AT, which would show the counter. */
  volatile boolean hidesTries;

  private final PaceTerminal firmware = new PaceTerminal(new SecureRandom()::nextBytes);
  private final SimulatedCard card;
  private final Dialect dialect;
  private SecureChannel session;

  /** The holder will type these passwords, in their order. */
  public SimulatedPinPad(SimulatedCard card, Dialect dialect, String... typed) {
    this.card = card;
    this.dialect = dialect;
    keys.addAll(List.of(typed));
  }

  /** This reader, for pcscd. */
  public ScriptedReader named(String label) {
    ScriptedReader reader = new ScriptedReader(label).hold(this::transmit, this::reset);
    return dialect == Dialect.CONTROL ? reader.withControls(this::control) : reader;
  }

  private void reset() {
    session = null;
    card.reset();
  }

  private byte[] transmit(byte[] command) throws IOException {
    String hex = HEX.formatHex(command);
    if (dialect == Dialect.APDU && hex.startsWith("FF9A04")) {
      return pseudoApdu(new CommandAPDU(command));
    }
    if (hex.matches("(1086|002C02).*") || (hidesTries && hex.startsWith("0022C1A4"))) {
      return HEX.parseHex("6982");
    }
    // After Chip Authentication the host has the keys.
    if ((command[0] & 0x0C) != 0 && !hex.startsWith("FF")) {
      session = null;
    }
    return toCard(command);
  }

  private byte[] toCard(byte[] command) {
    try {
      return session == null ? card.transmit(command) : session.transmit(command);
    } catch (PaceException e) {
      session = null;
      return HEX.parseHex("6988");
    }
  }

  private byte[] control(int code, byte[] request) {
    if (code == GET_FEATURES) {
      return HEX.parseHex("070442330007" + "200442330020");
    }
    if (code != EXECUTE_PACE) {
      return typeNewPin(request);
    }
    if (request[0] == 1) {
      return HEX.parseHex("000000000100E0");
    }
    if (request[0] == 3) {
      reset();
      return new byte[6];
    }
    ByteBuffer in = ByteBuffer.wrap(request).order(LITTLE_ENDIAN).position(3);
    int reference = in.get();
    byte[] chat = take(in, in.get());
    String password = new String(take(in, in.get()), US_ASCII);
    displayed = take(in, in.getChar());
    int result = establish(reference, chat.length == 0 ? null : chat, password);
    ByteBuffer out = ByteBuffer.allocate(4096).order(LITTLE_ENDIAN).putInt(result).putChar('\0');
    if (result == 0) {
      byte[] cardAccess = session.cardAccess().encoded();
      out.put(HEX.parseHex("9000")).putChar((char) cardAccess.length).put(cardAccess);
      for (byte[] car : Arrays.asList(session.currentCar(), session.previousCar())) {
        out.put((byte) (car == null ? 0 : car.length)).put(car == null ? new byte[0] : car);
      }
      out.putChar((char) session.idPicc().length).put(session.idPicc());
      out.putChar(4, (char) (out.position() - 6));
    }
    return Arrays.copyOf(out.array(), out.position());
  }

  private byte[] pseudoApdu(CommandAPDU command) throws IOException {
    return switch (command.getP2()) {
      case 1 -> HEX.parseHex("300FA1030101FFA2030101FFA4030101FF9000");
      case 2 -> HEX.parseHex(HEX.formatHex(establish(command.getData()).getEncoded()) + "9000");
      case 3 -> {
        reset();
        yield HEX.parseHex("9000");
      }
      default -> typeNewPin(command.getData());
    };
  }

  private ASN1Sequence establish(byte[] input) throws IOException {
    ASN1Encodable[] in = new ASN1Encodable[6];
    for (ASN1Encodable field : ASN1Sequence.getInstance(input)) {
      ASN1TaggedObject tagged = ASN1TaggedObject.getInstance(field);
      in[tagged.getTagNo()] = tagged.getExplicitBaseObject();
    }
    displayed = in[4] == null ? null : in[4].toASN1Primitive().getEncoded();
    int result =
        establish(
            ASN1Integer.getInstance(in[1]).intValueExact(),
            in[3] == null ? null : ASN1OctetString.getInstance(in[3]).getOctets(),
            in[2] == null ? "" : ASN1NumericString.getInstance(in[2]).getString());
    ASN1EncodableVector out = new ASN1EncodableVector();
    add(out, 1, ByteBuffer.allocate(4).putInt(result).array());
    add(out, 2, HEX.parseHex("9000"));
    if (result == 0) {
      out.add(new DLTaggedObject(3, ASN1Primitive.fromByteArray(session.cardAccess().encoded())));
      add(out, 4, session.idPicc());
      add(out, 5, session.currentCar());
      add(out, 6, session.previousCar());
    }
    return new DLSequence(out);
  }

  /** Like a real reader, it does not spare the last try. */
  private int establish(int reference, byte[] chat, String fromHost) {
    if (!fromHost.isEmpty() && reference != 2) {
      return 0xD0000003;
    }
    String typed = fromHost.isEmpty() ? keys.poll() : fromHost;
    if (typed == null) {
      return CANCELLED;
    }
    try {
      session =
          Core.get()
              .establishUnchecked(
                  firmware,
                  session == null ? card::transmit : session,
                  Password.custom(reference, typed.toCharArray()),
                  PaceOptions.defaults().withChat(chat).withLastTryAllowed(true));
      return 0;
    } catch (PaceException e) {
      if (e.statusWord() == PaceException.NO_STATUS) {
        throw new UncheckedIOException(e);
      }
      return 0xF0000000 | (STEPS.indexOf(e.step()) + 2) << 16 | e.statusWord();
    }
  }

  /** Both structures end in the command's header. */
  private byte[] typeNewPin(byte[] structure) {
    String pin = keys.poll();
    if (pin == null) {
      return HEX.parseHex("6401");
    }
    ByteBuffer command = ByteBuffer.allocate(5 + pin.length());
    command.put(structure, structure.length - 4, 4).put((byte) pin.length());
    return toCard(command.put(pin.getBytes(US_ASCII)).array());
  }

  private static void add(ASN1EncodableVector fields, int number, byte[] value) {
    if (value != null) {
      fields.add(new DLTaggedObject(number, new DEROctetString(value)));
    }
  }

  private static byte[] take(ByteBuffer in, int length) {
    byte[] bytes = new byte[length];
    in.get(bytes);
    return bytes;
  }
}
