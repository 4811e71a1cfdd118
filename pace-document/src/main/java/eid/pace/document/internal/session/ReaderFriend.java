package eid.pace.document.internal.session;

import eid.pace.document.DocumentReader;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives pace-eac the one setting of {@link DocumentReader} that is not public. */
public abstract class ReaderFriend {
  private static volatile @Nullable ReaderFriend instance;

  /** For {@link DocumentReader}'s initializer, which has run before anyone holds a reader. */
  public static void install(ReaderFriend friend) {
    if (instance == null) {
      instance = friend;
    }
  }

  public static DocumentReader withUnlocker(DocumentReader reader, Unlocker unlocker) {
    return Objects.requireNonNull(instance).unlocking(reader, unlocker);
  }

  protected abstract DocumentReader unlocking(DocumentReader reader, Unlocker unlocker);
}
