package eid.pace.sim;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** The tables of numbers in the simulator's jar. */
final class Resources {
  private Resources() {}

  static Properties load(String name) {
    try (InputStream in = Resources.class.getResourceAsStream(name)) {
      Properties table = new Properties();
      table.load(in);
      return table;
    } catch (IOException e) {
      throw new UncheckedIOException("The simulator's " + name + " cannot be read", e);
    }
  }
}
