package eid.pace.internal.file;

/** Follows the reading of a file. */
public interface Progress {
  /** The total is -1 while it is unknown. */
  void bytesRead(int soFar, int total);
}
