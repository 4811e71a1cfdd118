package eid.pace.javame;

import java.io.IOException;
import javax.microedition.io.Connection;

/** What both transports do with a connection. */
final class Connections {
  private Connections() {}

  static void closeQuietly(Connection connection) {
    if (connection == null) {
      return;
    }
    try {
      connection.close();
    } catch (IOException expected) {
      // A card that has left cannot be deselected, and nothing more is wanted from it.
    }
  }
}
