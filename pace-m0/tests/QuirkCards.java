import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.sim.CardServer;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.Scanner;

/**
 * Serves simulated cards to test_quirks.py, from one JVM. It prints the names of the quirks. Then,
 * for each line "PROFILE DG2_LENGTH QUIRK...", it serves a new card and prints its port, whether
 * the Java core reads such a card with the CAN, and its DG1 and DG2.
 */
final class QuirkCards {
  private static final int DG1 = 0x0101;
  private static final int DG2 = 0x0102;
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private QuirkCards() {}

  public static void main(String[] arguments) throws IOException {
    System.out.println(String.join(" ", Arrays.stream(Quirk.values()).map(Quirk::name).toList()));
    Scanner requests = new Scanner(System.in, "US-ASCII");
    String[] request = requests.nextLine().split(" ");
    while (request.length > 1) {
      SimulatedCard card = card(request);
      try (CardServer server = CardServer.listen(card, 0)) {
        String files = HEX.formatHex(card.file(DG1)) + " " + HEX.formatHex(card.file(DG2));
        System.out.println(server.port() + " " + javaReads(card(request)) + " " + files);
        request = requests.nextLine().split(" ");
      }
    }
  }

  private static SimulatedCard card(String[] request) {
    byte[] dg2 = new byte[Integer.parseInt(request[1])];
    new Random(1).nextBytes(dg2);
    System.arraycopy(HEX.parseHex(String.format("7583%06X", dg2.length - 5)), 0, dg2, 0, 5);
    SimulatedCard.Builder card = SimulatedCard.builder(Profile.valueOf(request[0])).file(DG2, dg2);
    Arrays.stream(request, 2, request.length).map(Quirk::valueOf).forEach(card::quirk);
    return card.build();
  }

  private static boolean javaReads(SimulatedCard card) {
    try {
      SecureChannel channel =
          new PaceTerminal(new Random(1)::nextBytes)
              .establish(card::transceive, Password.can(card.can()));
      channel.selectApplication(HEX.parseHex("A0000002471001"));
      return Arrays.equals(card.file(DG2), channel.readFile(DG2));
    } catch (IOException refusal) {
      return false;
    }
  }
}
