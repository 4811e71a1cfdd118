package eid.pace.internal.agreement;

/** A value from the card cannot be used. The message completes "The card's key ...". */
public final class BadKeyException extends Exception {
  private static final long serialVersionUID = 1;

  public BadKeyException(String message) {
    super(message);
  }
}
