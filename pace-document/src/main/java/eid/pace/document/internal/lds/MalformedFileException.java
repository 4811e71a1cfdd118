package eid.pace.document.internal.lds;

import eid.pace.internal.iso7816.BadDataException;
import java.io.IOException;

/** A file from the card breaks its format. The message quotes none of its text. */
public final class MalformedFileException extends IOException {
  private static final long serialVersionUID = 1;

  MalformedFileException(String file, BadDataException problem) {
    super(file + " is malformed: " + problem.getMessage() + ".", problem);
  }
}
