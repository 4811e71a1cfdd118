package eid.pace.sim;

/**
 * One way in which issued cards differ from the plain reading of the standards.
 *
 * <p>Quirks combine. They apply after the builder's other settings and in the order of this enum,
 * so of two that set the same thing the later one wins. GA1 to GA4 are the four GENERAL
 * AUTHENTICATE steps; "plain" means without secure messaging.
 */
public enum Quirk {
  /** Answers both forms of a plain SELECT MF with 6982. The card starts in the MF. */
  SELECT_MF_6982,

  /** Answers both forms of a plain SELECT MF with 6985. The card starts in the MF. */
  SELECT_MF_6985,

  /** Answers both forms of a plain SELECT MF with 6A81. The card starts in the MF. */
  SELECT_MF_6A81,

  /** Answers both forms of a plain SELECT MF with 6A86. The card starts in the MF. */
  SELECT_MF_6A86,

  /** Answers both forms of a plain SELECT MF with 6A87. The card starts in the MF. */
  SELECT_MF_6A87,

  /** Answers both forms of a plain SELECT MF with 6D00. The card starts in the MF. */
  SELECT_MF_6D00,

  /** Starts in the eMRTD application, takes 00A4000C, and answers 00A4000C023F00 with 6A86. */
  SELECT_MF_ONLY_WITHOUT_ID,

  /** Starts in the eMRTD application, takes 00A4000C023F00, and answers 00A4000C with 6700. */
  SELECT_MF_ONLY_WITH_ID,

  /** Starts in the eMRTD application, where EF.CardAccess is not found (6A82). */
  STARTS_IN_APPLICATION,

  /** Starts in the eMRTD application, and answers 00A4000C with 9000 without moving. */
  SELECT_MF_WITHOUT_ID_IGNORED,

  /** Starts in the eMRTD application, and answers 00A4000C023F00 with 9000 without moving. */
  SELECT_MF_WITH_ID_IGNORED,

  /** Has no short id for EF.CardAccess: 00B09C00 gets 6A82. */
  CARD_ACCESS_WITHOUT_SHORT_ID,

  /** Answers a plain SELECT of 011C with 6A82; only the short id reaches EF.CardAccess. */
  CARD_ACCESS_ONLY_BY_SHORT_ID,

  /** Has no EF.CardAccess (6A82). */
  CARD_ACCESS_MISSING,

  /** Has an EF.CardAccess that lists Terminal and Chip Authentication and no PACE. */
  CARD_ACCESS_WITHOUT_PACE,

  /** Answers a plain READ BINARY whose Le exceeds what is left with 6Cxx, the right Le. */
  PLAIN_READ_6CXX,

  /**
   * Answers every command that has response data with 61xx alone. GET RESPONSE, in any class and
   * below secure messaging, then returns up to Le bytes; the last part has the real status.
   */
  ALL_RESPONSES_61XX,

  /** Lists Terminal Authentication, Chip Authentication and a card info URL before PACE. */
  CARD_ACCESS_OTHER_ENTRIES_FIRST,

  /** Lists first an entry with a foreign OID, and one with an unassigned OID below id-PACE. */
  CARD_ACCESS_UNKNOWN_OIDS,

  /**
   * Lists first a PACEInfo (ECDH-GM, AES-256) with neither a parameter id nor explicit parameters.
   * The card does not run it.
   */
  CARD_ACCESS_ENTRY_WITHOUT_PARAMETER_ID,

  /** Fills EF.CardAccess with zeros to a multiple of 1,024 bytes. */
  CARD_ACCESS_ZERO_PADDED,

  /** Has 38 bytes after the SET in EF.CardAccess, which start like an overlong SEQUENCE. */
  CARD_ACCESS_TRAILING_JUNK,

  /** Wraps the SET in EF.CardAccess in a data object 53. */
  CARD_ACCESS_WRAPPED_IN_53,

  /** Sends a nonce whose first byte is zero. */
  LEADING_ZERO_IN_NONCE,

  /**
   * Draws until the x-coordinate of each of its public keys starts with a zero byte; a DH key is
   * then one byte shorter. This takes a few hundred draws.
   */
  LEADING_ZERO_IN_X,

  /** Like {@link #LEADING_ZERO_IN_X}, for the y-coordinate. */
  LEADING_ZERO_IN_Y,

  /** Draws its ephemeral key until the shared secret starts with a zero byte, which it keeps. */
  LEADING_ZERO_IN_SHARED_SECRET,

  /** Answers MSE:Set AT without tag 84 with 6A87, even if it has one parameter set. */
  PARAMETER_ID_REQUIRED,

  /**
   * Lists its first protocol also on a weaker group (id 0 or 8), in front, and silently uses that
   * one if MSE:Set AT has no tag 84.
   */
  FIRST_PARAMETERS_ASSUMED,

  /** Answers a SELECT that has an Le with 6700. */
  REFUSES_LE_ON_SELECT,

  /** Answers an MSE:Set AT that has an Le with 6700. */
  REFUSES_LE_ON_SET_AT,

  /** Sends a 32-byte nonce with GM and CAM. */
  NONCE_32_BYTES,

  /** Sends a 32-byte nonce above every standardized order of up to 256 bits. */
  NONCE_ABOVE_ORDER,

  /** Offers only ECDH-GM, brainpoolP256r1, 3DES, and sends a nonce of two blocks. */
  NONCE_16_BYTES_WITH_3DES,

  /** Answers a wrong token with 6300, for the PIN too, whose try is spent all the same. */
  WRONG_TOKEN_6300,

  /** Answers every wrong token with 63C2, even for the CAN and the MRZ, which count no tries. */
  WRONG_TOKEN_63CX,

  /** Answers a wrong token with 6A80, for the PIN too, whose try is spent all the same. */
  WRONG_TOKEN_6A80,

  /** Offers only ECDH-GM, AES-128, on brainpoolP320r1 (id 14). */
  ONLY_BRAINPOOL_P320,

  /** Offers only ECDH-IM, AES-256, on P-521, so that GA3 has two-byte lengths. */
  ONLY_IM_P521,

  /** Offers only DH-GM, 3DES, on the 2048-bit group with id 2, so that GA2 has Lc = 264. */
  ONLY_DH_2048_3DES,

  /**
   * Has another key on the same curve in EF.CardSecurity, with id 65, before the CAM key, whose id
   * is the parameter id. A card without CAM offers only ECDH-CAM, brainpoolP256r1, AES-128 instead
   * of its suites.
   */
  CAM_TWO_KEYS,

  /** Gives the CAM key no key id. A card without CAM changes as for {@link #CAM_TWO_KEYS}. */
  CAM_KEY_WITHOUT_ID,

  /**
   * Uses another key than the one in EF.CardSecurity, as a clone would. A card without CAM changes
   * as for {@link #CAM_TWO_KEYS}.
   */
  CAM_WRONG_KEY,

  /**
   * Answers the first plain command after an abandoned chain with 6883 and does not run it. After
   * every reset it behaves as if an earlier terminal had abandoned one.
   */
  ABANDONED_CHAIN_6883,

  /** Has no BAC, whatever the profile: GET CHALLENGE gets 6D00. */
  NO_BAC,

  /** Has BAC, no PACE and no EF.CardAccess, whatever the profile. */
  ONLY_BAC,

  /** Sends the plain response to GA1 with two stray bytes in front and its last two missing. */
  GARBLED_NONCE_RESPONSE,

  /** Has a passport's MRZ with the six-character document number ZX4K71. */
  SHORT_DOCUMENT_NUMBER,

  /** Has a TD1 MRZ with the number ZX4K71M05R38, which continues in the optional field. */
  LONG_DOCUMENT_NUMBER,

  /**
   * Like {@link #LONG_DOCUMENT_NUMBER}, but the check digit counts the filler at position 15. The
   * key is made from the number without that filler, and the check digit as printed.
   */
  LONG_DOCUMENT_NUMBER_FILLER_COUNTED,

  /** Starts with two tries of the PIN left: MSE:Set AT says 63C2. */
  PIN_TWO_TRIES_LEFT,

  /** Starts with the PIN suspended: MSE:Set AT says 63C1, and GA1 6985 outside a CAN channel. */
  PIN_SUSPENDED,

  /** Starts with the PIN blocked: MSE:Set AT says 63C0, and GA1 6983. */
  PIN_BLOCKED,

  /** Has the PIN deactivated for good: MSE:Set AT says 6283, and GA1 6984. */
  PIN_DEACTIVATED,

  /**
   * Starts with the five-digit transport PIN 54321, which opens no file and sets a six-digit PIN.
   */
  TRANSPORT_PIN,

  /**
   * Has the transport PINs 110011 under reference 0B and 120012 under 0C. Each has three tries,
   * opens no file, may set the PIN, and is good for one successful handshake; after that MSE:Set AT
   * and GA1 say 6984.
   */
  TRANSPORT_PINS_0B_0C,

  /**
   * Answers every READ BINARY, plain or protected, with one byte of the file, so that reading DG1
   * takes the send sequence counter past 7F, and reading it twice past FF.
   */
  ONE_BYTE_READS,

  /** Ends the READ BINARY that returns a file's last byte with 6282, plain or protected. */
  END_OF_FILE_6282,

  /** Refuses a protected READ BINARY with an Le above 192, with a protected 6700. */
  READ_LIMIT_192_6700,

  /** Refuses a protected READ BINARY with an Le above 192, with a protected 6B00. */
  READ_LIMIT_192_6B00,

  /** Refuses a protected READ BINARY with an Le above 192, with a protected 6CC0. */
  READ_LIMIT_192_6CXX,

  /** Refuses a protected READ BINARY with an Le above 160, with a protected 6700. */
  READ_LIMIT_160_6700,

  /** Refuses a protected READ BINARY with an Le above 160, with a protected 6B00. */
  READ_LIMIT_160_6B00,

  /** Refuses a protected READ BINARY with an Le above 160, with a protected 6CA0. */
  READ_LIMIT_160_6CXX,

  /** Returns at most 50 bytes from a READ BINARY, plain or protected, with 9000. */
  SHORT_READS,

  /** Sends at most 48 bytes of any response at a time, and 61xx until GET RESPONSE has the rest. */
  RESPONSES_IN_PARTS_61XX,

  /**
   * Answers a protected command that fails, such as the SELECT of a missing file, with the bare
   * status word, and ends the session.
   */
  BARE_ERROR_UNDER_SM,

  /** Answers a protected READ BINARY with a bare 9000, and ends the session. */
  BARE_9000_UNDER_SM,

  /**
   * Loses each session as if it had been idle too long. No clock is involved: the first protected
   * command is answered, and the second gets a bare 6988.
   */
  SESSION_LOST_6988,

  /** Has a DG11 (010B) of 300 bytes whose header claims 400. */
  FILE_SHORTER_THAN_CLAIMED,

  /**
   * Refuses a protected READ BINARY that would return more than 160 bytes, with a protected 6C0E.
   */
  READ_LIMIT_160_6C0E,

  /** Refuses a READ BINARY B0 whose Le reaches past offset 32,767, with 6700. */
  READ_ACROSS_32767_6700,

  /** Refuses a READ BINARY B0 whose Le reaches past offset 32,767, with 6B00. */
  READ_ACROSS_32767_6B00,

  /** Refuses a protected READ BINARY of more than the file has left, with a protected 6700. */
  READ_PAST_END_6700,

  /** Refuses a protected READ BINARY of more than the file has left, with a protected 6B00. */
  READ_PAST_END_6B00,

  /**
   * Refuses a protected READ BINARY with an Le above 160 with a bare 6700, and ends the session.
   */
  BARE_READ_LIMIT_160,

  /**
   * Refuses a protected READ BINARY of more than the file has left with a bare 6B00, and ends the
   * session.
   */
  BARE_READ_PAST_END,

  /**
   * Answers a protected SELECT of EF.CardSecurity with 6A80; only the short id reaches it. A card
   * without that file changes as for {@link #CAM_TWO_KEYS}.
   */
  CARD_SECURITY_ONLY_BY_SHORT_ID,

  /** Answers every protected SELECT of an elementary file with 6A80. */
  FILES_ONLY_BY_SHORT_ID,

  /** Has no short ids in its applications: reading by one gets 6A82. */
  FILES_WITHOUT_SHORT_ID,

  /** Writes EF.CardAccess as a SEQUENCE. */
  CARD_ACCESS_AS_SEQUENCE,

  /** Has no PACE, no BAC and no EF.CardAccess, and serves the holder's files to anyone. */
  NO_ACCESS_CONTROL,

  /** Runs RESET RETRY COUNTER, and the last five bytes of its answer are lost. */
  RESET_RETRY_ANSWER_CUT,

  /** Runs RESET RETRY COUNTER, and its answer has no bytes. */
  RESET_RETRY_ANSWER_EMPTY,

  /** Runs RESET RETRY COUNTER, and a bit in the middle of its answer, in the MAC, is flipped. */
  RESET_RETRY_ANSWER_GARBLED,

  /** Charges a try of a PIN at GA1, and gives it back if the handshake succeeds. */
  PIN_TRY_CHARGED_AT_STEP_1,

  /** Gives a PIN five tries and never suspends it. With all five left, MSE:Set AT says 9000. */
  PIN_FIVE_TRIES,

  /** Never names a number of tries: MSE:Set AT says 9000, and a wrong token gets 6300. */
  PIN_TRIES_UNNAMED,

  /** Has the PUK under reference 12 (hex), and under 04 the signature PIN 246810. */
  PUK_UNDER_REFERENCE_12,

  /**
   * Knows its PINs and the PUK only while the application A000000063504B43532D3135 is selected, and
   * says 6A88 elsewhere. EF.CardAccess stays in the master file.
   */
  PINS_IN_APPLICATION,

  /** Is reset after each MSE:Set AT for PACE, so that GA1 gets 6985. */
  RESET_AFTER_SET_AT,

  /** Puts the bytes 7C00 in front of its answer to MSE:Set AT for PACE. */
  DATA_IN_SET_AT_ANSWER,

  /**
   * Answers MSE:Set AT with 6A80 if it has the PUK and a CHAT other than a signature terminal's.
   */
  CHAT_WITH_PUK_6A80,

  /** Runs a plain GA4, and answers it with 6C0C, however often it is sent. */
  TOKEN_6CXX,

  /** Is a reader's security module and no document: SELECT gets 6A82, and all else 6D00. */
  SAM_SLOT,

  /**
   * Lies on a link that carries 253 bytes each way and no extended length. Anything longer resets
   * the card and fails: see {@link SimulatedCard#transceive}.
   */
  LINK_OF_253_BYTES,

  /** Like {@link #LINK_OF_253_BYTES}, in a reader that carries every short APDU. */
  READER_STOPS_AT_261_BYTES,

  /** Announces extended length and responses of 32,767 bytes in EF.ATR/INFO. */
  BUFFER_32K_ANNOUNCED,

  /**
   * Announces extended length and responses of 2,048 bytes in EF.ATR/INFO. A protected READ BINARY
   * that would return more than 2,023 bytes gets a protected 6700.
   */
  BUFFER_2K_ANNOUNCED,

  /** Returns at most 1,000 bytes from a READ BINARY, with 9000. */
  READS_CUT_AT_1000,

  /** Answers a command of extended length with a bare 6700, and ends the session. */
  EXTENDED_LENGTH_ENDS_CHANNEL
}
