package eid.pace.system;

import eid.pace.CardTransport;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import jdk.net.ExtendedSocketOptions;

/** A card in a vpcd reader that a test can watch. It leaves when its transport throws. */
final class VirtualCard {
  private static final int GET_ATR = 4;
  private static final byte[] ATR = HexFormat.of().parseHex("3B80800101");

  private VirtualCard() {}

  /** Closing the socket takes the card away. */
  static Socket connect(int port, CardTransport card, Runnable reset) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
    new Thread(() -> serve(socket, card, reset)).start();
    return socket;
  }

  private static void serve(Socket socket, CardTransport card, Runnable reset) {
    try (socket) {
      DataInputStream in = new DataInputStream(socket.getInputStream());
      while (true) {
        // vpcd writes the length and the body apart, and a delayed ACK between them costs 40 ms.
        socket.setOption(ExtendedSocketOptions.TCP_QUICKACK, true);
        byte[] body = in.readNBytes(in.readUnsignedShort());
        if (body.length == 1 && body[0] != GET_ATR) {
          reset.run();
          continue;
        }
        byte[] answer = body.length == 1 ? ATR : card.transmit(body);
        ByteBuffer frame = ByteBuffer.allocate(2 + answer.length);
        socket.getOutputStream().write(frame.putShort((short) answer.length).put(answer).array());
      }
    } catch (IOException e) {
      System.err.println("The card has left: " + e);
    }
  }
}
