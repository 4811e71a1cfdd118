package eid.pace.benchmarks.handshake;

/** The terminals that are compared. */
public enum Contender {
  OURS,
  JMRTD,
  BC,
  OPENPACE
}
