package eid.pace.cli.internal.document;

import java.io.IOException;

/** A file from the card breaks its format. The message quotes nothing from it. */
public final class MalformedFileException extends IOException {
  private static final long serialVersionUID = 1;

  MalformedFileException(String file, String problem) {
    super(file + " is malformed: " + problem + ".");
  }
}
