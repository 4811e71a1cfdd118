package eid.pace.desktop;

import java.io.IOException;
import java.util.concurrent.Callable;
import javax.smartcardio.Card;
import org.jspecify.annotations.Nullable;

/** A card, with the rules for calling it and for letting go of it. */
interface CardLink {
  Card card();

  /** Runs a call on the card. Whatever it throws arrives as a diagnosis. */
  <T extends @Nullable Object> T call(Callable<T> task) throws IOException;

  /** Lets go of the card. One that is gone already is no error. */
  void release(boolean reset) throws IOException;

  /** A card that stays its owner's, and is called on the caller's thread. */
  static CardLink borrowed(Card card) {
    return new CardLink() {
      @Override
      public Card card() {
        return card;
      }

      @Override
      public <T extends @Nullable Object> T call(Callable<T> task) throws IOException {
        try {
          return task.call();
        } catch (Exception e) {
          throw Diagnosis.of(e);
        }
      }

      @Override
      public void release(boolean reset) {}
    };
  }
}
