package eid.pace;

import eid.pace.internal.file.FileSystem;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.link.Limits;
import eid.pace.internal.symmetric.SecureMessaging;
import eid.pace.internal.util.Bytes;

/**
 * An encrypted, authenticated channel to a card: plain commands in, plain responses out.
 *
 * <p>Every byte and status word that it returns was under a valid MAC. Anything else closes it,
 * with a {@link SessionLostException}, and so does a lost link. Calls from several threads take
 * turns, those of {@link CardAccess}, {@link PaceTerminal} and {@link PinManager} included. A
 * listener that uses the channel in the middle of such a call gets a {@link RuntimeException}, and
 * nothing is sent. It may only close the channel.
 *
 * <p>If a reader with a PIN pad ran PACE, that reader holds the keys and checks the MACs.
 */
public final class SecureChannel implements BoundedTransport {
  private static final int MAX_AID_LENGTH = 16;
  private static final int MAX_SHORT_ID = 30;

  final Conversation card;
  final HandshakeResult result;

  SecureChannel(Conversation card, HandshakeResult result) {
    this.card = card;
    this.result = result;
    card.channel = this;
  }

  /** A0000002471001, the id of the application that holds a passport's or ID card's data groups. */
  public static byte[] emrtdApplicationId() {
    return FileSystem.emrtdApplicationId();
  }

  /**
   * Protects a command, sends it, and opens the answer. A refusal by the card is a status word, not
   * an exception.
   *
   * @throws IllegalArgumentException if the command is no APDU, is too long for the link, or has a
   *     class that cannot be protected (00, 10, 80 and 90 can); nothing is sent, and the channel
   *     stays open
   */
  public byte[] transmit(byte[] command) throws PaceException {
    Command plain = Command.parse(command);
    try {
      checkFits(plain);
      return ChannelJobs.transmit(card, plain);
    } finally {
      Bytes.wipe(plain.data);
    }
  }

  /**
   * Selects an application, such as {@link #emrtdApplicationId}.
   *
   * @throws CardRefusedException if the card has none by that id
   */
  public void selectApplication(byte[] applicationId) throws PaceException {
    require(
        applicationId != null && applicationId.length > 0 && applicationId.length <= MAX_AID_LENGTH,
        "an application id has 1 to 16 bytes");
    ChannelJobs.select(card, applicationId);
  }

  /**
   * Leaves the application for the master file, the card's root, which holds EF.CardAccess and
   * EF.CardSecurity. It takes two commands, since some cards confirm one form and do not move.
   *
   * @throws CardRefusedException if the card takes neither form
   */
  public void selectMasterFile() throws PaceException {
    ChannelJobs.select(card, null);
  }

  /** As {@link #readFile(int, ReadListener)}, without progress. */
  public byte[] readFile(int fileId) throws PaceException {
    return readFile(fileId, null);
  }

  /**
   * Reads a file of the current application, as far as its outer TLV length says. If the card will
   * not select it, and the standards give it a short id, it is read by that.
   *
   * @param listener told of progress; may be null
   * @throws CardRefusedException if the file is missing, or closed to this password
   * @throws MalformedResponseException if it is blank, ends early, or exceeds 4 MiB
   */
  public byte[] readFile(int fileId, ReadListener listener) throws PaceException {
    return ChannelJobs.read(card, ChannelJobs.OBJECT, checkedFileId(fileId), listener);
  }

  /**
   * As {@link #readFile(int, ReadListener)}, in one command less: the first read selects the file
   * too. In the eMRTD application, the short id is the low byte of the file's id.
   *
   * @param shortId 1 to 30
   */
  public byte[] readFileByShortId(int shortId, ReadListener listener) throws PaceException {
    require(shortId >= 1 && shortId <= MAX_SHORT_ID, "a short file id is a number from 1 to 30");
    return ChannelJobs.read(card, ChannelJobs.OBJECT_BY_SHORT_ID, shortId, listener);
  }

  /** As {@link #readRawFile(int, ReadListener)}, without progress. */
  public byte[] readRawFile(int fileId) throws PaceException {
    return readRawFile(fileId, null);
  }

  /**
   * As {@link #readFile(int, ReadListener)}, for a file of any format: it reads to the end. Unless
   * the card marks the end with 6282, that takes two refused reads, with which a few cards end the
   * session.
   */
  public byte[] readRawFile(int fileId, ReadListener listener) throws PaceException {
    return ChannelJobs.read(card, ChannelJobs.RAW, checkedFileId(fileId), listener);
  }

  /**
   * Reads on from an offset, as after a lost link. It returns what one read gives, so call it until
   * you have enough. The file is selected only if it has to be.
   *
   * @param offset from 0 to 4 MiB
   * @param maxLength at least 1; the read size bounds the result too
   * @return at least one byte, or none if the file ends before the offset or at it
   * @throws CardRefusedException if the file is missing, or closed to this password
   */
  public byte[] readPiece(int fileId, int offset, int maxLength) throws PaceException {
    require(offset >= 0 && offset <= FileSystem.MAX_FILE_SIZE, "an offset is from 0 to 4 MiB");
    require(maxLength >= 1, "the length must be at least 1");
    return ChannelJobs.readPiece(card, checkedFileId(fileId), offset, maxLength);
  }

  /**
   * Sets how many bytes one READ BINARY asks for. The default is what a short APDU holds: 223 with
   * AES, 231 with 3DES. More uses extended length, as far as the link carries it. The size steps
   * down by itself when the card refuses it under protection. A channel that replaces this one
   * inherits it.
   */
  public synchronized void setReadSize(int bytes) {
    require(bytes >= 1, "the read size must be at least 1");
    card.files.setReadSize(bytes);
  }

  /** The suite that was run; null after BAC, and if a reader with a PIN pad chose it. */
  public Suite suite() {
    return result.suite;
  }

  /** The EF.CardAccess that the suite was chosen from, or null after BAC. */
  public CardAccess cardAccess() {
    return result.cardAccess;
  }

  /** ID_PICC, which Terminal Authentication signs, or null after BAC. */
  public byte[] idPicc() {
    return Bytes.copy(result.idPicc);
  }

  /** The Certification Authority Reference that the card returned for a CHAT, or null. */
  public byte[] currentCar() {
    return Bytes.copy(result.currentCar);
  }

  /** The reference before {@link #currentCar}, or null if the card named none. */
  public byte[] previousCar() {
    return Bytes.copy(result.previousCar);
  }

  /** What Chip Authentication Mapping has shown, or null if another mapping was run. */
  public ChipAuthentication chipAuthentication() {
    return result.chipAuthentication;
  }

  /** The longest plain command that still fits the link once it is protected. */
  public int maxCommandLength() {
    return card.link.limits.commandLength();
  }

  /** The longest plain response that fits the link while it is protected. */
  public int maxResponseLength() {
    return card.link.limits.responseLength();
  }

  /** False once the channel is closed, has failed, or was replaced by a handshake inside it. */
  public boolean isOpen() {
    return card.link.session.isOpen();
  }

  /**
   * Hands the session's secret keys to the caller, and closes this channel so that no counter value
   * is used twice. The card's side stays open.
   */
  public SessionKeys exportKeysAndClose() throws PaceException {
    return ChannelJobs.exportKeys(card);
  }

  /**
   * Wipes the keys. It sends nothing, leaves the transport open, and may be called again. It does
   * not wait for a command that is under way: that one wipes them when it returns.
   */
  public void close() {
    card.link.close();
  }

  private void checkFits(Command plain) {
    Limits limits = card.link.limits;
    if (!SecureMessaging.canProtect(plain)) {
      throw new IllegalArgumentException(
          "a command of class " + Bytes.toHex(plain.header >>> 24, 2) + " cannot be protected");
    }
    if (plain.data.length > limits.commandData) {
      throw new IllegalArgumentException(
          "the command has "
              + plain.data.length
              + " bytes of data, and this channel carries "
              + limits.commandData);
    }
    require(
        !plain.extended || card.link.transportLimits.allowExtendedLength(),
        "the command has extended length, and this link has none");
  }

  private static int checkedFileId(int fileId) {
    if (fileId < 0 || fileId > 0xFFFF) {
      throw new IllegalArgumentException("a file id has two bytes, and " + fileId + " does not");
    }
    return fileId;
  }

  private static void require(boolean condition, String problem) {
    if (!condition) {
      throw new IllegalArgumentException(problem);
    }
  }
}
