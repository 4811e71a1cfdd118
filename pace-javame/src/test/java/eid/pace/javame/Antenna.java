package eid.pace.javame;

import eid.pace.CardTransport;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import javax.microedition.contactless.ContactlessException;
import javax.microedition.contactless.DiscoveryManager;
import javax.microedition.contactless.TagConnection;
import javax.microedition.contactless.TargetProperties;
import javax.microedition.contactless.sc.ISO14443Connection;
import javax.microedition.io.Connection;
import org.microemu.microedition.ImplFactory;
import org.microemu.microedition.io.ConnectorAdapter;

/** The phone's NFC hardware, behind the stand-in JSR 257. A new one replaces the last. */
final class Antenna extends ConnectorAdapter {
  private static final String URL = "sc://card";

  /** As on Nokia's phones. */
  private static final int MAX_APDU_LENGTH = 253;

  final DiscoveryManager manager = DiscoveryManager.replace();
  final List<byte[]> commands = new CopyOnWriteArrayList<>();
  final AtomicInteger openConnections = new AtomicInteger();

  /** The card leaves after it has worked on such a command, before it can answer. */
  volatile Predicate<byte[]> leavesAt = command -> false;

  /** The card works on such a command, and does not answer until the connection is closed. */
  volatile Predicate<byte[]> hangsAt = command -> false;

  volatile boolean hanging;
  volatile ContactlessException exchangeFailure;
  private volatile CardTransport card;

  Antenna() {
    ImplFactory.registerGCF("sc", this);
  }

  /** GENERAL AUTHENTICATE 2, 3 or 4, by the tag of its data object. */
  static Predicate<byte[]> step(int number) {
    return command ->
        command[1] == (byte) 0x86 && command.length > 8 && command[7] == (byte) (0x7D + 2 * number);
  }

  void hold(SimulatedCard held) {
    held.reset();
    hold(held::transmit);
  }

  /** The card comes second of two targets, and its connection second of two kinds. */
  void hold(CardTransport held) {
    card = held;
    manager.setField(
        new TargetProperties[] {
          new Target(new Class<?>[] {TagConnection.class}),
          new Target(new Class<?>[] {TagConnection.class, ISO14443Connection.class})
        });
  }

  void takeAway() {
    card = null;
    manager.setField(null);
  }

  boolean isFree() {
    return !manager.hasListener() && openConnections.get() == 0;
  }

  @Override
  public Connection open(String url, int mode, boolean timeouts) throws IOException {
    Phone.refuseUiThread();
    if (card == null || !url.equals(URL) || openConnections.get() > 0) {
      throw new IOException("cannot open " + url);
    }
    openConnections.incrementAndGet();
    return new CardConnection();
  }

  private record Target(Class<?>[] getConnectionNames) implements TargetProperties {
    @Override
    @SuppressWarnings("rawtypes")
    public String getUrl(Class kind) {
      return kind == ISO14443Connection.class ? URL : "ndef://tag";
    }
  }

  private final class CardConnection implements ISO14443Connection {
    private final CountDownLatch closed = new CountDownLatch(1);

    @Override
    public byte[] exchangeData(byte[] command) throws IOException, ContactlessException {
      Phone.refuseUiThread();
      CardTransport present = card;
      if (present == null || closed.getCount() == 0) {
        throw new IOException("the connection is closed");
      }
      if (exchangeFailure != null) {
        throw exchangeFailure;
      }
      commands.add(command);
      byte[] response = carry(present.transmit(carry(command)));
      if (leavesAt.test(command)) {
        takeAway();
        throw new IOException("the target is gone");
      }
      if (hangsAt.test(command)) {
        hanging = true;
        Wait.until("the connection is closed", () -> closed.getCount() == 0);
        throw new InterruptedIOException();
      }
      return response;
    }

    private static byte[] carry(byte[] apdu) throws ContactlessException {
      if (apdu != null && apdu.length > MAX_APDU_LENGTH) {
        throw new ContactlessException("an APDU of " + apdu.length + " bytes");
      }
      return apdu;
    }

    @Override
    public synchronized void close() {
      Phone.refuseUiThread();
      if (closed.getCount() > 0) {
        closed.countDown();
        openConnections.decrementAndGet();
      }
    }
  }
}
