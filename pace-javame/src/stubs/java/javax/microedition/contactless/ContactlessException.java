package javax.microedition.contactless;

/** JSR 257: the phone does not support an operation. It is not an IOException. */
public class ContactlessException extends Exception {
  private static final long serialVersionUID = 1L;

  public ContactlessException(String message) {
    super(message);
  }
}
