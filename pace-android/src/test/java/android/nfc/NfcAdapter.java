package android.nfc;

import android.app.Activity;
import android.os.Bundle;

/** Declares reader mode, which came with API 19: the published android.jar stops at API 16. */
public final class NfcAdapter {
  public static final int FLAG_READER_NFC_A = 0x1;
  public static final int FLAG_READER_NFC_B = 0x2;
  public static final int FLAG_READER_SKIP_NDEF_CHECK = 0x80;
  public static final String EXTRA_READER_PRESENCE_CHECK_DELAY = "presence";

  private NfcAdapter() {}

  public native void enableReaderMode(
      Activity activity, ReaderCallback callback, int flags, Bundle extras);

  /** Hears of each tag. */
  public interface ReaderCallback {
    void onTagDiscovered(Tag tag);
  }
}
