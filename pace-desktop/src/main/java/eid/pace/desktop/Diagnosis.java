package eid.pace.desktop;

import eid.pace.desktop.PcscException.Reason;
import javax.smartcardio.CardNotPresentException;

/** Finds the cause behind a JDK exception. The JDK gives PC/SC's error codes only as text. */
final class Diagnosis {
  static final String NO_READER =
      "No card reader was found. Plug one in; on Linux, also install its driver (libccid for most).";

  private Diagnosis() {}

  static PcscException of(Throwable failure) {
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
      return new PcscException(
          Reason.NO_READER, "The card reader is gone. Plug it in again.", failure);
    }
    if (failure instanceof CardNotPresentException
        || mentions(text, "SCARD_W_REMOVED_CARD", "SCARD_E_NO_SMARTCARD", "has been removed")) {
      return new PcscException(
          Reason.NO_CARD,
          "The card was removed. Present it again, and leave it in place.",
          failure);
    }
    if (mentions(
        text,
        "SCARD_W_UNRESPONSIVE_CARD",
        "SCARD_W_UNPOWERED_CARD",
        "SCARD_E_NOT_TRANSACTED",
        "at least 2 bytes")) {
      return new PcscException(
          Reason.NO_CARD,
          "The card does not answer. Present it again, and leave it in place.",
          failure);
    }
    if (mentions(text, "SCARD_W_RESET_CARD")) {
      return new PcscException(
          Reason.IN_USE,
          "The card was reset by the system or another program. Connect again.",
          failure);
    }
    if (mentions(text, "SCARD_E_SHARING_VIOLATION", "Exclusive access")) {
      return new PcscException(
          Reason.IN_USE,
          "Another program or thread holds the card. Close it, and try again.",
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
