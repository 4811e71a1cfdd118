package eid.pace;

/** Narrows the suites that the terminal may choose from. */
public interface SuiteFilter {
  /** Asked only about suites that the terminal could run, so their group is never null. */
  boolean accepts(Suite suite);
}
