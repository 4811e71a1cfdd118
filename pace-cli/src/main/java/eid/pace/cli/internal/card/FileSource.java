package eid.pace.cli.internal.card;

import java.io.IOException;

/** The files of one document. */
public interface FileSource {
  /**
   * The whole file.
   *
   * @throws eid.pace.cli.internal.Failure if the document does not give it; others may still come
   */
  byte[] read(FileId file) throws IOException;
}
