package eid.pace.javame;

import eid.pace.CardAccess;
import eid.pace.CardTransport;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.RandomSource;
import eid.pace.SecureChannel;
import eid.pace.internal.util.Bytes;
import java.io.IOException;
import java.io.InputStream;

/** Plays the card and the random source of one file of test-vectors, which the jar carries. */
final class RecordedRun implements CardTransport, RandomSource {
  private final String text;
  private final byte[][] secrets;
  private int secretsDrawn;

  /** The card's side, decoded ahead so that the decoding is not timed: command, response, ... */
  private final byte[][] exchanges;

  private int position;

  RecordedRun(String name) throws IOException {
    text = read("/vectors/" + name + ".properties");
    String first = has("map_nonce_t") ? "map_nonce_t" : "map_terminal_private";
    secrets = new byte[][] {value(first), value("terminal_private")};
    int plain = count("apdu.");
    exchanges = new byte[2 * (plain + count("sm."))][];
    for (int i = 0; 2 * i < exchanges.length; i++) {
      String prefix = i < plain ? "apdu." + (i + 1) : "sm." + (i - plain + 1);
      exchanges[2 * i] = value(prefix + ".command");
      exchanges[2 * i + 1] = value(prefix + ".response");
    }
  }

  /**
   * Runs the handshake and the protected commands, and returns the handshake's milliseconds.
   *
   * @throws IOException if a byte differs from the file
   */
  long play(PaceTerminal terminal) throws IOException {
    Password password =
        Password.custom(value("password_ref")[0], Ascii.text(value("password")).toCharArray());
    PaceOptions options =
        PaceOptions.defaults().withCardAccess(CardAccess.parse(value("ef_cardaccess")));
    long start = System.currentTimeMillis();
    SecureChannel channel = terminal.establish(this, password, options);
    long millis = System.currentTimeMillis() - start;
    for (int i = 1; position < exchanges.length; i++) {
      byte[] response = channel.transmit(value("sm." + i + ".command_plain"));
      if (!Bytes.equal(response, value("sm." + i + ".response_plain"))) {
        throw new IOException("protected response " + i + " differs");
      }
    }
    channel.close();
    return millis;
  }

  public byte[] transmit(byte[] command) throws IOException {
    if (position == exchanges.length || !Bytes.equal(command, exchanges[position])) {
      throw new IOException("command " + (position / 2 + 1) + " differs");
    }
    position += 2;
    return exchanges[position - 1];
  }

  public void nextBytes(byte[] out) {
    System.arraycopy(secrets[secretsDrawn++], 0, out, 0, out.length);
  }

  private int count(String prefix) {
    int count = 0;
    while (has(prefix + (count + 1) + ".command")) {
      count++;
    }
    return count;
  }

  private boolean has(String key) {
    return text.indexOf("\n" + key + " = ") >= 0;
  }

  private byte[] value(String key) throws IOException {
    String label = "\n" + key + " = ";
    int start = text.indexOf(label);
    if (start < 0) {
      throw new IOException("the vector has no " + key);
    }
    return Bytes.fromHex(text.substring(start + label.length(), text.indexOf('\n', start + 1)));
  }

  private String read(String resource) throws IOException {
    InputStream in = getClass().getResourceAsStream(resource);
    if (in == null) {
      throw new IOException("the jar has no " + resource);
    }
    try {
      StringBuffer content = new StringBuffer();
      for (int c = in.read(); c >= 0; c = in.read()) {
        content.append((char) c);
      }
      return content.toString();
    } finally {
      in.close();
    }
  }
}
