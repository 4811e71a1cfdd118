package eid.pace.cli.internal.output;

import eid.pace.ReadListener;
import java.io.PrintWriter;

/** Shows the reading of one file on one line, and leaves nothing behind. */
public final class ProgressBar implements ReadListener, AutoCloseable {
  private static final int WIDTH = 30;

  private final PrintWriter err;
  private final String label;
  private final boolean visible;
  private String shown = "";

  public ProgressBar(PrintWriter err, String label, boolean visible) {
    this.err = err;
    this.label = label;
    this.visible = visible;
  }

  @Override
  public void bytesRead(int soFar, int total) {
    if (!visible) {
      return;
    }
    String line = label + " " + soFar + " bytes";
    if (total > 0) {
      int percent = (int) (100L * Math.min(soFar, total) / total);
      int done = WIDTH * percent / 100;
      line = label + " [" + "#".repeat(done) + ".".repeat(WIDTH - done) + "] " + percent + "%";
    }
    if (!line.equals(shown)) {
      err.print('\r' + line);
      err.flush();
      shown = line;
    }
  }

  @Override
  public void close() {
    if (!shown.isEmpty()) {
      err.print('\r' + " ".repeat(shown.length()) + '\r');
      err.flush();
    }
  }
}
