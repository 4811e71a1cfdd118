package eid.pace.cli.internal.input;

import eid.pace.Password;

/** A password and its role, which its reference does not tell on every card. */
public record Secret(Role role, Password password) {
  /** What a password is to its holder. */
  public enum Role {
    MRZ,
    CAN,
    PIN,
    PUK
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
