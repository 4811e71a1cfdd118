package eid.pace;

/**
 * A link that knows how long its APDUs may be. The terminal then passes over suites that the link
 * cannot carry, and sizes its reads to fit. A plain {@link CardTransport} is taken to carry
 * extended-length APDUs.
 */
public interface BoundedTransport extends CardTransport {
  /** The longest command, header included. Up to 261 means no extended length. */
  int maxCommandLength();

  /** The longest response, status word included. Up to 258 means no extended length. */
  int maxResponseLength();
}
