package eid.pace.desktop;

import eid.pace.desktop.PcscException.Reason;
import javax.smartcardio.CardNotPresentException;

/**
 * Finds the cause behind a provider's exception. The API gives PC/SC's error codes only as text.
 */
final class Diagnosis {
  static final String NO_READER =
      "No card reader was found. Plug one in; on Linux, also install its driver (libccid for most).";

  static final String READER_GONE = "The card reader is gone. Plug it in again.";
  static final String HELD = "Another program or thread holds the card. Close it, and try again.";

  /** The last two are what the JDK and jnasmartcardio make of an answer without a status word. */
  private static final String[] NO_ANSWER = {
    "SCARD_E_NOT_TRANSACTED", "at least 2 bytes", "newPosition < 0"
  };

  private static final String[] REFUSED_BY_THE_DRIVER = {
    "SCARD_E_INSUFFICIENT_BUFFER",
    "SCARD_E_INVALID_PARAMETER",
    "SCARD_E_INVALID_VALUE",
    "SCARD_F_COMM_ERROR"
  };

  private Diagnosis() {}

  /** For the failure of an extended-length command, on a link that has not carried one yet. */
  static PcscException ofFirstExtended(PcscException failure, int commandLength) {
    String text = describe(failure);
    if (!mentions(text, NO_ANSWER) && !mentions(text, REFUSED_BY_THE_DRIVER)) {
      return failure;
    }
    return new PcscException(
        Reason.NO_EXTENDED_LENGTH,
        "The reader failed on an extended-length command of "
            + commandLength
            + " bytes. Unless the card was moved just then, this reader has no extended length: use another, or declare it a short reader.",
        failure.getCause());
  }

  static PcscException of(Throwable failure) {
    if (failure instanceof PcscException) {
      return (PcscException) failure;
    }
    String text = describe(failure);
    if (mentions(text, "PC/SC not available")) {
      return new PcscException(
          Reason.NO_LIBRARY,
          "Java cannot load the PC/SC library. Install it (Debian: libpcsclite1), or give its path with -Dsun.security.smartcardio.library=FILE.",
          failure);
    }
    if (mentions(text, "SCARD_E_NO_SERVICE", "SCARD_E_SERVICE_STOPPED")) {
      return new PcscException(
          Reason.NO_SERVICE,
          true,
          "The smart card service is not running. On Linux, install and start pcscd; on Windows, plug in the reader. If the service was restarted, restart this program too.",
          failure);
    }
    // SCARD_W_SECURITY_VIOLATION, for which the JDK has no name.
    if (mentions(text, "0x8010006a")) {
      return new PcscException(
          Reason.NO_SERVICE,
          "The smart card service does not admit this user. Allow org.debian.pcsc-lite.access_pcsc and access_card in polkit.",
          failure);
    }
    if (mentions(text, "SCARD_E_NO_READERS_AVAILABLE")) {
      return new PcscException(Reason.NO_READER, NO_READER, failure);
    }
    if (mentions(text, "SCARD_E_UNKNOWN_READER", "SCARD_E_READER_UNAVAILABLE")) {
      return new PcscException(Reason.NO_READER, READER_GONE, failure);
    }
    if (failure instanceof CardNotPresentException
        || mentions(text, "SCARD_W_REMOVED_CARD", "SCARD_E_NO_SMARTCARD", "has been removed")) {
      return new PcscException(
          Reason.NO_CARD,
          "The card was removed. Present it again, and leave it in place.",
          failure);
    }
    // Some readers claim a card while they are empty, and then find no protocol for it.
    if (mentions(text, "SCARD_E_PROTO_MISMATCH", "SCARD_W_UNSUPPORTED_CARD")) {
      return new PcscException(
          Reason.NO_CARD,
          "There is no card that the reader can talk to. Insert it, or lay it on the reader.",
          failure);
    }
    if (mentions(text, NO_ANSWER)
        || mentions(text, "SCARD_W_UNRESPONSIVE_CARD", "SCARD_W_UNPOWERED_CARD")) {
      return new PcscException(
          Reason.NO_CARD,
          "The card does not answer. Present it again, and leave it in place.",
          failure);
    }
    if (mentions(text, "SCARD_W_RESET_CARD")) {
      return new PcscException(
          Reason.IN_USE,
          true,
          "The card was reset by the system or another program. Connect again.",
          failure);
    }
    if (mentions(text, "SCARD_E_SHARING_VIOLATION", "Exclusive access")) {
      return new PcscException(Reason.IN_USE, HELD, failure);
    }
    // What pcscd answers to a connect when a reader or a context has 200 handles.
    if (mentions(text, "connect()", "SCardConnect")
        && mentions(text, "SCARD_F_INTERNAL_ERROR", "SCARD_E_NO_MEMORY")) {
      return new PcscException(
          Reason.OTHER,
          "The smart card service refuses to connect, probably because it has no card handle left. The JDK may keep the handle of a card that was pulled during a session. Restart the Java program that read those cards, and put jnasmartcardio on its class path.",
          failure);
    }
    if (mentions(text, "response iterations exceeded", "Could not obtain response")) {
      return new PcscException(
          Reason.OTHER,
          "The card kept answering 6Cxx or 61xx, and the JDK sent command after command. Put jnasmartcardio on the class path, or set sun.security.smartcardio.t0GetResponse and t1GetResponse to false.",
          failure);
    }
    return new PcscException(Reason.OTHER, "PC/SC failed" + text, failure);
  }

  private static String describe(Throwable failure) {
    StringBuilder text = new StringBuilder();
    for (Throwable t = failure; t != null; t = t.getCause()) {
      String part = t.getMessage() == null ? t.getClass().getSimpleName() : t.getMessage();
      if (text.indexOf(part) < 0) {
        text.append(": ").append(part);
      }
    }
    return text.toString();
  }

  private static boolean mentions(String text, String... signs) {
    for (String sign : signs) {
      if (text.contains(sign)) {
        return true;
      }
    }
    return false;
  }
}
