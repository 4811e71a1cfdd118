package eid.pace.cli.internal.replay;

import static eid.pace.internal.iso7816.TlvWriter.append;
import static eid.pace.internal.iso7816.TlvWriter.encode;

import eid.pace.CardTransport;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.util.Bytes;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Plays the card after PACE: in the plain until Chip Authentication, and protected from there on.
 * Where the recording has skipped a command, the answer is made from the file's values.
 */
final class RecordedEacCard implements CardTransport {
  private static final byte GET_CHALLENGE = (byte) 0x84;
  private static final byte EXTERNAL_AUTHENTICATE = (byte) 0x82;
  private static final byte GENERAL_AUTHENTICATE = (byte) 0x86;
  private static final int PROTECTED = 0x0C;

  private final VectorFile file;

  /** The name before the commands' numbers: sm or apdu. */
  private final String list;

  private int played;

  /** How many commands the recorded channel has seen, skipped ones too. */
  private int position;

  RecordedEacCard(VectorFile file, String list) {
    this.file = file;
    this.list = list;
  }

  int played() {
    return played;
  }

  boolean hasMore() {
    return played < file.count(list);
  }

  /** Fails unless the terminal has sent every recorded command. */
  void finish() throws IOException {
    if (hasMore()) {
      throw new IOException("the terminal did not send " + next() + "command_plain");
    }
  }

  @Override
  public byte[] transmit(byte[] command) throws IOException {
    if ((command[0] & PROTECTED) != 0) {
      return play(command, "");
    }
    if (command[1] == EXTERNAL_AUTHENTICATE) {
      file.expect("ta_signature", Command.parse(command).data);
    }
    byte[] expected = new Response(answerFromValues(command), Response.OK).encode();
    if (isSkipped(command)) {
      position++;
    } else {
      file.expect(next() + "response_plain", expected);
      position = recordedPosition();
      play(command, "_plain");
    }
    return expected;
  }

  /** The recording has ended, or its counter shows a gap before a command that is not this one. */
  private boolean isSkipped(byte[] command) throws IOException {
    return !hasMore()
        || (recordedPosition() > position + 1
            && !Arrays.equals(file.bytes(next() + "command_plain"), command));
  }

  /** The nth command of a channel has the counter 2n - 1. */
  private int recordedPosition() throws IOException {
    return file.has(next() + "ssc")
        ? file.number(next() + "ssc").add(BigInteger.ONE).shiftRight(1).intValue()
        : position + 1;
  }

  private byte[] play(byte[] command, String form) throws IOException {
    file.expect(next() + "command" + form, command);
    byte[] response = file.bytes(next() + "response" + form);
    played++;
    return response;
  }

  private byte[] answerFromValues(byte[] command) throws IOException {
    return switch (command[1]) {
      case GET_CHALLENGE -> file.bytes("ta_challenge");
      case GENERAL_AUTHENTICATE ->
          encode(0x7C, append(encode(0x81, file.bytes("ca_nonce")), 0x82, file.bytes("ca_token")));
      default -> Bytes.EMPTY;
    };
  }

  private String next() {
    return list + "." + (played + 1) + ".";
  }
}
