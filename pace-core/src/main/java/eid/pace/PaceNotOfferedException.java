package eid.pace;

/**
 * The card has no EF.CardAccess, or none that mentions PACE. An older passport may open with {@link
 * PaceOptions#withBacAllowed}.
 */
public final class PaceNotOfferedException extends PaceException {
  private static final long serialVersionUID = 1L;

  PaceNotOfferedException(Step step, int statusWord, String problem) {
    super(step, statusWord, problem);
  }
}
