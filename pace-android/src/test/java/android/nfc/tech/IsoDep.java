package android.nfc.tech;

import android.nfc.Tag;
import eid.pace.CardTransport;
import java.io.IOException;

/** A working stand-in with Android's rules. The constructor and the fields are for tests. */
public final class IsoDep {
  private static final int PLATFORM_TIMEOUT = 618;

  public int maxLength = 65279;
  public boolean extendedLength = true;
  public boolean stale;
  public boolean permitted = true;
  public boolean connected;
  public int timeout = PLATFORM_TIMEOUT;
  private final CardTransport card;

  public IsoDep(CardTransport card) {
    this.card = card;
  }

  public static IsoDep get(Tag tag) {
    return tag.technology();
  }

  public void connect() throws IOException {
    requireFresh();
    if (connected) {
      throw new IllegalStateException("Close other technology first!");
    }
    connected = true;
    timeout = PLATFORM_TIMEOUT;
  }

  public void setTimeout(int millis) {
    requireFresh();
    timeout = millis;
  }

  public int getMaxTransceiveLength() {
    return maxLength;
  }

  public boolean isExtendedLengthApduSupported() {
    return extendedLength;
  }

  public byte[] transceive(byte[] command) throws IOException {
    if (!connected) {
      throw new IllegalStateException("Call connect() first!");
    }
    requireFresh();
    return card.transmit(command);
  }

  public void close() throws IOException {
    connected = false;
    requireFresh();
  }

  private void requireFresh() {
    if (!permitted) {
      throw new SecurityException(
          "NFC permission required: Neither user 10123 nor current process has android.permission.NFC.");
    }
    if (stale) {
      throw new SecurityException("Permission Denial: Tag ( ID: 08 01 ) is out of date");
    }
  }
}
