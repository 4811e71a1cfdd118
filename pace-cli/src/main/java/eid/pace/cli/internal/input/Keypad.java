package eid.pace.cli.internal.input;

import eid.pace.desktop.PinPad;
import java.io.IOException;
import java.util.Optional;

/** The PIN pad of the run's reader, if it has one. */
public interface Keypad {
  Keypad NONE =
      new Keypad() {
        @Override
        public Optional<PinPad> find() {
          return Optional.empty();
        }

        @Override
        public Optional<PinPad> current() {
          return Optional.empty();
        }
      };

  /** Looks before any password is asked for. It waits for a card only at a reader that has one. */
  Optional<PinPad> find() throws IOException;

  /** That of the latest connection. */
  Optional<PinPad> current();
}
