package eid.pace.internal.password;

/** Reads back what {@link Input#refusal} wrote: CLDC's exceptions carry nothing but a message. */
public final class Refusals {
  private static final String[] FIELDS = {
    MrzInformation.NUMBER,
    MrzInformation.BIRTH,
    MrzInformation.EXPIRY,
    MrzZone.ZONE,
    "CAN",
    "PIN",
    "PUK",
    "password"
  };

  private Refusals() {}

  /** The field that a message of Password's refuses, or null for any other message. */
  public static String fieldOf(String message) {
    for (int i = 0; message != null && i < FIELDS.length; i++) {
      if (message.startsWith("The " + FIELDS[i] + " ")) {
        return FIELDS[i];
      }
    }
    return null;
  }
}
