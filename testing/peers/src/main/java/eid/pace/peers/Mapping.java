package eid.pace.peers;

/** The three ways in which PACE turns the nonce into a generator. */
public enum Mapping {
  GM,
  IM,
  CAM
}
