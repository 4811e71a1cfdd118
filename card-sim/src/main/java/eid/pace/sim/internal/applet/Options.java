package eid.pace.sim.internal.applet;

import javacard.framework.Util;

/** The choices in which issued cards differ and which only the applet itself can make. */
public final class Options {
  /** Flag: the card does BAC. */
  public static final short BAC = 0;

  /** Flag: tokens cover the domain parameters, as in PACE version 1. */
  public static final short VERSION_1 = 1;

  /** The number of digits in a PIN that is not a transport PIN. */
  public static final short PIN_LENGTH = 2;

  /** The nonce's length for the generic mapping, or 0 for one block. */
  public static final short NONCE_LENGTH = 3;

  /** How many bytes at the start of the nonce are {@link #NONCE_PREFIX_BYTE}. */
  public static final short NONCE_PREFIX_LENGTH = 4;

  /** The byte that a nonce starts with. */
  public static final short NONCE_PREFIX_BYTE = 5;

  /** Which value the card draws keys for until it starts with a zero byte, or 0. */
  public static final short LEADING_ZERO = 6;

  /** Flag: MSE:Set AT must name the parameter id even if there is only one. */
  public static final short PARAMETER_ID_REQUIRED = 7;

  /** Flag: MSE:Set AT without a parameter id means the first set. */
  public static final short FIRST_PARAMETERS_ASSUMED = 8;

  /** Flag: SELECT must have no Le. */
  public static final short NO_LE_ON_SELECT = 9;

  /** Flag: MSE:Set AT must have no Le. */
  public static final short NO_LE_ON_SET_AT = 10;

  /** The status word for every wrong token, or 0 for the usual ones. */
  public static final short WRONG_TOKEN_STATUS = 11;

  /** The largest Le of a protected READ BINARY, or 0 for any. */
  public static final short READ_LIMIT = 12;

  /** The status word that refuses a larger Le. */
  public static final short READ_REFUSAL = 13;

  /** The most bytes that READ BINARY returns, or 0 for all that fit. */
  public static final short READ_PORTION = 14;

  /** Flag: the read that returns a file's last byte ends with 6282. */
  public static final short END_OF_FILE_WARNING = 15;

  /** Flag: {@link #READ_LIMIT} counts the bytes that a read would return, not its Le. */
  public static final short READ_LIMIT_ON_DATA = 16;

  /** The status word that refuses an even READ BINARY that reaches past offset 32,767, or 0. */
  public static final short BOUNDARY_REFUSAL = 17;

  /** The status word that refuses a protected read of more than the file has left, or 0. */
  public static final short PAST_END_REFUSAL = 18;

  /** Flag: a protected SELECT of EF.CardSecurity is refused. */
  public static final short NO_SELECT_OF_CARD_SECURITY = 19;

  /** Flag: a protected SELECT of any elementary file is refused. */
  public static final short NO_SELECT_OF_FILES = 20;

  /** Flag: the files of an application have no short ids. */
  public static final short NO_SHORT_IDS = 21;

  /** Flag: the holder's files need no channel. */
  public static final short NO_ACCESS_CONTROL = 22;

  /** Flag: a try is spent when the nonce is sent, not when the token is checked. */
  public static final short TRY_AT_NONCE = 23;

  /** Flag: no status word names the number of tries. */
  public static final short TRIES_UNNAMED = 24;

  /** Flag: the PINs and the PUK are found only while their application is selected. */
  public static final short PINS_IN_APPLICATION = 25;

  /** Flag: the PUK takes no CHAT but a signature terminal's. */
  public static final short NO_CHAT_WITH_PUK = 26;

  /** Flag: the card refuses every proof that it is the original. */
  public static final short REFUSES_PROOFS = 27;

  /** The type of terminal that may run Terminal Authentication, or 0 if the card has none. */
  public static final short TERMINAL_TYPE = 28;

  /** The number of options. Each takes two bytes in the block. */
  public static final short COUNT = 29;

  /** For {@link #LEADING_ZERO}: the x-coordinate of the card's public keys. */
  public static final short ZERO_IN_X = 1;

  /** For {@link #LEADING_ZERO}: the y-coordinate of the card's public keys. */
  public static final short ZERO_IN_Y = 2;

  /** For {@link #LEADING_ZERO}: the shared secret. */
  public static final short ZERO_IN_SECRET = 3;

  /** For {@link #TERMINAL_TYPE}, as in its OID: a reader of passports. */
  public static final byte INSPECTION_SYSTEM = 1;

  /** For {@link #TERMINAL_TYPE}, as in its OID: a reader of the eID application. */
  public static final byte AUTHENTICATION_TERMINAL = 2;

  private final byte[] block;

  Options(byte[] block) {
    this.block = block;
  }

  short get(short option) {
    return Util.getShort(block, (short) (option * 2));
  }

  boolean has(short option) {
    return get(option) != 0;
  }
}
