package eid.pace.sim;

/** A link that changes what the link behind it does. */
abstract class Filter implements Link {
  final Link card;

  Filter(Link card) {
    this.card = card;
  }

  @Override
  public void reset() {
    card.reset();
  }

  @Override
  public void endSession() {
    card.endSession();
  }
}
