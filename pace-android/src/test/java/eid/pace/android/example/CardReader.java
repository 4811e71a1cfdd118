package eid.pace.android.example;

import android.app.Activity;
import android.nfc.NfcAdapter;
import android.nfc.Tag;
import android.os.Bundle;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.android.IsoDepTransport;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;

/** Reads DG1 from the next card that is held to the phone. */
public abstract class CardReader implements NfcAdapter.ReaderCallback {
  private static final byte[] TRAVEL_APPLICATION = {(byte) 0xA0, 0, 0, 2, 0x47, 0x10, 1};
  private static final PaceTerminal TERMINAL =
      new PaceTerminal(new SecureRandom()::nextBytes)
          .withExecutor(Executors.newCachedThreadPool()::execute);

  private final AtomicReference<Password> pending = new AtomicReference<>();

  /** Call it from onResume; onPause calls adapter.disableReaderMode(activity). */
  public void start(NfcAdapter adapter, Activity activity) {
    TERMINAL.prepareInBackground();
    Bundle extras = new Bundle();
    // Android's presence check can break a session that is idle.
    extras.putInt(NfcAdapter.EXTRA_READER_PRESENCE_CHECK_DELAY, 5000);
    int flags =
        NfcAdapter.FLAG_READER_NFC_A
            | NfcAdapter.FLAG_READER_NFC_B
            | NfcAdapter.FLAG_READER_SKIP_NDEF_CHECK;
    adapter.enableReaderMode(activity, this, flags, extras);
  }

  /** A password serves one tap, so a card that wobbles cannot use up a PIN's tries. */
  public void openNextCardWith(Password password) {
    pending.set(password);
  }

  /** Android calls this off the main thread. */
  @Override
  public void onTagDiscovered(Tag tag) {
    Password password = pending.getAndSet(null);
    if (password == null) {
      return;
    }
    try (IsoDepTransport transport = IsoDepTransport.connect(tag)) {
      SecureChannel channel = TERMINAL.establish(transport, password);
      try {
        channel.selectApplication(TRAVEL_APPLICATION);
        onRead(channel.readFile(0x0101));
      } finally {
        channel.close();
      }
    } catch (IOException e) {
      onFailure(e);
    } finally {
      password.destroy();
    }
  }

  protected abstract void onRead(byte[] dg1);

  protected abstract void onFailure(IOException failure);
}
