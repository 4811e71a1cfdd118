package eid.pace.desktop;

import static eid.pace.internal.iso7816.TlvWriter.append;
import static eid.pace.internal.iso7816.TlvWriter.encode;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.iso7816.Tlv;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import javax.smartcardio.CommandAPDU;
import javax.smartcardio.ResponseAPDU;
import org.jspecify.annotations.Nullable;

/** The commands FF 9A 04 of BSI TR-03119, which the reader answers in the card's place. */
final class ApduDialect implements PinPadDialect {
  private static final int GET_CAPABILITIES = 0x01;
  private static final int ESTABLISH = 0x02;
  private static final int DESTROY = 0x03;
  private static final int ENTER_PIN = 0x10;

  private static final int BOOLEAN = 0x01;
  private static final int NUMERIC_STRING = 0x12;

  /** The fields of each SEQUENCE have explicit tags, numbered from 1. */
  private static final int FIELD = 0xA0;

  private static final int SHORT_DATA = 255;
  private static final int SHORT_RESPONSE = 256;
  private static final int EXTENDED_RESPONSE = 65536;
  private static final int PIN_OPERATION_LENGTH = 24;

  private final CardLink link;

  ApduDialect(CardLink link) {
    this.link = link;
  }

  /** Any other reader refuses the command, or passes it to the card, which does. */
  @Override
  public Capabilities capabilities() throws IOException {
    ResponseAPDU answer = send(GET_CAPABILITIES, new byte[0], true);
    try {
      Tlv fields = sequence(answer);
      return new Capabilities(
          flag(fields, 1, Capabilities.PACE)
              | flag(fields, 2, Capabilities.EID)
              | flag(fields, 4, Capabilities.DESTROY));
    } catch (BadDataException noPinPad) {
      return new Capabilities(0);
    }
  }

  @Override
  public Outcome establish(Request request) throws IOException, BadDataException {
    Tlv fields = sequence(send(ESTABLISH, input(request), true));
    Outcome outcome = new Outcome();
    byte[] result = fields.get(FIELD + 1).child(Tlv.OCTET_STRING).value();
    if (result.length != Integer.BYTES) {
      throw new BadDataException("its result has " + result.length + " bytes");
    }
    outcome.result = ByteBuffer.wrap(result).getInt();
    byte[] status = content(fields, 2);
    outcome.setAtStatus = status == null ? 0 : new BigInteger(1, status).intValue();
    if (outcome.result == 0) {
      outcome.cardAccess = fields.get(FIELD + 3).value();
      outcome.idPicc = content(fields, 4);
      outcome.currentCar = content(fields, 5);
      outcome.previousCar = content(fields, 6);
    }
    return outcome;
  }

  @Override
  public boolean destroy() throws IOException {
    return send(DESTROY, new byte[0], false).getSW() == Response.OK;
  }

  /** No capability tells. A reader without it refuses the command, and the PIN stays. */
  @Override
  public boolean canChangePin() {
    return true;
  }

  @Override
  public byte[] changePin(int header) throws IOException {
    // CCID's operation "modify", and the reader's own timeout.
    ByteBuffer operation = ByteBuffer.allocate(PIN_OPERATION_LENGTH).put(new byte[] {1, 0});
    PinPadDialect.putNewPinEntry(operation).putInt(header);
    ResponseAPDU answer = send(ENTER_PIN, operation.array(), false);
    // If there are data, they are the card's answer, and the status is the reader's own.
    return answer.getSW() == Response.OK && answer.getNr() > 0
        ? answer.getData()
        : answer.getBytes();
  }

  private static byte[] input(Request request) {
    byte[] reference = BigInteger.valueOf(request.reference).toByteArray();
    byte[] fields = encode(FIELD + 1, encode(Tlv.INTEGER, reference));
    if (request.password.length > 0) {
      fields = append(fields, FIELD + 2, encode(NUMERIC_STRING, request.password));
    }
    if (request.chat.length > 0) {
      fields = append(fields, FIELD + 3, encode(Tlv.OCTET_STRING, request.chat));
    }
    if (request.description.length > 0) {
      fields = append(fields, FIELD + 4, request.description);
    }
    if (request.descriptionHash.length > 0) {
      fields = append(fields, FIELD + 5, request.descriptionHash);
    }
    return encode(Tlv.SEQUENCE, fields);
  }

  private static Tlv sequence(ResponseAPDU answer) throws BadDataException {
    if (answer.getSW() != Response.OK) {
      throw new BadDataException(String.format("it is the refusal %04X", answer.getSW()));
    }
    return Tlv.only(Tlv.SEQUENCE, answer.getData());
  }

  private static int flag(Tlv fields, int number, int bit) throws BadDataException {
    Tlv field = fields.find(FIELD + number);
    return field != null && new BigInteger(1, field.child(BOOLEAN).value()).signum() != 0 ? bit : 0;
  }

  /** Null if the field is absent or empty. */
  private static byte @Nullable [] content(Tlv fields, int number) throws BadDataException {
    Tlv field = fields.find(FIELD + number);
    Tlv inner = field == null ? null : field.child();
    return inner == null || inner.length() == 0 ? null : inner.value();
  }

  private ResponseAPDU send(int function, byte[] data, boolean expectsData) throws IOException {
    int all = data.length > SHORT_DATA ? EXTENDED_RESPONSE : SHORT_RESPONSE;
    CommandAPDU command = new CommandAPDU(0xFF, 0x9A, 0x04, function, data, expectsData ? all : 0);
    return link.call(() -> link.card().getBasicChannel().transmit(command));
  }
}
