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
  private final int maxCommandLength;
  private final int maxResponseLength;

  private IsoDepTransport(IsoDep isoDep) {
    this.isoDep = isoDep;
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
   * Connects to a tag that the phone has just discovered.
   *
   * @param timeoutMillis how long the card may take over one command; give it at least 5,000
   * @throws IOException if the tag is gone, or is no ISO 14443-4 card
   */
  public static IsoDepTransport connect(Tag tag, int timeoutMillis) throws IOException {
    if (tag == null || timeoutMillis <= 0) {
      throw new IllegalArgumentException("the tag is null, or the timeout is not positive");
    }
    IsoDep isoDep = IsoDep.get(tag);
    if (isoDep == null) {
      throw new IOException("the tag is no ISO 14443-4 card");
    }
    IsoDepTransport transport = null;
    try {
      isoDep.connect();
      // Connecting resets the timeout.
      isoDep.setTimeout(timeoutMillis);
      transport = new IsoDepTransport(isoDep);
      return transport;
    } catch (SecurityException e) {
      throw lost(e);
    } finally {
      if (transport == null) {
        close(isoDep);
      }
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
    byte[] response;
    try {
      response = isoDep.transceive(command);
    } catch (SecurityException | IllegalStateException e) {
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

  /** Lets go of the card, whether or not it is still there. Any thread may call it. */
  @Override
  public void close() {
    close(isoDep);
  }

  private static void close(IsoDep isoDep) {
    try {
      isoDep.close();
    } catch (IOException | SecurityException expected) {
      // The card has left, and nothing more is wanted from it.
    }
  }

  /** Android throws SecurityException for a stale tag, and IllegalStateException once closed. */
  private static IOException lost(RuntimeException cause) {
    IOException lost = new TagLostException("the card is out of reach: " + cause.getMessage());
    lost.initCause(cause);
    return lost;
  }
}
