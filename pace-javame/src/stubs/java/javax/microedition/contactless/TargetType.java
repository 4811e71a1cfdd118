package javax.microedition.contactless;

/** JSR 257: a kind of target. */
public class TargetType {
  public static final TargetType ISO14443_CARD = new TargetType();

  private TargetType() {}
}
