package eid.pace;

import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.util.Bytes;

/**
 * An encrypted, authenticated channel to a card: plain commands in, plain responses out.
 *
 * <p>Every byte and status word that it returns was under a valid MAC. Anything else closes it,
 * with a {@link SessionLostException}, and so does a lost link. Calls from several threads take
 * turns.
 */
public final class SecureChannel implements BoundedTransport {
  /** 4 MiB. Real portraits and fingerprints stay below 100 KB. */
  private static final int MAX_FILE_SIZE = 1 << 22;

  private static final int SELECT_APPLICATION = 0x00A4040C;
  private static final int MAX_AID_LENGTH = 16;

  private final ProtectedLink link;
  private final HandshakeResult result;
  private ChunkReader chunks;

  SecureChannel(ProtectedLink link, HandshakeResult result) {
    this.link = link;
    this.result = result;
  }

  /**
   * Protects a command, sends it, and opens the answer. A refusal by the card is a status word, not
   * an exception.
   *
   * @throws IllegalArgumentException if the command is no APDU or is too long for the link; nothing
   *     is sent, and the channel stays open
   */
  public synchronized byte[] transmit(byte[] command) throws PaceException {
    Command plain = Command.parse(command);
    if (plain.data.length > link.maxCommandData()) {
      throw new IllegalArgumentException(
          "the command has "
              + plain.data.length
              + " bytes of data, and this channel carries "
              + link.maxCommandData());
    }
    if (plain.extended && !link.plain().carriesExtendedLength()) {
      throw new IllegalArgumentException("the command has extended length, and this link has none");
    }
    try {
      return link.exchange(Step.SECURE_MESSAGING, plain).encode();
    } finally {
      Bytes.wipe(plain.data);
    }
  }

  /**
   * Selects an application, such as A0000002471001 for the eMRTD files.
   *
   * @throws CardRefusedException if the card has none by that id
   */
  public synchronized void selectApplication(byte[] applicationId) throws PaceException {
    if (applicationId == null
        || applicationId.length == 0
        || applicationId.length > MAX_AID_LENGTH) {
      throw new IllegalArgumentException("an application id has 1 to 16 bytes");
    }
    select(new Command(SELECT_APPLICATION, applicationId, Command.NO_RESPONSE), "the application");
  }

  /** As {@link #readFile(int, ReadListener)}, without progress. */
  public byte[] readFile(int fileId) throws PaceException {
    return readFile(fileId, null);
  }

  /**
   * Reads a file of the current application, as far as its outer TLV length says.
   *
   * @param listener told of progress; may be null
   * @throws CardRefusedException if the file is missing, or closed to this password
   * @throws MalformedResponseException if it ends early, or exceeds 4 MiB
   */
  public synchronized byte[] readFile(int fileId, ReadListener listener) throws PaceException {
    FileReader reader = open(fileId, listener);
    if (reader.start(ChunkReader.CURRENT_FILE) < 0) {
      throw reader.failure();
    }
    return reader.finishObject();
  }

  /** As {@link #readRawFile(int, ReadListener)}, without progress. */
  public byte[] readRawFile(int fileId) throws PaceException {
    return readRawFile(fileId, null);
  }

  /**
   * As {@link #readFile(int, ReadListener)}, for a file of any format: it reads to the end. Unless
   * the card marks the end with 6282, that takes a refused read, with which a few cards end the
   * session.
   */
  public synchronized byte[] readRawFile(int fileId, ReadListener listener) throws PaceException {
    return open(fileId, listener).readAll();
  }

  /**
   * Sets how many bytes one READ BINARY asks for. The default is what a short APDU holds: 223 with
   * AES, 231 with 3DES. More uses extended length, as far as the link carries it. The size steps
   * down by itself when the card refuses it under protection.
   */
  public synchronized void setReadSize(int bytes) {
    if (bytes < 1) {
      throw new IllegalArgumentException("the read size must be at least 1");
    }
    chunks().setSize(bytes);
  }

  /** The suite that was run, or null after BAC. */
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
    int data = link.maxCommandData();
    return data
        + (data > Command.MAX_SHORT_DATA ? PlainLink.EXTENDED_FRAME : PlainLink.SHORT_FRAME);
  }

  /** The longest plain response that fits the link while it is protected. */
  public int maxResponseLength() {
    return link.maxResponseData(true) + PlainLink.STATUS_LENGTH;
  }

  /** False once the channel is closed, has failed, or was replaced by a handshake inside it. */
  public boolean isOpen() {
    return link.isOpen();
  }

  /**
   * Hands the session's secret keys to the caller, and closes this channel so that no counter value
   * is used twice. The card's side stays open.
   */
  public SessionKeys exportKeysAndClose() throws PaceException {
    return link.export();
  }

  /**
   * Wipes the keys. It sends nothing, leaves the transport open, and may be called again. It does
   * not wait for a command that is under way: that one wipes them when it returns.
   */
  public void close() {
    link.close();
  }

  Link link() {
    return link;
  }

  private FileReader open(int fileId, ReadListener listener) throws PaceException {
    if (fileId < 0 || fileId > 0xFFFF) {
      throw new IllegalArgumentException("a file id has two bytes, and " + fileId + " does not");
    }
    select(MasterFileSearch.select(fileId), name(fileId));
    return new FileReader(chunks(), Step.READ_BINARY, MAX_FILE_SIZE, listener);
  }

  private ChunkReader chunks() {
    if (chunks == null) {
      chunks = new ChunkReader(link, Step.READ_BINARY);
    }
    return chunks;
  }

  private void select(Command command, String what) throws PaceException {
    Response response = link.exchangeFirst(Step.SELECT, command);
    if (!response.isOk()) {
      throw Failures.refused(Step.SELECT, response.status, "to select " + what);
    }
  }

  private static String name(int fileId) {
    return "file " + Bytes.toHex(fileId, 4);
  }
}
