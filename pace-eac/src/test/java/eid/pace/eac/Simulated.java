package eid.pace.eac;

import static eid.pace.eac.Fixtures.HEX;

import eid.pace.CardTransport;
import eid.pace.Password;
import eid.pace.document.TrustStore;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestCsca;
import eid.pace.sim.TestTerminal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A simulated card on a link that keeps the commands, and the terminals that go with it. */
final class Simulated implements CardTransport {
  static final TestTerminal SHOP = TestTerminal.forEid();

  final SimulatedCard card;
  final List<String> commands = new ArrayList<>();

  Simulated(SimulatedCard.Builder builder) {
    card = builder.build();
  }

  static TrustStore trust() throws IOException {
    return TrustStore.builder()
        .add("csca", TestCsca.certificate())
        .add("crl", TestCsca.crl())
        .build();
  }

  static TerminalCredentials bare(TestTerminal terminal) throws EacException {
    return TerminalCredentials.of(
        CertificateChain.of(Fixtures.parse(terminal.certificates().toArray(byte[][]::new))),
        TerminalSigners.fromPkcs8(terminal.privateKey()));
  }

  static EidReader reader(TestTerminal terminal) throws IOException {
    TerminalCredentials credentials =
        bare(terminal)
            .withDescription(CertificateDescription.parse(terminal.description()))
            .withSectorKey(terminal.sectorKey());
    return new EidReader(trust(), credentials).withTime(Fixtures.noonOf("2030-03-14"));
  }

  Password pin() {
    return Password.pin(card.pin().toCharArray());
  }

  EidResult read(EidReader reader, EidRequest request) throws IOException {
    return reader.read(this, pin(), request);
  }

  /** How many commands began so, in hex. */
  long count(String header) {
    return commands.stream().filter(command -> command.startsWith(header)).count();
  }

  /** How often PACE was begun, which is the most tries that can have been spent. */
  long handshakes() {
    return count("10860000027C00");
  }

  @Override
  public byte[] transmit(byte[] command) throws IOException {
    commands.add(HEX.formatHex(command));
    return card.transceive(command);
  }
}
