package eid.pace.sim;

/** Ends each session after its first protected command. */
final class LapsingSession extends Filter {
  LapsingSession(Link card) {
    super(card);
  }

  @Override
  public byte[] transmit(byte[] command) {
    byte[] response = card.transmit(command);
    if (Apdus.isProtected(command)) {
      card.endSession();
    }
    return response;
  }
}
