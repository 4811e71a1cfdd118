package eid.pace.javame;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardNotAuthenticException;
import eid.pace.CardTransport;
import eid.pace.PaceException;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.sim.SimulatedCard;
import java.security.SecureRandom;
import org.junit.jupiter.api.Test;

class OutcomeTest {
  private static final String WARNING = "may have counted a try";

  private final SimulatedCard card = SimulatedCard.create();

  @Test
  void aWrongTokenFromTheCardWarnsOfTheTryOfAPinAlone() {
    assertTrue(afterAWrongToken(Password.pin(card.pin().toCharArray())).contains(WARNING));
    assertFalse(afterAWrongToken(Password.can(card.can())).contains(WARNING));
  }

  private String afterAWrongToken(Password password) {
    card.reset();
    CardTransport garbling =
        command -> {
          byte[] response = card.transmit(command);
          if (command[0] == 0 && command[1] == (byte) 0x86) {
            response[4] ^= 1;
          }
          return response;
        };
    PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
    PaceException failure =
        assertThrows(CardNotAuthenticException.class, () -> terminal.establish(garbling, password));
    return Outcome.of(failure, password.toString()).text;
  }
}
