package eid.pace;

/** Follows the reading of a file. */
public interface ReadListener {
  /**
   * Called on the reading thread after each piece. An unchecked exception from here cancels the
   * read, and leaves the channel open.
   *
   * @param total the file's size, or -1 while it is unknown
   */
  void bytesRead(int soFar, int total);
}
