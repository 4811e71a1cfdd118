package eid.pace.document.internal.session;

import eid.pace.document.DocumentReader;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives pace-eac what it needs of a {@link DocumentReader}, and users do not. */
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

  /** The reader's own, which must not be changed. */
  public static Settings settings(DocumentReader reader) {
    return Objects.requireNonNull(instance).settingsOf(reader);
  }

  protected abstract Settings settingsOf(DocumentReader reader);

  protected abstract DocumentReader unlocking(DocumentReader reader, Unlocker unlocker);
}
