package eid.pace.desktop;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import eid.pace.internal.iso7816.BadDataException;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** FEATURE_EXECUTE_PACE and FEATURE_MODIFY_PIN_DIRECT of PC/SC part 10. */
final class ControlDialect implements PinPadDialect {
  /** SCARD_CTL_CODE(3400), which each system computes in its own way. */
  private static final int GET_FEATURES =
      System.getProperty("os.name").startsWith("Windows") ? 0x00313520 : 0x42000D48;

  private static final int MODIFY_PIN_DIRECT = 0x07;
  private static final int EXECUTE_PACE = 0x20;
  private static final int FEATURE_LENGTH = 6;

  private static final int GET_CAPABILITIES = 1;
  private static final int ESTABLISH = 2;
  private static final int DESTROY = 3;

  /** The result, and the length of the data. */
  private static final int ANSWER_HEADER = 6;

  private static final int PIN_MODIFY_LENGTH = 28;

  private final CardLink link;

  /** Control codes by their tags. */
  private final Map<Integer, Integer> features = new HashMap<>();

  /** Asks the reader for its features. */
  ControlDialect(CardLink link) throws IOException {
    this.link = link;
    ByteBuffer list = ByteBuffer.wrap(control(GET_FEATURES, new byte[0]));
    while (list.remaining() >= FEATURE_LENGTH) {
      int tag = list.get() & 0xFF;
      if (list.get() != Integer.BYTES) {
        break;
      }
      features.put(tag, list.getInt());
    }
  }

  /**
   * Readers differ in whether a length comes before the bits. One that names none still has PACE.
   */
  @Override
  public Capabilities capabilities() throws IOException {
    if (!features.containsKey(EXECUTE_PACE)) {
      return new Capabilities(0);
    }
    byte[] answer = execute(GET_CAPABILITIES, new byte[0]);
    boolean named = answer.length > ANSWER_HEADER && succeeded(answer);
    return new Capabilities(named ? answer[answer.length - 1] : Capabilities.PACE);
  }

  @Override
  public Outcome establish(Request request) throws IOException, BadDataException {
    ByteBuffer answer = ByteBuffer.wrap(execute(ESTABLISH, encode(request))).order(LITTLE_ENDIAN);
    Outcome outcome = new Outcome();
    try {
      outcome.result = answer.getInt();
      if (outcome.result == 0) {
        readOutput(ByteBuffer.wrap(take(answer, answer.getChar())).order(LITTLE_ENDIAN), outcome);
      } else if (answer.remaining() >= 2 * Short.BYTES) {
        // After a failure, readers give none of the output or any part of it.
        answer.getChar();
        outcome.setAtStatus = status(answer);
      }
    } catch (BufferUnderflowException e) {
      throw new BadDataException("it is cut short");
    }
    return outcome;
  }

  @Override
  public boolean destroy() throws IOException {
    return succeeded(execute(DESTROY, new byte[0]));
  }

  @Override
  public boolean canChangePin() {
    return features.containsKey(MODIFY_PIN_DIRECT);
  }

  @Override
  public byte[] changePin(int header) throws IOException {
    // Two timeouts come first, where 0 is the reader's own.
    ByteBuffer structure = ByteBuffer.allocate(PIN_MODIFY_LENGTH).put(new byte[2]);
    PinPadDialect.putNewPinEntry(structure).putInt(Integer.reverseBytes(Integer.BYTES));
    return control(features.get(MODIFY_PIN_DIRECT), structure.putInt(header).array());
  }

  private static byte[] encode(Request request) {
    byte[] hash = request.descriptionHash;
    int variable = request.chat.length + request.password.length + request.description.length;
    ByteBuffer out = ByteBuffer.allocate(7 + variable + hash.length).order(LITTLE_ENDIAN);
    out.put((byte) request.reference);
    out.put((byte) request.chat.length).put(request.chat);
    out.put((byte) request.password.length).put(request.password);
    out.putChar((char) request.description.length).put(request.description);
    if (hash.length > 0) {
      out.putChar((char) hash.length).put(hash);
    }
    return Arrays.copyOf(out.array(), out.position());
  }

  private static void readOutput(ByteBuffer output, Outcome outcome) {
    outcome.setAtStatus = status(output);
    outcome.cardAccess = take(output, output.getChar());
    if (output.hasRemaining()) {
      outcome.currentCar = nullIfEmpty(take(output, output.get() & 0xFF));
      outcome.previousCar = nullIfEmpty(take(output, output.get() & 0xFF));
      outcome.idPicc = nullIfEmpty(take(output, output.getChar()));
    }
  }

  /** The one number that is big-endian. */
  private static int status(ByteBuffer output) {
    return Character.reverseBytes(output.getChar());
  }

  private static byte[] take(ByteBuffer in, int length) {
    byte[] bytes = new byte[length];
    in.get(bytes);
    return bytes;
  }

  private static byte @Nullable [] nullIfEmpty(byte[] bytes) {
    return bytes.length == 0 ? null : bytes;
  }

  private static boolean succeeded(byte[] answer) {
    return answer.length >= Integer.BYTES && ByteBuffer.wrap(answer).getInt() == 0;
  }

  private byte[] execute(int function, byte[] data) throws IOException {
    ByteBuffer request = ByteBuffer.allocate(3 + data.length).order(LITTLE_ENDIAN);
    request.put((byte) function).putChar((char) data.length).put(data);
    return control(features.get(EXECUTE_PACE), request.array());
  }

  private byte[] control(int code, byte[] data) throws IOException {
    return link.call(() -> link.card().transmitControlCommand(code, data));
  }
}
