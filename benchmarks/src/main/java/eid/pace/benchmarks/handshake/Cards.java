package eid.pace.benchmarks.handshake;

import eid.pace.peers.Credential;
import eid.pace.peers.Domain;
import eid.pace.peers.Mapping;
import eid.pace.peers.ReferenceCard;
import eid.pace.peers.Suite;
import eid.pace.peers.Symmetric;
import java.math.BigInteger;
import java.util.Random;

/** New cards for one group, with Generic Mapping and AES-128. */
final class Cards {
  /** The terminal sees only the public keys, so short private ones save the card's time alone. */
  private static final int KEY_BITS = 24;

  private final Suite suite;
  private final Random random = new Random(1);

  Cards(Domain domain) {
    suite = Suite.of(Mapping.GM, domain, Symmetric.AES128);
  }

  ReferenceCard next() {
    ReferenceCard.Builder card =
        ReferenceCard.offering(suite)
            .password(new Credential(Credential.CAN.reference(), Terminal.CAN))
            .seed(random.nextLong())
            .mappingKey(shortKey())
            .ephemeralKey(shortKey());
    // OpenPACE drops a leading zero of a DH secret, and would fail about one run in 150.
    return (suite.domain().isCurve() ? card : card.noZeroInSharedSecret()).build();
  }

  private BigInteger shortKey() {
    return new BigInteger(KEY_BITS, random).setBit(KEY_BITS);
  }
}
