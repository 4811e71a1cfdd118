package eid.pace.sim;

/** The card as seen from outside: the applet itself, or a filter in front of it. */
interface Link {
  /** Answers a command that is a well-formed APDU. */
  byte[] transmit(byte[] command);

  /** Takes the power away and gives it back. */
  void reset();

  /** Ends any secure channel and any handshake, and keeps the selection. */
  void endSession();
}
