package eid.pace.generator;

/** Java text, indented by its braces. */
final class Source {
  private final StringBuilder text = new StringBuilder();
  private int depth;

  /** Adds one line, made of these parts. */
  void line(Object... parts) {
    StringBuilder line = new StringBuilder();
    for (Object part : parts) {
      line.append(part);
    }
    if (line.indexOf("}") == 0) {
      depth--;
    }
    text.append(line.isEmpty() ? "" : "  ".repeat(depth)).append(line).append('\n');
    if (line.toString().endsWith("{")) {
      depth++;
    }
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
