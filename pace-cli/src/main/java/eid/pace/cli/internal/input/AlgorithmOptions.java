package eid.pace.cli.internal.input;

import eid.pace.Algorithms;
import eid.pace.Equations;
import eid.pace.PaceTerminal;
import eid.pace.cli.internal.Names;
import eid.pace.desktop.BackgroundRandom;
import eid.pace.desktop.internal.StrategyNames;
import eid.pace.desktop.provider.BouncyCastleGroups;
import eid.pace.desktop.provider.BouncyCastleSymmetric;
import eid.pace.desktop.provider.FlexiProviderGroups;
import eid.pace.desktop.provider.JcaSymmetric;
import eid.pace.provider.GroupProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The choice of providers, equations and strategies, as a {@code @Mixin}. */
public final class AlgorithmOptions {
  private static final String JAR_OPTION = "--flexiprovider-jar";

  /** How the name of every constant-time strategy begins. */
  private static final String CONSTANT_TIME = "constant-time-";

  /** The values of {@code --provider}. */
  public enum Provider {
    BUILT_IN,
    BOUNCY_CASTLE,
    FLEXIPROVIDER
  }

  /** The values of {@code --symmetric}. */
  public enum Symmetric {
    BUILT_IN,
    JCA,
    BOUNCY_CASTLE
  }

  /** The values of {@code --equations}. */
  public enum Variant {
    TEXTBOOK,
    ALPHA,
    BETA,
    GAMMA,
    DELTA
  }

  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Option(
      names = "--provider",
      order = 101,
      paramLabel = "NAME",
      converter = ProviderNames.class,
      completionCandidates = ProviderNames.class,
      description = "The group arithmetic: ${COMPLETION-CANDIDATES}. Default: built-in.")
  private Provider provider = Provider.BUILT_IN;

  @Option(
      names = JAR_OPTION,
      order = 102,
      paramLabel = "JAR",
      description = "FlexiProvider 1.7p7. Default: the environment's FLEXIPROVIDER_JAR.")
  private Path flexiProviderJar;

  @Option(
      names = "--symmetric",
      order = 103,
      paramLabel = "NAME",
      converter = SymmetricNames.class,
      completionCandidates = SymmetricNames.class,
      description = "The ciphers and hashes: ${COMPLETION-CANDIDATES}. Default: built-in.")
  private Symmetric symmetric = Symmetric.BUILT_IN;

  @Option(
      names = "--equations",
      order = 104,
      paramLabel = "NAME",
      converter = VariantNames.class,
      completionCandidates = VariantNames.class,
      description = "The generic mapping: ${COMPLETION-CANDIDATES}. Default: gamma.")
  private Variant equations;

  @Option(
      names = "--fixed-base",
      order = 105,
      paramLabel = "NAME",
      completionCandidates = FixedBaseNames.class,
      description = "The strategy for the generator, such as ${COMPLETION-CANDIDATES}.")
  private String fixedBase;

  @Option(
      names = "--variable-base",
      order = 106,
      paramLabel = "NAME",
      completionCandidates = VariableBaseNames.class,
      description = "The strategy for other points, such as ${COMPLETION-CANDIDATES}.")
  private String variableBase;

  @Option(
      names = "--sum",
      order = 107,
      paramLabel = "NAME",
      completionCandidates = SumNames.class,
      description = "The strategy for sums of products, such as ${COMPLETION-CANDIDATES}.")
  private String sum;

  /**
   * The choice. Warns on standard error if it runs in variable time, so call it once.
   *
   * @throws ParameterException if the options are wrong
   * @throws IOException if FlexiProvider's jar is
   */
  public Algorithms algorithms() throws IOException {
    Algorithms chosen = withSymmetric(withProvider(withStrategies(Algorithms.defaults())));
    warnOfVariableTime();
    return equations == null ? chosen : chosen.withEquations(arrangement());
  }

  /** A terminal with {@link #algorithms}. */
  public PaceTerminal terminal() throws IOException {
    return new PaceTerminal(new BackgroundRandom(), algorithms());
  }

  private Algorithms withProvider(Algorithms base) throws IOException {
    if (provider != Provider.FLEXIPROVIDER
        && spec.commandLine().getParseResult().hasMatchedOption(JAR_OPTION)) {
      throw mistake(JAR_OPTION + " has no effect without --provider flexiprovider");
    }
    return switch (provider) {
      case BUILT_IN -> base;
      case BOUNCY_CASTLE -> base.withGroupProvider(new BouncyCastleGroups());
      case FLEXIPROVIDER -> base.withGroupProvider(flexiProvider());
    };
  }

  private GroupProvider flexiProvider() throws IOException {
    Path jar =
        flexiProviderJar != null
            ? flexiProviderJar
            : Path.of(System.getenv().getOrDefault("FLEXIPROVIDER_JAR", ""));
    if (jar.toString().isEmpty()) {
      throw mistake(
          "FlexiProvider is not included. Name its jar with "
              + JAR_OPTION
              + " or FLEXIPROVIDER_JAR; docs/providers.md says where to get it.");
    }
    return FlexiProviderGroups.fromJar(jar);
  }

  private Algorithms withSymmetric(Algorithms base) {
    return switch (symmetric) {
      case BUILT_IN -> base;
      case JCA -> base.withSymmetricProvider(new JcaSymmetric());
      case BOUNCY_CASTLE -> base.withSymmetricProvider(new BouncyCastleSymmetric());
    };
  }

  private Algorithms withStrategies(Algorithms base) {
    Algorithms chosen = base;
    if (fixedBase != null) {
      chosen = chosen.withFixedBase(strategy(StrategyNames::fixedBase, fixedBase));
    }
    if (variableBase != null) {
      chosen = chosen.withVariableBase(strategy(StrategyNames::variableBase, variableBase));
    }
    return sum == null ? chosen : chosen.withSum(strategy(StrategyNames::sum, sum));
  }

  private <T> T strategy(Function<String, T> lookUp, String name) {
    try {
      return lookUp.apply(name);
    } catch (IllegalArgumentException e) {
      throw mistake(e.getMessage());
    }
  }

  private Equations arrangement() {
    return switch (equations) {
      case TEXTBOOK -> Equations.textbook();
      case ALPHA -> Equations.alpha();
      case BETA -> Equations.beta();
      case GAMMA -> Equations.gamma();
      case DELTA -> Equations.delta();
    };
  }

  private void warnOfVariableTime() {
    List<String> culprits = new ArrayList<>();
    if (provider != Provider.BUILT_IN) {
      culprits.add("--provider");
    }
    if (symmetric != Symmetric.BUILT_IN) {
      culprits.add("--symmetric");
    }
    for (String name : new String[] {fixedBase, variableBase, sum}) {
      if (name != null && !name.startsWith(CONSTANT_TIME)) {
        culprits.add(name);
      }
    }
    if (!culprits.isEmpty()) {
      spec.commandLine()
          .getErr()
          .printf(
              "pace: warning: this choice runs in variable time (%s), which can give a password"
                  + " away. Use it for comparisons only.%n",
              String.join(", ", culprits))
          .flush();
    }
  }

  private ParameterException mistake(String message) {
    return new ParameterException(spec.commandLine(), message);
  }

  static final class ProviderNames extends Names<Provider> {
    ProviderNames() {
      super(Provider.values());
    }
  }

  static final class SymmetricNames extends Names<Symmetric> {
    SymmetricNames() {
      super(Symmetric.values());
    }
  }

  static final class VariantNames extends Names<Variant> {
    VariantNames() {
      super(Variant.values());
    }
  }

  static final class FixedBaseNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return StrategyNames.fixedBaseNames().iterator();
    }
  }

  static final class VariableBaseNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return StrategyNames.variableBaseNames().iterator();
    }
  }

  static final class SumNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return StrategyNames.sumNames().iterator();
    }
  }
}
