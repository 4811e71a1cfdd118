package eid.pace.android;

import android.nfc.Tag;
import android.nfc.TagLostException;
import android.nfc.tech.IsoDep;
import eid.pace.BoundedTransport;
import java.io.Closeable;
import java.io.IOException;

/**
 * A link to a card at an Android phone, on which every way of losing the card is an {@link
 * IOException}. It needs API 21 and the NFC permission. Its calls block, so keep them off the main
 * thread.
 */
public final class IsoDepTransport implements BoundedTransport, Closeable {
  /** Android's own timeout can be below a second, and a chip may compute for several. */
  private static final int DEFAULT_TIMEOUT_MILLIS = 10_000;

  private static final int SHORT_COMMAND = 261;
  private static final int SHORT_RESPONSE = 258;
  private static final int STATUS_LENGTH = 2;

  private final IsoDep isoDep;
  private final boolean ownsConnection;
  private volatile boolean closed;
  private final int maxCommandLength;
  private final int maxResponseLength;

  private IsoDepTransport(IsoDep isoDep, boolean ownsConnection) {
    this.isoDep = isoDep;
    this.ownsConnection = ownsConnection;
    int limit = isoDep.getMaxTransceiveLength();
    boolean extended = isoDep.isExtendedLengthApduSupported() && limit > SHORT_COMMAND;
    maxCommandLength = extended ? limit : Math.min(limit, SHORT_COMMAND);
    maxResponseLength = extended ? limit : Math.min(limit, SHORT_RESPONSE);
  }

  /** As {@link #connect(Tag, int)}, with ten seconds for each command. */
  public static IsoDepTransport connect(Tag tag) throws IOException {
    return connect(tag, DEFAULT_TIMEOUT_MILLIS);
  }

  /**
   * Connects to a tag that the phone has just discovered. If the app has connected to it already,
   * this fails and leaves that connection alone: pass it to {@link #wrap} instead.
   *
   * @param timeoutMillis how long the card may take over one command; give it at least 5,000
   * @throws IOException if the tag is gone, in use or no ISO 14443-4 card, or the app lacks the NFC
   *     permission
   */
  public static IsoDepTransport connect(Tag tag, int timeoutMillis) throws IOException {
    if (tag == null || timeoutMillis <= 0) {
      throw new IllegalArgumentException("the tag is null, or the timeout is not positive");
    }
    IsoDep isoDep = IsoDep.get(tag);
    if (isoDep == null) {
      throw new IOException("the tag is no ISO 14443-4 card");
    }
    try {
      isoDep.connect();
    } catch (SecurityException e) {
      throw refused(e);
    } catch (IllegalStateException e) {
      throw new IOException(
          "the app is connected to this tag already: close that connection, or use wrap", e);
    }
    // Closing ends whichever connection the tag has, so it comes only after a connect of our own.
    IsoDepTransport transport = null;
    try {
      // Connecting resets the timeout.
      isoDep.setTimeout(timeoutMillis);
      transport = new IsoDepTransport(isoDep, true);
      return transport;
    } catch (SecurityException e) {
      throw refused(e);
    } finally {
      if (transport == null) {
        close(isoDep);
      }
    }
  }

  /**
   * Uses a connection that the app has opened, and that stays the app's: {@link #close} leaves it
   * open, and its timeout is the app's to set, to 5,000 ms or more.
   *
   * @throws IOException if the tag is gone, or the app lacks the NFC permission
   */
  public static IsoDepTransport wrap(IsoDep connected) throws IOException {
    if (connected == null) {
      throw new IllegalArgumentException("the connection is null");
    }
    try {
      return new IsoDepTransport(connected, false);
    } catch (SecurityException e) {
      throw refused(e);
    }
  }

  /**
   * Sends a command and waits for the answer.
   *
   * @throws TagLostException if the card has left, or did not answer in time
   * @throws IOException if the command is too long for this phone, or the link fails otherwise
   */
  @Override
  public byte[] transmit(byte[] command) throws IOException {
    if (command.length > maxCommandLength) {
      throw new IOException(
          "the command has "
              + command.length
              + " bytes, and this phone sends at most "
              + maxCommandLength);
    }
    if (closed) {
      throw new TagLostException("the transport is closed");
    }
    byte[] response;
    try {
      response = isoDep.transceive(command);
    } catch (SecurityException e) {
      throw refused(e);
    } catch (IllegalStateException e) {
      throw lost(e);
    }
    if (response == null || response.length < STATUS_LENGTH) {
      throw new TagLostException("the card's answer broke off");
    }
    return response;
  }

  @Override
  public int maxCommandLength() {
    return maxCommandLength;
  }

  @Override
  public int maxResponseLength() {
    return maxResponseLength;
  }

  /**
   * Lets go of a card from {@code connect}, whether or not it is still there. Any thread may call
   * it.
   */
  @Override
  public synchronized void close() {
    // A second close would end a connection that the app has opened since.
    if (ownsConnection && !closed) {
      close(isoDep);
    }
    closed = true;
  }

  private static void close(IsoDep isoDep) {
    try {
      isoDep.close();
    } catch (IOException | SecurityException expected) {
      // The card has left, and nothing more is wanted from it.
    }
  }

  /**
   * Android throws SecurityException for a stale tag too, as "Permission Denial: Tag ( ID ) is out
   * of date". Only the text tells the two apart.
   */
  private static IOException refused(SecurityException cause) {
    if (String.valueOf(cause.getMessage()).contains("out of date")) {
      return lost(cause);
    }
    return new IOException(
        "the app may not use NFC: declare android.permission.NFC in its manifest ("
            + cause.getMessage()
            + ")",
        cause);
  }

  private static IOException lost(RuntimeException cause) {
    IOException lost = new TagLostException("the card is out of reach: " + cause.getMessage());
    lost.initCause(cause);
    return lost;
  }
}
