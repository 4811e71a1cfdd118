package eid.pace.provider;

/** A thread-safe source of group arithmetic. */
public interface GroupProvider {
  /**
   * A group for one thread at a time. Every handshake asks for its own, so this should be cheap.
   *
   * @throws IllegalArgumentException if the provider cannot serve these parameters
   */
  Group newGroup(DomainParameters parameters);
}
