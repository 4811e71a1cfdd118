package eid.pace.sim;

/** Refuses, once, the plain command that breaks into a chain. */
final class AbandonedChain extends Filter {
  private boolean leftByEarlierTerminal;
  private boolean insideChain;

  AbandonedChain(Link card) {
    super(card);
  }

  @Override
  public byte[] transmit(byte[] command) {
    boolean breaksChain = insideChain && command[1] != Apdus.GENERAL_AUTHENTICATE;
    if (leftByEarlierTerminal || breaksChain) {
      leftByEarlierTerminal = false;
      insideChain = false;
      card.endSession();
      return Apdus.response(0x6883);
    }
    byte[] response = card.transmit(command);
    insideChain = Apdus.isChainedPlainStep(command) && Apdus.status(response) == Apdus.OK;
    return response;
  }

  @Override
  public void reset() {
    super.reset();
    leftByEarlierTerminal = true;
  }
}
