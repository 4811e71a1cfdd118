package eid.pace.internal.link;

import eid.pace.internal.iso7816.Command;
import eid.pace.internal.symmetric.SecureMessaging;

/** How many bytes of data a link carries. */
public final class Limits {
  /** The header, Lc and Le of a short and of an extended command. */
  private static final int SHORT_FRAME = 6;

  private static final int EXTENDED_FRAME = 9;
  private static final int STATUS_LENGTH = 2;

  /** The most data in one command. */
  public final int commandData;

  /** The most data in the response to a short command. */
  public final int shortResponseData;

  /** The most data in any response. */
  public final int responseData;

  private Limits(int commandData, int shortResponseData, int responseData) {
    this.commandData = commandData;
    this.shortResponseData = shortResponseData;
    this.responseData = responseData;
  }

  /** The limits of a transport whose longest whole APDUs have these lengths. */
  public static Limits ofApdus(int commandLength, int responseLength) {
    int inShortForm = Math.min(commandLength - SHORT_FRAME, Command.MAX_SHORT_DATA);
    int inExtendedForm = Math.min(commandLength - EXTENDED_FRAME, Command.MAX_DATA);
    int response = Math.min(responseLength - STATUS_LENGTH, Command.MAX_RESPONSE);
    return new Limits(
        Math.max(inShortForm, inExtendedForm),
        Math.min(response, Command.MAX_SHORT_RESPONSE),
        response);
  }

  public int commandLength() {
    return commandData + (commandData > Command.MAX_SHORT_DATA ? EXTENDED_FRAME : SHORT_FRAME);
  }

  public int responseLength() {
    return responseData + STATUS_LENGTH;
  }

  /** The most data that fit in a command and in a response alike. */
  public int bothWays() {
    return Math.min(commandData, responseData);
  }

  public boolean allowExtendedLength() {
    return commandData > Command.MAX_SHORT_DATA || responseData > Command.MAX_SHORT_RESPONSE;
  }

  /** What is left for plain data once secure messaging has taken its share. */
  Limits under(SecureMessaging messaging) {
    return new Limits(
        messaging.capacity(commandData),
        messaging.capacity(shortResponseData),
        messaging.capacity(responseData));
  }
}
