package eid.pace.javame;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.StreamConnection;

/** A card behind a socket, in vpcd's framing: a two-byte big-endian length, then the APDU. */
final class SocketLink implements CardLink {
  private static final int MAX_FRAME_LENGTH = 0xFFFF;

  private final String address;
  private StreamConnection connection;
  private DataInputStream in;
  private OutputStream out;
  private boolean closed;

  SocketLink(String address) {
    this.address = address;
  }

  /** HOST:PORT. Without a host, MIDP would open a listening socket. */
  static boolean isAddress(String address) {
    int colon = address.lastIndexOf(':');
    try {
      int port = Integer.parseInt(address.substring(colon + 1));
      return colon > 0 && port > 0 && port <= 0xFFFF;
    } catch (NumberFormatException e) {
      return false;
    }
  }

  public void connect() throws IOException {
    StreamConnection opened;
    try {
      opened = (StreamConnection) Connector.open("socket://" + address);
    } catch (IOException e) {
      throw new IOException("nothing answers at " + address);
    } catch (IllegalArgumentException e) {
      throw new IOException(address + " is no address");
    } catch (SecurityException e) {
      throw new IOException("the app is not allowed to use the network");
    }
    synchronized (this) {
      if (!closed) {
        connection = opened;
        in = opened.openDataInputStream();
        out = opened.openOutputStream();
        return;
      }
    }
    Connections.closeQuietly(opened);
    throw new IOException("the link was closed");
  }

  public int maxCommandLength() {
    return MAX_FRAME_LENGTH;
  }

  public int maxResponseLength() {
    return MAX_FRAME_LENGTH;
  }

  public byte[] transmit(byte[] command) throws IOException {
    // One write: a length sent by itself would wait for a delayed acknowledgement.
    byte[] frame = new byte[2 + command.length];
    frame[0] = (byte) (command.length >> 8);
    frame[1] = (byte) command.length;
    System.arraycopy(command, 0, frame, 2, command.length);
    out.write(frame);
    out.flush();
    byte[] response = new byte[in.readUnsignedShort()];
    in.readFully(response);
    return response;
  }

  /** In MIDP a socket stays open until its streams are closed too. */
  public synchronized void close() {
    closed = true;
    Connections.closeQuietly(connection);
    try {
      try {
        if (in != null) {
          in.close();
        }
      } finally {
        if (out != null) {
          out.close();
        }
      }
    } catch (IOException expected) {
      // The other end has gone already.
    }
  }
}
