package eid.pace.document.internal.session;

import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.document.DocumentReader;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.Date;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What a {@link DocumentReader} was told. It changes only a fresh copy, before it hands it on. */
public final class Settings implements Cloneable {
  private static final int SHORT_WITH_AES = 223;

  public final SecureRandom random = Background.startedRandom();
  public PaceTerminal terminal = new PaceTerminal(random::nextBytes);
  public PaceOptions options = PaceOptions.defaults();
  public boolean unprotectedAllowed;
  public Set<Integer> dataGroups = Collections.singleton(2);
  public boolean chipInfo;
  public boolean extendedLength = true;

  /** Zero for what the chip announces. */
  public int readSize;

  public byte @Nullable [] challenge;
  public @Nullable Date time;
  public DocumentReader.Progress progress = percent -> {};
  public DocumentReader.Cancellation cancellation = () -> false;
  public long resumeMillis = TimeUnit.MINUTES.toMillis(1);
  public @Nullable Unlocker unlocker;

  // Copies share these two, since an app makes one for each challenge or progress bar.
  public Resumption resumption = new Resumption();
  final LinkHistory history = new LinkHistory();

  public Settings copy() {
    try {
      return (Settings) super.clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  /** The caller's size if there is one, or else the one that was found. */
  int firstReadSize(int found) {
    if (readSize == 0) {
      return found;
    }
    return extendedLength || readSize <= SHORT_WITH_AES ? readSize : 0;
  }

  boolean isCancelled() {
    return cancellation.isCancelled() || Thread.currentThread().isInterrupted();
  }

  void stopIfCancelled() {
    if (isCancelled()) {
      throw new CancellationException("The read was cancelled.");
    }
  }
}
