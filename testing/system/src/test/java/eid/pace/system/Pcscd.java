package eid.pace.system;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import eid.pace.CardTransport;
import eid.pace.desktop.PcscTransport;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;

/**
 * The real PC/SC service with vpcd's two readers, or scripted ones. It runs only under {@link
 * PrivatePcsc}.
 */
public final class Pcscd {
  static final Path DRIVER = Path.of("/usr/lib/pcsc/drivers/serial/libifdvpcd.so");

  private static final int FIRST_PORT = 35963;
  private static final Path LOG = PrivatePcsc.SCRATCH.resolve("pcscd.log");
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private Pcscd() {}

  /** Returns when the service has both readers. */
  public static Pcscd start() throws Exception {
    launch(
        """
        FRIENDLYNAME "Virtual PCD"
        DEVICENAME /dev/null:0x%1$X
        LIBPATH %2$s
        CHANNELID 0x%1$X
        """
            .formatted(FIRST_PORT, DRIVER));
    await("two readers", () -> PcscTransport.readers().size() == 2);
    return new Pcscd();
  }

  /** Returns when the service has these readers in place of vpcd's, and has seen their cards. */
  public static void start(ScriptedReader... readers) throws Exception {
    StringBuilder configuration = new StringBuilder();
    for (ScriptedReader reader : readers) {
      configuration.append(reader.install());
    }
    launch(configuration.toString());
    await("the readers", () -> PcscTransport.readers().size() == readers.length);
    for (ScriptedReader reader : readers) {
      reader.awaitCard(reader.claimsACard());
    }
  }

  /** Makes the library take the JDK's provider, although jnasmartcardio is on the class path. */
  static void useTheJdksProvider() {
    System.setProperty("sun.security.smartcardio.library", "libpcsclite.so.1");
  }

  static void startWithoutReaders() throws Exception {
    launch("");
  }

  /** Returns when the service has seen the card. */
  public void insert(int slot, CardTransport card, Runnable reset) throws Exception {
    VirtualCard.connect(port(slot), card, reset);
    awaitCard(slot);
  }

  String reader(int slot) {
    return "Virtual PCD 00 0" + slot;
  }

  int port(int slot) {
    return FIRST_PORT + slot;
  }

  void awaitCard(int slot) throws Exception {
    await("a card", () -> PcscTransport.readersWithCard().contains(reader(slot)));
  }

  /**
   * After a failed reset pcscd calls the reader empty before its own poll has seen that, and would
   * then miss a card that is back by that poll. Only its log tells when the poll has run.
   */
  void awaitRemoval(int slot) throws Exception {
    await("the removal", () -> log().contains("Card Removed From " + reader(slot)));
    await("an empty reader", () -> !PcscTransport.readersWithCard().contains(reader(slot)));
  }

  static void await(String what, Callable<Boolean> condition) throws Exception {
    long start = System.nanoTime();
    while (!condition.call()) {
      if (System.nanoTime() - start > PATIENCE.toNanos()) {
        fail("Waited in vain for " + what + "\n" + log());
      }
      Thread.sleep(2);
    }
  }

  private static void launch(String configuration) throws Exception {
    PrivatePcsc.requireInside();
    Path folder = Files.createDirectory(PrivatePcsc.SCRATCH.resolve("readers"));
    if (!configuration.isEmpty()) {
      Files.writeString(folder.resolve("vpcd"), configuration);
    }
    Process service =
        new ProcessBuilder("pcscd", "--foreground", "--info", "--config", folder.toString())
            .redirectOutput(LOG.toFile())
            .redirectErrorStream(true)
            .start();
    await("pcscd's socket", () -> !service.isAlive() || accepts());
    assertTrue(service.isAlive(), "pcscd has ended\n" + log());
  }

  private static String log() throws IOException {
    return Files.readString(LOG);
  }

  private static boolean accepts() {
    try (SocketChannel channel =
        SocketChannel.open(UnixDomainSocketAddress.of("/run/pcscd/pcscd.comm"))) {
      return channel.isConnected();
    } catch (IOException notYet) {
      return false;
    }
  }
}
