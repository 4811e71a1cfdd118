package eid.pace.sim.internal.applet;

import javacard.framework.ISOException;
import javacard.framework.Util;

/** The master file and the applications: SELECT, and who may read what. */
final class FileSystem {
  private static final short MASTER_FILE_ID = 0x3F00;
  private static final short CARD_SECURITY_ID = 0x011D;
  private static final byte BY_FILE_ID = 0;
  private static final byte BY_CHILD_ID = 2;
  private static final byte BY_NAME = 4;
  private static final byte NO_RESPONSE_DATA = 0x0C;

  private final ElementaryFile[] files;
  private final Options options;
  private final Session session;
  private final Object[] applicationIds;
  private final byte[] applicationDirectories;
  private final byte[] directory = Memory.bytes((short) 1);
  private final Object[] currentFile = Memory.references((short) 1);

  FileSystem(Personalization issuer, Options options, Session session) {
    this.options = options;
    this.session = session;
    files = new ElementaryFile[issuer.rows(Personalization.FILES)];
    for (short i = 0; i < (short) files.length; i++) {
      files[i] = new ElementaryFile(issuer, i);
    }
    applicationIds = new Object[issuer.rows(Personalization.APPLICATIONS)];
    applicationDirectories = new byte[(short) applicationIds.length];
    for (short i = 0; i < (short) applicationIds.length; i++) {
      applicationDirectories[i] =
          Memory.load(issuer, Personalization.APPLICATIONS, i, (short) 0)[0];
      applicationIds[i] = Memory.load(issuer, Personalization.APPLICATIONS, i, (short) 1);
    }
  }

  boolean isIn(byte wanted) {
    return directory[0] == wanted;
  }

  void select(Exchange exchange) {
    Status.require(exchange.p2() == NO_RESPONSE_DATA || exchange.p2() == 0, Status.WRONG_P1_P2);
    Status.require(
        exchange.expected() == 0 || !options.has(Options.NO_LE_ON_SELECT), Status.WRONG_LENGTH);
    byte method = exchange.p1();
    short length = exchange.dataLength();
    if (method == BY_NAME) {
      enter(findApplication(exchange.data, length));
      return;
    }
    Status.require(method == BY_FILE_ID || method == BY_CHILD_ID, Status.WRONG_P1_P2);
    Status.require(length == 2 || (length == 0 && method == BY_FILE_ID), Status.WRONG_LENGTH);
    short id = length == 0 ? MASTER_FILE_ID : Util.getShort(exchange.data, (short) 0);
    if (method == BY_FILE_ID && id == MASTER_FILE_ID) {
      enter(Personalization.MASTER_FILE);
    } else {
      Status.require(!exchange.isProtected() || !isOnlyReadByShortId(id), Status.WRONG_DATA);
      selectById(id);
    }
  }

  void selectById(short id) {
    selectFile(id, false);
  }

  void selectByShortId(short shortId) {
    Status.require(shortId > 0 && shortId < 31, Status.WRONG_P1_P2);
    Status.require(
        isIn(Personalization.MASTER_FILE) || !options.has(Options.NO_SHORT_IDS),
        Status.FILE_NOT_FOUND);
    selectFile(shortId, true);
  }

  /** Returns the current file, if the session may read it. */
  ElementaryFile readableFile() {
    ElementaryFile file = (ElementaryFile) currentFile[0];
    Status.require(file != null, Status.NO_CURRENT_FILE);
    Status.require(mayRead(file.access), Status.ACCESS_DENIED);
    return file;
  }

  /** Returns a file for the card's own use, or null. */
  ElementaryFile find(byte inDirectory, short id) {
    for (short i = 0; i < (short) files.length; i++) {
      if (files[i].directory == inDirectory && files[i].id == id) {
        return files[i];
      }
    }
    return null;
  }

  private byte findApplication(byte[] name, short length) {
    for (short i = 0; i < (short) applicationIds.length; i++) {
      if (Memory.matches((byte[]) applicationIds[i], name, (short) 0, length)) {
        return applicationDirectories[i];
      }
    }
    ISOException.throwIt(Status.FILE_NOT_FOUND);
    return Personalization.MASTER_FILE;
  }

  private boolean isOnlyReadByShortId(short id) {
    return options.has(Options.NO_SELECT_OF_FILES)
        || (options.has(Options.NO_SELECT_OF_CARD_SECURITY)
            && isIn(Personalization.MASTER_FILE)
            && id == CARD_SECURITY_ID);
  }

  boolean mayRead(byte access) {
    if (access == Personalization.ACCESS_ALWAYS
        || (access == Personalization.ACCESS_HOLDER && options.has(Options.NO_ACCESS_CONTROL))) {
      return true;
    }
    if (!session.isOpen() || access == Personalization.ACCESS_NEVER) {
      return false;
    }
    if (access >= Personalization.ACCESS_RIGHT) {
      return session.standing.grants((short) (access - Personalization.ACCESS_RIGHT));
    }
    if (access == Personalization.ACCESS_TERMINAL) {
      return session.standing.is(Standing.TERMINAL_PROVED);
    }
    return access == Personalization.ACCESS_CHANNEL || session.password().opensApplication(options);
  }

  private void selectFile(short id, boolean isShortId) {
    for (short i = 0; i < (short) files.length; i++) {
      ElementaryFile file = files[i];
      if (isIn(file.directory) && id == (isShortId ? file.shortId : file.id)) {
        Status.require(
            isIn(Personalization.MASTER_FILE)
                || session.isOpen()
                || options.has(Options.NO_ACCESS_CONTROL),
            Status.ACCESS_DENIED);
        currentFile[0] = file;
        return;
      }
    }
    ISOException.throwIt(Status.FILE_NOT_FOUND);
  }

  private void enter(byte entered) {
    directory[0] = entered;
    currentFile[0] = null;
  }
}
