package eid.pace;

/**
 * The card failed to prove that it knows the password or, in Chip Authentication Mapping, that it
 * holds its key. It may be a fake.
 */
public final class CardNotAuthenticException extends PaceException {
  private static final long serialVersionUID = 1L;

  CardNotAuthenticException(Step step, int statusWord, String problem) {
    super(step, statusWord, problem);
  }
}
