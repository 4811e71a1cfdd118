package eid.pace.cli.internal.input;

import java.io.IOException;
import java.io.InputStream;

/** Whoever started the command: a person at a terminal, or a script. */
public interface User {
  /** Whether a question would be seen and answered. */
  boolean canBeAsked();

  /** Whether standard error is a terminal. */
  boolean seesProgress();

  /** A line, or null at the end of input. */
  String ask(String prompt) throws IOException;

  /** A line that is not shown as it is typed, or null at the end of input. The caller wipes it. */
  char[] askHidden(String prompt) throws IOException;

  InputStream standardInput();

  /** Whether standard output leads to another program, which is free to stop reading. */
  boolean readsThroughPipe();
}
