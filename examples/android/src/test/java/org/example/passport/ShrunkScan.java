package org.example.passport;

import android.nfc.Tag;
import eid.pace.app.Messages;
import eid.pace.document.TrustStore;
import java.io.IOException;
import java.util.Locale;
import kotlin.Unit;

/** Stands in for the Activity, which cannot run on a JVM, as the way into the shrunk code. */
public final class ShrunkScan {
  private ShrunkScan() {}

  /** Returns the verdict's sentence, in German. */
  public static String run(byte[] csca, String can, Tag tag) throws IOException {
    TrustStore trust = TrustStore.builder().add("test", csca).build();
    State[] last = new State[1];
    DocumentScan scan =
        new DocumentScan(
            () -> trust,
            Messages.in(Locale.GERMAN),
            state -> {
              last[0] = state;
              return Unit.INSTANCE;
            });
    scan.startWithCan(can);
    scan.onTag(tag);
    return last[0] instanceof State.Done ? ((State.Done) last[0]).getMessage() : last[0].toString();
  }
}
