package eid.pace.document.internal.session;

import eid.pace.CardTransport;
import eid.pace.LinkLostException;
import eid.pace.MalformedResponseException;
import eid.pace.PaceException;
import eid.pace.SecureChannel;
import eid.pace.document.internal.lds.Capabilities;
import eid.pace.document.internal.lds.MalformedFileException;
import eid.pace.document.internal.verify.Evidence;
import eid.pace.internal.friend.Core;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import java.util.Arrays;

/**
 * Finds the read size with one command: an extended READ BINARY of EF.ATR/INFO. It goes out before
 * the password is used, when a refusal has no channel to end.
 */
public final class LengthProbe {
  private static final int READ_ATR_INFO = 0x00B08100;

  /** The least Le that needs extended length. */
  private static final int LEAST = 257;

  /** For a chip that takes the probe and names no size. It makes five reads of a portrait. */
  private static final int UNANNOUNCED = 4096;

  /** 87 with its length and first byte, 99, 8E and the status word. */
  private static final int PROTECTION = 5 + 4 + 10 + 2;

  private static final int BLOCK = 16;

  private LengthProbe() {}

  /** Whether this is the command over which a reader without extended length may lose the card. */
  public static boolean isExtendedProbe(byte[] command) {
    return Arrays.equals(command, command(LEAST));
  }

  /**
   * The size to read with, or 0 for short reads.
   *
   * @param mayGuess whether a wrong guess can be made good with another channel
   */
  static int readSize(CardTransport link, boolean extended, boolean mayGuess, Evidence.Builder into)
      throws PaceException {
    SecureChannel plain = Core.get().unprotected(link, null, null, null, null);
    int guess = mayGuess ? UNANNOUNCED : 0;
    try {
      Response answer = read(plain, extended ? LEAST : Command.MAX_SHORT_RESPONSE);
      if (answer.wantsOtherLength()) {
        answer = read(plain, answer.namedLength());
      }
      if (answer.data.length == 0) {
        return extended && Status.concernsFile(answer.status) ? guess : 0;
      }
      if (isDg1(answer.data)) {
        return extended ? guess : 0;
      }
      into.atrInfo(answer.data);
      return extended ? announced(Capabilities.parse(answer.data), guess) : 0;
    } catch (LinkLostException | MalformedResponseException | BadDataException e) {
      // The reader may lack extended length. If the card has gone, the next command shows it.
      return 0;
    } catch (MalformedFileException e) {
      return guess;
    }
  }

  private static Response read(SecureChannel plain, int expected)
      throws PaceException, BadDataException {
    return Response.parse(plain.transmit(command(expected)));
  }

  private static byte[] command(int expected) {
    return new Command(READ_ATR_INFO, new byte[0], expected).encode();
  }

  /** It has the same short id, and a chip without access control may start in its application. */
  private static boolean isDg1(byte[] file) {
    return file.length > 3 && file[0] == 0x61 && file[2] == 0x5F && file[3] == 0x1F;
  }

  private static int announced(Capabilities chip, int guess) {
    if (chip.longestResponse() == 0) {
      return chip.deniesExtendedLength() ? 0 : guess;
    }
    // The padding takes at least one byte.
    int size = (chip.longestResponse() - PROTECTION) / BLOCK * BLOCK - 1;
    return size < LEAST || chip.deniesExtendedLength() ? 0 : size;
  }
}
