package eid.pace.benchmarks.paper;

import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.RandomSource;
import eid.pace.peers.Credential;
import eid.pace.peers.Domain;
import eid.pace.peers.Mapping;
import eid.pace.peers.ReferenceCard;
import eid.pace.peers.Suite;
import eid.pace.peers.Symmetric;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * One handshake on the paper's suite. Every terminal that draws the same keys sends the same
 * commands, so a recording can stand in for the card, and costs the measured JVM nothing.
 */
record Recording(long seed, List<byte[]> commands, List<byte[]> responses) implements Serializable {
  static final String CAN = "123456";

  static List<Recording> several(int count) throws IOException {
    return several(count, 2);
  }

  static List<Recording> several(int count, int paceVersion) throws IOException {
    List<Recording> recordings = new ArrayList<>();
    for (int seed = 0; seed < count; seed++) {
      recordings.add(record(seed, paceVersion));
    }
    return recordings;
  }

  private static Recording record(long seed, int paceVersion) throws IOException {
    ReferenceCard card =
        ReferenceCard.offering(
                new Suite(
                    Mapping.GM, Domain.BRAINPOOL_P256R1, Symmetric.AES128, paceVersion, false))
            .password(new Credential(Credential.CAN.reference(), CAN))
            .seed(~seed)
            .build();
    Recording recording = new Recording(seed, new ArrayList<>(), new ArrayList<>());
    new PaceTerminal(recording.keys())
        .establish(
            command -> {
              byte[] response = card.transmit(command);
              recording.commands.add(command.clone());
              recording.responses.add(response.clone());
              return response;
            },
            Password.can(CAN))
        .close();
    return recording;
  }

  /** The source from which the recorded terminal drew its keys, at its start. */
  RandomSource keys() {
    return new Random(seed)::nextBytes;
  }
}
