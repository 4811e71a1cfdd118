package eid.pace.benchmarks.document;

/** One read: what the model charges for its commands, and what the terminal took between them. */
record Tap(int commands, double modelMillis, double terminalMillis) {
  double millis() {
    return modelMillis + terminalMillis;
  }
}
