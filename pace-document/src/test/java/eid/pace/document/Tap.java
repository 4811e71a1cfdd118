package eid.pace.document;

import eid.pace.CardTransport;
import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.Password;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestCsca;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** A simulated card on a reader, with a record of the commands and a hand on the answers. */
final class Tap implements CardTransport {
  static final TrustStore TRUST = trust();
  static final PaceOptions WITH_BAC = PaceOptions.defaults().withBacAllowed(true);

  /** A portrait of three short reads, for tests that read a card many times. */
  static final byte[] SMALL_JPEG = Lds.HEX.parseHex(Lds.jpeg(1, 1));

  /** Changes the answer to the command with this number, counted from 0. */
  interface Tamper {
    byte[] answer(int number, byte[] response) throws IOException;
  }

  final List<String> commands = new ArrayList<>();
  private final SimulatedCard card;
  private final Tamper tamper;

  Tap(SimulatedCard card) {
    this(card, (number, response) -> response);
  }

  Tap(SimulatedCard card, Tamper tamper) {
    this.card = card;
    this.tamper = tamper;
    card.reset();
  }

  /** The card leaves while it runs the command with this number. */
  static Tap lostAt(SimulatedCard card, int last) {
    return new Tap(
        card,
        (number, response) -> {
          if (number >= last) {
            throw new IOException("the tag was lost");
          }
          return response;
        });
  }

  static DocumentReader reader() {
    return new DocumentReader(TRUST).withOptions(WITH_BAC);
  }

  static SimulatedCard.Builder small(Profile profile, Quirk... quirks) {
    SimulatedCard.Builder builder = SimulatedCard.builder(profile).seed(1).portrait(SMALL_JPEG);
    List.of(quirks).forEach(builder::quirk);
    return builder;
  }

  static SimulatedCard card(Profile profile, Quirk... quirks) {
    SimulatedCard.Builder builder = SimulatedCard.builder(profile).seed(1);
    List.of(quirks).forEach(builder::quirk);
    return builder.build();
  }

  static String explain(Document document) {
    return document.verification().checks().toString();
  }

  Document read() throws PaceException {
    return read(reader());
  }

  Document read(DocumentReader reader) throws PaceException {
    return reader.read(this, Password.mrz(card.mrz()));
  }

  Document readWithPin(DocumentReader reader) throws PaceException {
    return reader.read(this, Password.pin(card.pin().toCharArray()));
  }

  /** How many commands start with this pattern of hex digits. */
  long count(String start) {
    return commands.stream().filter(command -> command.matches("(" + start + ").*")).count();
  }

  long handshakes() {
    return count("0022C1A4|00840000");
  }

  long chipAuthentications() {
    return count("0[0C]2241A[46]");
  }

  long extendedCommands() {
    return count(".{8}00.{4}");
  }

  @Override
  public byte[] transmit(byte[] command) throws IOException {
    commands.add(Lds.HEX.formatHex(command));
    return tamper.answer(commands.size() - 1, card.transceive(command));
  }

  private static TrustStore trust() {
    try {
      return TrustStore.builder()
          .add("csca", TestCsca.certificate())
          .add("crl", TestCsca.crl())
          .build();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
