package eid.pace.peers;

import java.io.IOException;
import java.security.SecureRandom;

/**
 * A PACE terminal written straight from the standard on Bouncy Castle's lightweight API, with its
 * custom curves and its comb for the generator. It validates the card's keys and token.
 */
public final class TextbookTerminal {
  private final SecureRandom random;

  /** Makes a terminal that draws its keys from this source. */
  public TextbookTerminal(SecureRandom random) {
    this.random = random;
  }

  /**
   * Reads EF.CardAccess, runs its first suite with standardized parameters, and returns a link
   * under secure messaging. It leaves the check of CAM's static key out.
   */
  public Link establish(Link card, Credential password) throws IOException {
    Apdu read = new Apdu(0, CardFiles.READ_BINARY, 0x9C00, Apdu.NO_DATA, 256);
    try {
      Suite suite = SecurityInfos.firstSuite(TerminalHandshake.exchange(card, read));
      TerminalHandshake handshake = new TerminalHandshake(card, suite, new Secrets(random));
      return new Channel(card, handshake.run(password, Apdu.NO_DATA));
    } catch (IllegalArgumentException e) {
      throw new IOException("malformed response: " + e.getMessage(), e);
    }
  }

  private record Channel(Link card, SecureMessaging session) implements Link {
    @Override
    public byte[] transmit(byte[] command) throws IOException {
      byte[] response = card.transmit(session.protectCommand(Apdu.parse(command)).encode());
      try {
        return session.openResponse(response);
      } catch (IllegalArgumentException e) {
        throw new IOException("secure messaging failed: " + e.getMessage(), e);
      }
    }
  }
}
