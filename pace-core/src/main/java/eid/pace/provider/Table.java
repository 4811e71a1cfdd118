package eid.pace.provider;

/**
 * A list of elements that never changes until it is wiped, laid out for {@link Group#lookup}. Any
 * number of threads can read it, each through its own group of the same provider and parameters.
 */
public interface Table {
  /** The number of elements. */
  int size();
}
