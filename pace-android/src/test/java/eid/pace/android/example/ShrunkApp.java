package eid.pace.android.example;

import android.nfc.Tag;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.android.IsoDepTransport;
import java.io.IOException;
import java.security.SecureRandom;

/** The least that an app does with the library. */
public final class ShrunkApp {
  private ShrunkApp() {}

  public static byte[] readDg1(Tag tag, String can) throws IOException {
    try (IsoDepTransport transport = IsoDepTransport.connect(tag)) {
      PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
      SecureChannel channel = terminal.establish(transport, Password.can(can));
      channel.selectApplication(new byte[] {(byte) 0xA0, 0, 0, 2, 0x47, 0x10, 1});
      return channel.readFile(0x0101);
    }
  }
}
