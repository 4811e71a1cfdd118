package eid.pace.cli.internal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A failure that the command itself has put into words. The message holds no secret. */
public final class Failure extends IOException {
  private static final long serialVersionUID = 1;

  private final Cause kind;

  public Failure(Cause kind, String message) {
    this(kind, message, null);
  }

  public Failure(Cause kind, String message, Throwable origin) {
    super(message, origin);
    this.kind = kind;
  }

  public static Failure usage(String message) {
    return new Failure(Cause.USAGE, message);
  }

  public static Failure interrupted() {
    return new Failure(Cause.INTERRUPTED, "Interrupted");
  }

  /** Leaves out the path in the JDK's message: it may be a password in the wrong place. */
  public static Failure ofFile(String attempt, IOException problem) {
    String reason = problem.getMessage();
    if (problem instanceof NoSuchFileException) {
      reason = "no such file or folder";
    } else if (problem instanceof AccessDeniedException) {
      reason = "permission denied";
    } else if (problem instanceof FileAlreadyExistsException) {
      reason = "something else has that name";
    } else if (problem instanceof FileSystemException other) {
      reason = other.getReason();
    }
    return new Failure(Cause.LOCAL_FILE, attempt + ": " + reason, problem);
  }

  public Cause kind() {
    return kind;
  }
}
