package eid.pace.benchmarks.handshake;

import eid.pace.peers.Domain;
import eid.pace.peers.ReferenceCard;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * A handshake under JMH. The card takes no time, because its responses are recorded, and they fit,
 * because the terminal draws the same keys again.
 */
@State(Scope.Thread)
public class ReplayedHandshake {
  /** Enough different keys that the processor cannot learn a variable-time peer's branches. */
  private static final int RECORDINGS = 64;

  @Param({"OURS", "JMRTD", "BC"})
  public Contender contender;

  @Param("BRAINPOOL_P256R1")
  public Domain domain;

  /** Commands and responses, alternating, of all recordings. */
  private final List<byte[]> tape = new ArrayList<>();

  private SeededRandom random;
  private Terminal terminal;
  private ReferenceCard liveCard;
  private int position;

  /** Records the cards. */
  @Setup
  public void record() throws IOException {
    random = SeededRandom.install();
    terminal = Terminal.create(contender, this::transmit);
    Cards cards = new Cards(domain);
    // The first run builds tables, for which Bouncy Castle draws blinding factors.
    recordOne(cards.next());
    tape.clear();
    position = 0;
    for (int i = 0; i < RECORDINGS; i++) {
      recordOne(cards.next());
    }
    liveCard = null;
  }

  private void recordOne(ReferenceCard card) throws IOException {
    liveCard = card;
    random.restart(position);
    terminal.handshake();
    if (card.completedHandshakes() != 1) {
      throw new IOException(contender + " did not complete the handshake");
    }
  }

  /** Throws unless the terminal repeats a recorded run and accepts the card's token. */
  @Benchmark
  public void handshake() throws IOException {
    position %= tape.size();
    random.restart(position);
    terminal.handshake();
  }

  private byte[] transmit(byte[] command) throws IOException {
    if (liveCard != null) {
      tape.add(command.clone());
      tape.add(liveCard.transmit(command));
    } else if (!Arrays.equals(command, tape.get(position))) {
      throw new IOException(contender + " strayed from the recording");
    }
    position += 2;
    // A live card draws blinding factors from the same source.
    random.restart(position);
    return tape.get(position - 1).clone();
  }
}
