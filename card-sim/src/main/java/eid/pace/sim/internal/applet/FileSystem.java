package eid.pace.sim.internal.applet;

import javacard.framework.ISOException;
import javacard.framework.JCSystem;
import javacard.framework.Util;

/** The master file and the eMRTD application: SELECT, and who may read what. */
final class FileSystem {
  private static final byte[] APPLICATION_ID = {(byte) 0xA0, 0x00, 0x00, 0x02, 0x47, 0x10, 0x01};
  private static final short MASTER_FILE = 0x3F00;
  private static final byte BY_FILE_ID = 0;
  private static final byte BY_CHILD_ID = 2;
  private static final byte BY_NAME = 4;
  private static final byte NO_RESPONSE_DATA = 0x0C;

  private final ElementaryFile[] files;
  private final Options options;
  private final Session session;
  private final boolean[] inApplication =
      JCSystem.makeTransientBooleanArray((short) 1, JCSystem.CLEAR_ON_RESET);
  private final Object[] currentFile = Memory.references((short) 1);

  FileSystem(Personalization issuer, Options options, Session session) {
    this.options = options;
    this.session = session;
    files = new ElementaryFile[issuer.rows(Personalization.FILES)];
    for (short i = 0; i < (short) files.length; i++) {
      files[i] = new ElementaryFile(issuer, i);
    }
  }

  boolean isInApplication() {
    return inApplication[0];
  }

  void select(Exchange exchange) {
    Status.require(exchange.p2() == NO_RESPONSE_DATA || exchange.p2() == 0, Status.WRONG_P1_P2);
    Status.require(
        exchange.expected() == 0 || !options.has(Options.NO_LE_ON_SELECT), Status.WRONG_LENGTH);
    byte method = exchange.p1();
    short length = exchange.dataLength();
    if (method == BY_NAME) {
      Status.require(
          Memory.matches(APPLICATION_ID, exchange.data, (short) 0, length), Status.FILE_NOT_FOUND);
      enter(true);
      return;
    }
    Status.require(method == BY_FILE_ID || method == BY_CHILD_ID, Status.WRONG_P1_P2);
    Status.require(length == 2 || (length == 0 && method == BY_FILE_ID), Status.WRONG_LENGTH);
    short id = length == 0 ? MASTER_FILE : Util.getShort(exchange.data, (short) 0);
    if (method == BY_FILE_ID && id == MASTER_FILE) {
      enter(false);
    } else {
      selectById(id);
    }
  }

  void selectById(short id) {
    selectFile(id, false);
  }

  void selectByShortId(short shortId) {
    Status.require(shortId > 0 && shortId < 31, Status.WRONG_P1_P2);
    selectFile(shortId, true);
  }

  /** Returns the current file, if the session may read it. */
  ElementaryFile readableFile() {
    ElementaryFile file = (ElementaryFile) currentFile[0];
    Status.require(file != null, Status.NO_CURRENT_FILE);
    Status.require(mayRead(file.access), Status.ACCESS_DENIED);
    return file;
  }

  private boolean mayRead(byte access) {
    if (access == Personalization.ACCESS_ALWAYS) {
      return true;
    }
    if (!session.isOpen() || access == Personalization.ACCESS_NEVER) {
      return false;
    }
    return access == Personalization.ACCESS_CHANNEL || session.password().opensApplication(options);
  }

  private void selectFile(short id, boolean isShortId) {
    for (short i = 0; i < (short) files.length; i++) {
      ElementaryFile file = files[i];
      if (file.inApplication == inApplication[0] && id == (isShortId ? file.shortId : file.id)) {
        Status.require(!file.inApplication || session.isOpen(), Status.ACCESS_DENIED);
        currentFile[0] = file;
        return;
      }
    }
    ISOException.throwIt(Status.FILE_NOT_FOUND);
  }

  private void enter(boolean application) {
    inApplication[0] = application;
    currentFile[0] = null;
  }
}
