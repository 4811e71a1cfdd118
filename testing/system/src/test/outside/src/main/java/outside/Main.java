package outside;

import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.desktop.PcscTransport;
import eid.pace.desktop.TcpTransport;
import eid.pace.sim.CardServer;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;

/** Prints the terminal's module and the simulated passport's DG1. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws IOException {
    // Fails if javax.smartcardio is out of reach, and touches no reader.
    PcscTransport.class.getMethods();
    try (CardServer server = CardServer.listen(SimulatedCard.create(), 0);
        TcpTransport card = TcpTransport.connect("127.0.0.1", server.port())) {
      PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
      SecureChannel channel = terminal.establish(card, Password.can("123456"));
      channel.selectApplication(new byte[] {(byte) 0xA0, 0, 0, 2, 0x47, 0x10, 1});
      System.out.println(PaceTerminal.class.getModule());
      System.out.println(new String(channel.readFile(0x0101), StandardCharsets.US_ASCII));
      channel.close();
    }
  }
}
