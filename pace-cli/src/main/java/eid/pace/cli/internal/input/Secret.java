package eid.pace.cli.internal.input;

import eid.pace.Password;
import java.util.function.Supplier;

/** A password and its role, which its reference does not tell on every card. */
public record Secret(Role role, Supplier<Password> source, boolean isTypedOnReader) {
  /** What a password is to its holder. */
  public enum Role {
    MRZ,
    CAN,
    PIN,
    PUK
  }

  public Secret(Role role, Password password) {
    this(role, () -> password, false);
  }

  /** For the present connection: a reader with a PIN pad has passwords of its own. */
  public Password password() {
    return source.get();
  }

  /** The MRZ and the CAN are printed on the card, and never block. */
  public boolean countsTries() {
    return role == Role.PIN || role == Role.PUK;
  }

  @Override
  public String toString() {
    return role.name();
  }
}
