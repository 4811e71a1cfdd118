package eid.pace.desktop;

import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import javax.smartcardio.Card;
import javax.smartcardio.CardException;
import javax.smartcardio.CardTerminal;
import javax.smartcardio.CardTerminals;
import javax.smartcardio.TerminalFactorySpi;

/** A PC/SC provider that fails the way the JDK's does: with the error code in a cause's text. */
@SuppressWarnings("serial")
final class FakePcsc extends Provider {
  private final List<CardTerminal> readers = new ArrayList<>();
  String startFailure;

  FakePcsc() {
    super("FakePCSC", "1", "readers for tests");
    putService(
        new Service(this, "TerminalFactory", "PC/SC", Factory.class.getName(), null, null) {
          @Override
          public Object newInstance(Object parameter) throws NoSuchAlgorithmException {
            if (startFailure != null) {
              throw new NoSuchAlgorithmException("Error constructing", new Exception(startFailure));
            }
            return new Factory();
          }
        });
  }

  static CardException error(String code) {
    return new CardException("call failed", new Exception(code));
  }

  /** Each look at the reader asks {@code slot} for its card; null means empty. */
  void addReader(String name, Callable<Card> slot) {
    readers.add(
        new CardTerminal() {
          @Override
          public String getName() {
            return name;
          }

          @Override
          public Card connect(String protocol) throws CardException {
            try {
              return slot.call();
            } catch (Exception e) {
              throw new CardException(e);
            }
          }

          @Override
          public boolean isCardPresent() throws CardException {
            return connect("*") != null;
          }

          @Override
          public boolean waitForCardPresent(long timeout) {
            throw new AssertionError();
          }

          @Override
          public boolean waitForCardAbsent(long timeout) {
            throw new AssertionError();
          }
        });
  }

  private final class Factory extends TerminalFactorySpi {
    @Override
    protected CardTerminals engineTerminals() {
      return new CardTerminals() {
        @Override
        public List<CardTerminal> list(State state) throws CardException {
          if (readers.isEmpty()) {
            throw error("SCARD_E_NO_READERS_AVAILABLE");
          }
          return readers;
        }

        @Override
        public boolean waitForChange(long timeout) {
          throw new AssertionError();
        }
      };
    }
  }
}
