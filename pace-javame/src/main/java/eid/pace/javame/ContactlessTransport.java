package eid.pace.javame;

import eid.pace.BoundedTransport;
import java.io.IOException;
import java.io.InterruptedIOException;
import javax.microedition.contactless.ContactlessException;
import javax.microedition.contactless.DiscoveryManager;
import javax.microedition.contactless.TargetListener;
import javax.microedition.contactless.TargetProperties;
import javax.microedition.contactless.TargetType;
import javax.microedition.contactless.sc.ISO14443Connection;
import javax.microedition.io.Connector;

/**
 * A link to the next ISO 14443 card that is held to the phone, on which every failure is an {@link
 * IOException}. Use one per tap: {@link #connect}, {@link #transmit}, {@link #close}. All three may
 * block, so keep them off the UI thread.
 *
 * <p>This class loads only on a phone with JSR 257. An app that must also start elsewhere checks
 * the system property {@code microedition.contactless.version} and then uses {@code Class.forName}.
 */
public final class ContactlessTransport implements BoundedTransport, CardLink {
  private static final String CARD_CONNECTION =
      "javax.microedition.contactless.sc.ISO14443Connection";

  /** What Nokia's phones carry in either direction. JSR 257 has no way to ask for the limit. */
  private static final int USUAL_LIMIT = 253;

  private final Object lock = new Object();
  private final int maxApduLength;
  private boolean used;
  private boolean closed;
  private String cardUrl;
  private ISO14443Connection connection;

  /** A link for APDUs of up to 253 bytes, which does nothing until {@link #connect}. */
  public ContactlessTransport() {
    this(USUAL_LIMIT);
  }

  /** A link for a phone that is known to carry commands and responses of this many bytes. */
  public ContactlessTransport(int maxApduLength) {
    if (maxApduLength <= 0) {
      throw new IllegalArgumentException("the longest APDU has a positive length");
    }
    this.maxApduLength = maxApduLength;
  }

  /**
   * Waits for a card, for as long as it takes, and connects to it.
   *
   * @throws InterruptedIOException if the link is closed first
   * @throws IOException if the card left again, or the phone cannot or may not read cards
   * @throws IllegalStateException on a second call
   */
  public void connect() throws IOException {
    synchronized (lock) {
      if (used) {
        throw new IllegalStateException("a ContactlessTransport serves one tap");
      }
      used = true;
      requireOpen();
    }
    ISO14443Connection opened;
    try {
      opened = discoverAndOpen();
    } catch (ContactlessException e) {
      throw new IOException("this phone cannot read ISO 14443 cards");
    } catch (SecurityException e) {
      throw new IOException("the app is not allowed to use NFC");
    } catch (IllegalStateException e) {
      throw new IOException("another app is using NFC");
    }
    synchronized (lock) {
      if (!closed) {
        connection = opened;
        return;
      }
    }
    Connections.closeQuietly(opened);
    throw closedException();
  }

  /**
   * Sends a command and waits for the answer.
   *
   * @throws IOException if the card was pulled away, or the link is not open
   */
  public byte[] transmit(byte[] command) throws IOException {
    ISO14443Connection card;
    synchronized (lock) {
      requireOpen();
      card = connection;
    }
    if (card == null) {
      throw new IOException("no card is connected");
    }
    byte[] response;
    try {
      response = card.exchangeData(command);
    } catch (ContactlessException e) {
      throw new IOException("the phone could not exchange the command: " + e.getMessage());
    }
    if (response == null || response.length < 2) {
      throw new IOException("the card's answer broke off");
    }
    return response;
  }

  /** The declared limit. A longer command is still passed on to the phone. */
  public int maxCommandLength() {
    return maxApduLength;
  }

  /** The declared limit. */
  public int maxResponseLength() {
    return maxApduLength;
  }

  /** Frees the reader, and ends a call that waits on another thread. It may be called again. */
  public void close() {
    ISO14443Connection card;
    synchronized (lock) {
      closed = true;
      card = connection;
      connection = null;
      lock.notifyAll();
    }
    Connections.closeQuietly(card);
  }

  /** The phone allows one listener for cards, so ours stays only until the card is open. */
  private ISO14443Connection discoverAndOpen() throws IOException, ContactlessException {
    DiscoveryManager manager = DiscoveryManager.getInstance();
    TargetListener listener =
        new TargetListener() {
          public void targetDetected(TargetProperties[] targets) {
            for (int i = 0; i < targets.length; i++) {
              offer(targets[i]);
            }
          }
        };
    manager.addTargetListener(listener, TargetType.ISO14443_CARD);
    try {
      return (ISO14443Connection) Connector.open(awaitCard());
    } finally {
      manager.removeTargetListener(listener, TargetType.ISO14443_CARD);
    }
  }

  /** A card may offer other connections too, such as NDEF, and in any order. */
  private void offer(TargetProperties target) {
    Class[] kinds = target.getConnectionNames();
    for (int i = 0; i < kinds.length; i++) {
      if (CARD_CONNECTION.equals(kinds[i].getName())) {
        String url = target.getUrl(kinds[i]);
        synchronized (lock) {
          if (cardUrl == null) {
            cardUrl = url;
            lock.notifyAll();
          }
        }
      }
    }
  }

  private String awaitCard() throws IOException {
    synchronized (lock) {
      try {
        while (cardUrl == null && !closed) {
          lock.wait();
        }
      } catch (InterruptedException e) {
        throw new InterruptedIOException("interrupted while waiting for a card");
      }
      requireOpen();
      return cardUrl;
    }
  }

  private void requireOpen() throws IOException {
    if (closed) {
      throw closedException();
    }
  }

  private static IOException closedException() {
    return new InterruptedIOException("the link was closed");
  }
}
