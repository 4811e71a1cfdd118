package eid.pace.desktop;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javax.smartcardio.ATR;
import javax.smartcardio.Card;
import javax.smartcardio.CardChannel;
import javax.smartcardio.CardException;
import javax.smartcardio.CommandAPDU;
import javax.smartcardio.ResponseAPDU;

/** Echoes each command with 61 10. Like the JDK's card, it ties exclusive access to a thread. */
final class FakeCard extends Card {
  final List<String> events = new ArrayList<>();
  String protocol = "T=1";
  Exception failure;

  /** Null for the echo. */
  UnaryOperator<byte[]> answers;

  /** Null for a driver that takes no control codes. */
  BiFunction<Integer, byte[], byte[]> controls;

  Thread holder;

  @Override
  public String getProtocol() {
    return protocol;
  }

  @Override
  public void beginExclusive() throws CardException {
    record("begin");
    holder = Thread.currentThread();
  }

  @Override
  public void disconnect(boolean reset) throws CardException {
    record(reset ? "reset" : "leave");
    holder = null;
  }

  private void record(String event) throws CardException {
    if (holder != null && holder != Thread.currentThread()) {
      throw new CardException("Exclusive access established by another Thread");
    }
    events.add(event);
    if (failure instanceof CardException checked) {
      throw checked;
    } else if (failure instanceof RuntimeException unchecked) {
      throw unchecked;
    }
  }

  @Override
  public CardChannel getBasicChannel() {
    return new CardChannel() {
      @Override
      public ResponseAPDU transmit(CommandAPDU command) throws CardException {
        record("transmit");
        byte[] bytes = command.getBytes();
        if (answers != null) {
          return new ResponseAPDU(answers.apply(bytes));
        }
        return new ResponseAPDU(
            ByteBuffer.allocate(bytes.length + 2).put(bytes).putShort((short) 0x6110).array());
      }

      @Override
      public int transmit(ByteBuffer command, ByteBuffer response) {
        throw new AssertionError();
      }

      @Override
      public Card getCard() {
        return FakeCard.this;
      }

      @Override
      public int getChannelNumber() {
        return 0;
      }

      @Override
      public void close() {
        throw new AssertionError();
      }
    };
  }

  @Override
  public ATR getATR() {
    return new ATR(new byte[] {0x3B, 0});
  }

  @Override
  public CardChannel openLogicalChannel() {
    throw new AssertionError();
  }

  @Override
  public void endExclusive() {
    throw new AssertionError();
  }

  @Override
  public byte[] transmitControlCommand(int code, byte[] command) throws CardException {
    if (controls == null) {
      throw FakePcsc.error("SCARD_E_UNSUPPORTED_FEATURE");
    }
    return controls.apply(code, command);
  }
}
