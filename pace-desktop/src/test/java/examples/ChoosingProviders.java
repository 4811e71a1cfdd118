package examples;

import eid.pace.Algorithms;
import eid.pace.Equations;
import eid.pace.PaceTerminal;
import eid.pace.desktop.provider.BouncyCastleGroups;
import eid.pace.desktop.provider.JcaSymmetric;
import eid.pace.strategy.Interleaving;
import eid.pace.strategy.LimLee;
import eid.pace.strategy.WindowNaf;
import java.security.SecureRandom;

/** Variant alpha on Bouncy Castle: variable time, so for comparisons only. */
public final class ChoosingProviders {
  public static PaceTerminal terminal() {
    return new PaceTerminal(
        new SecureRandom()::nextBytes,
        Algorithms.defaults()
            .withGroupProvider(new BouncyCastleGroups())
            .withSymmetricProvider(new JcaSymmetric())
            .withEquations(Equations.alpha())
            .withFixedBase(new LimLee(5, 2))
            .withVariableBase(new WindowNaf(5))
            .withSum(new Interleaving(5, 5)));
  }
}
