package eid.pace.system;

import eid.pace.CardTransport;
import eid.pace.desktop.PcscTransport;
import eid.pace.sim.SimulatedCard;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.function.BiFunction;

/** A reader of the real pcscd, played by the test through src/test/c/scripted_reader.c. */
public final class ScriptedReader {
  static final Path HEADERS = Path.of("/usr/include/PCSC");

  // From pcsc-lite's ifdhandler.h.
  private static final int SUCCESS = 0;
  private static final int COMMUNICATION_ERROR = 612;
  private static final int NOT_SUPPORTED = 614;
  private static final int CARD_ABSENT = 616;

  private static final byte[] ATR = HexFormat.of().parseHex("3B800181");
  private static final byte[] ATR_WITHOUT_PROTOCOL = HexFormat.of().parseHex("3B800E8E");

  /** In the order of the driver's numbers. */
  private enum Operation {
    PRESENCE,
    POWER,
    TRANSMIT,
    CONTROL
  }

  private record Answer(int result, byte... data) {}

  private final String label;
  private volatile CardTransport card;
  private volatile Runnable reset = () -> {};
  private volatile boolean alwaysClaimsACard;
  private boolean hadCard;
  private volatile BiFunction<Integer, byte[], byte[]> controls;

  /** An empty reader, which {@link Pcscd#start(ScriptedReader...)} plugs in. */
  public ScriptedReader(String label) {
    this.label = label;
  }

  /** An IOException of the transport is a failure of the reader, and the card stays. */
  public ScriptedReader hold(CardTransport transport, Runnable onReset) {
    reset = onReset;
    card = transport;
    return this;
  }

  ScriptedReader hold(SimulatedCard simulated) {
    return hold(simulated::transceive, simulated::reset);
  }

  /** Answers control codes, with or without a card. */
  public ScriptedReader withControls(BiFunction<Integer, byte[], byte[]> handler) {
    controls = handler;
    return this;
  }

  ScriptedReader claimingACard() {
    alwaysClaimsACard = true;
    return this;
  }

  /** Empties the reader. */
  public void takeAway() {
    card = null;
  }

  /** Returns when pcscd agrees. */
  void awaitCard(boolean present) throws Exception {
    Pcscd.await(
        "the card to come or go",
        () -> PcscTransport.readersWithCard().contains(name()) == present);
  }

  boolean claimsACard() {
    return card != null || alwaysClaimsACard;
  }

  String name() {
    return label + " 00 00";
  }

  /** Compiles this reader's copy of the driver, waits for it, and gives pcscd's configuration. */
  String install() throws Exception {
    Path driver = PrivatePcsc.SCRATCH.resolve(label + ".so");
    Path source = Project.ROOT.resolve("testing/system/src/test/c/scripted_reader.c");
    Program.of("cc", "-shared", "-fPIC", "-I" + HEADERS, source, "-o", driver).run().output();
    Path socket = PrivatePcsc.SCRATCH.resolve(label + ".socket");
    ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    server.bind(UnixDomainSocketAddress.of(socket));
    new Thread(() -> serve(server)).start();
    return "FRIENDLYNAME \"%s\"\nDEVICENAME %s\nLIBPATH %s\n\n".formatted(label, socket, driver);
  }

  private void serve(ServerSocketChannel server) {
    while (server.isOpen()) {
      try (SocketChannel driver = server.accept()) {
        DataInputStream in = new DataInputStream(Channels.newInputStream(driver));
        while (true) {
          Operation operation = Operation.values()[in.readInt()];
          Answer answer = answer(operation, in.readInt(), in.readNBytes(in.readInt()));
          ByteBuffer frame = ByteBuffer.allocate(8 + answer.data().length);
          frame.putInt(answer.result()).putInt(answer.data().length).put(answer.data());
          driver.write(frame.flip());
        }
      } catch (IOException e) {
        System.err.println("pcscd has let go of " + label + ": " + e);
      }
    }
  }

  private Answer answer(Operation operation, int number, byte[] data) {
    CardTransport present = card;
    return switch (operation) {
      case PRESENCE -> {
        // One empty look at each change makes pcscd ask for the new ATR.
        boolean changed = (present != null) != hadCard;
        hadCard = present != null;
        yield new Answer(!changed && claimsACard() ? SUCCESS : CARD_ABSENT);
      }
      case POWER -> {
        reset.run();
        yield new Answer(SUCCESS, present == null ? ATR_WITHOUT_PROTOCOL : ATR);
      }
      case TRANSMIT -> {
        try {
          yield present == null
              ? new Answer(COMMUNICATION_ERROR)
              : new Answer(SUCCESS, present.transmit(data));
        } catch (IOException e) {
          yield new Answer(COMMUNICATION_ERROR);
        }
      }
      case CONTROL ->
          controls == null
              ? new Answer(NOT_SUPPORTED)
              : new Answer(SUCCESS, controls.apply(number, data));
    };
  }
}
