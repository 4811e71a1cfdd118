package eid.pace.sim;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketOption;
import org.jspecify.annotations.Nullable;

/** Serves a card over one socket in vpcd's framing: a two-byte big-endian length, then the body. */
final class VpcdConnection {
  private static final int POWER_OFF = 0;
  private static final int POWER_ON = 1;
  private static final int RESET = 2;
  private static final int GET_ATR = 4;

  /** The shortest ATR of a contactless card under PC/SC; it selects T=1. */
  private static final byte[] ATR = Der.bytes(0x3B, 0x80, 0x80, 0x01, 0x01);

  /** A peer may be idle between frames for as long as it likes, but not inside one. */
  private static final int STALL_MILLIS = 2000;

  private final SimulatedCard card;
  private final Socket socket;

  VpcdConnection(SimulatedCard card, Socket socket) {
    this.card = card;
    this.socket = socket;
  }

  /** Returns when the peer closes the connection between two frames. */
  void serve() throws IOException {
    socket.setTcpNoDelay(true);
    SocketOption<Boolean> quickAck = quickAckOf(socket);
    DataInputStream in = new DataInputStream(socket.getInputStream());
    while (true) {
      if (quickAck != null) {
        // vpcd writes the length and the body apart, and a delayed ACK between them costs 40 ms.
        socket.setOption(quickAck, true);
      }
      socket.setSoTimeout(0);
      int high = in.read();
      if (high < 0) {
        return;
      }
      socket.setSoTimeout(STALL_MILLIS);
      byte[] body = new byte[high << 8 | in.readUnsignedByte()];
      in.readFully(body);
      if (body.length == 1) {
        control(body[0]);
      } else {
        send(card.transceive(body));
      }
    }
  }

  private void control(int code) throws IOException {
    if (code == POWER_OFF || code == POWER_ON || code == RESET) {
      card.reset();
    } else if (code == GET_ATR) {
      send(ATR);
    }
  }

  private void send(byte[] body) throws IOException {
    socket.getOutputStream().write(Der.join(Der.bytes(body.length >> 8, body.length), body));
  }

  /** TCP_QUICKACK, or null. Naming its class would make every user's module require jdk.net. */
  @SuppressWarnings("unchecked")
  private static @Nullable SocketOption<Boolean> quickAckOf(Socket socket) {
    return (SocketOption<Boolean>)
        socket.supportedOptions().stream()
            .filter(option -> option.name().equals("TCP_QUICKACK"))
            .findAny()
            .orElse(null);
  }
}
