package eid.pace;

import eid.pace.internal.agreement.GroupContext;
import eid.pace.internal.agreement.KeyAgreement;
import eid.pace.internal.agreement.Multiplier;
import eid.pace.internal.util.SmallCache;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.GroupProvider;
import eid.pace.provider.SymmetricProvider;
import eid.pace.provider.builtin.BuiltInGroups;
import eid.pace.provider.builtin.BuiltInSymmetric;
import eid.pace.strategy.ConstantTimeComb;
import eid.pace.strategy.ConstantTimeInterleaving;
import eid.pace.strategy.ConstantTimeWindow;
import eid.pace.strategy.FixedBaseStrategy;
import eid.pace.strategy.Precomputation;
import eid.pace.strategy.SumStrategy;
import eid.pace.strategy.VariableBaseStrategy;

/**
 * An immutable, thread-safe choice of providers, multiplication strategies and equations. Every
 * choice sends the same bytes to the card; they differ in speed, and in what their timing reveals.
 *
 * <p>The generator's tables are kept here. A copy shares them unless it is given a group provider.
 * Each {@code with} method throws {@link IllegalArgumentException} for null.
 */
public final class Algorithms {
  private static final int WINDOW = 5;
  private static final ConstantTimeComb COMB =
      new ConstantTimeComb(6, 4, new ConstantTimeComb(5, 1));
  private static final Algorithms DEFAULTS =
      new Algorithms(
          new BuiltInGroups(),
          new SmallCache(),
          new BuiltInSymmetric(),
          COMB,
          new ConstantTimeWindow(WINDOW),
          new ConstantTimeInterleaving(COMB, WINDOW),
          Equations.gamma());

  private final GroupProvider groups;
  private final SmallCache contexts;
  private final SymmetricProvider symmetric;
  private final FixedBaseStrategy fixedBase;
  private final VariableBaseStrategy variableBase;
  private final SumStrategy sum;
  private final Equations equations;

  private Algorithms(
      GroupProvider groups,
      SmallCache contexts,
      SymmetricProvider symmetric,
      FixedBaseStrategy fixedBase,
      VariableBaseStrategy variableBase,
      SumStrategy sum,
      Equations equations) {
    require(groups, "group provider");
    require(symmetric, "symmetric provider");
    require(fixedBase, "fixed-base strategy");
    require(variableBase, "variable-base strategy");
    require(sum, "sum strategy");
    require(equations, "choice of equations");
    this.groups = groups;
    this.contexts = contexts;
    this.symmetric = symmetric;
    this.fixedBase = fixedBase;
    this.variableBase = variableBase;
    this.sum = sum;
    this.equations = equations;
  }

  /** The built-in providers, the constant-time strategies and {@link Equations#gamma}. */
  public static Algorithms defaults() {
    return DEFAULTS;
  }

  /** A copy with this group arithmetic, and no tables yet. */
  public Algorithms withGroupProvider(GroupProvider provider) {
    return new Algorithms(
        provider, new SmallCache(), symmetric, fixedBase, variableBase, sum, equations);
  }

  /** A copy with these ciphers and hashes. */
  public Algorithms withSymmetricProvider(SymmetricProvider provider) {
    return new Algorithms(groups, contexts, provider, fixedBase, variableBase, sum, equations);
  }

  /** A copy that multiplies the generator this way. */
  public Algorithms withFixedBase(FixedBaseStrategy strategy) {
    return new Algorithms(groups, contexts, symmetric, strategy, variableBase, sum, equations);
  }

  /** A copy that multiplies every other element this way. */
  public Algorithms withVariableBase(VariableBaseStrategy strategy) {
    return new Algorithms(groups, contexts, symmetric, fixedBase, strategy, sum, equations);
  }

  /** A copy that evaluates the sums of alpha, beta and gamma this way. */
  public Algorithms withSum(SumStrategy strategy) {
    return new Algorithms(
        groups, contexts, symmetric, fixedBase, variableBase, strategy, equations);
  }

  /** A copy with this arrangement of the generic mapping. */
  public Algorithms withEquations(Equations arrangement) {
    return new Algorithms(groups, contexts, symmetric, fixedBase, variableBase, sum, arrangement);
  }

  SymmetricProvider symmetric() {
    return symmetric;
  }

  /** Takes over x (null for Integrated Mapping) and SK. */
  KeyAgreement newKeyAgreement(DomainParameters parameters, byte[] x, byte[] sk) {
    return new KeyAgreement(newMultiplier(parameters), equations.equation, x, sk);
  }

  Multiplier newMultiplier(DomainParameters parameters) {
    return new Multiplier(context(parameters), fixedBase, variableBase, sum);
  }

  /** The default's sum cannot start before the card's key arrives, but half of delta can. */
  Algorithms forOverlap() {
    return equations == DEFAULTS.equations ? withEquations(Equations.delta()) : this;
  }

  /** The tables that the strategies want, each once. */
  Precomputation[] precomputations() {
    Precomputation first = fixedBase.precomputation();
    Precomputation second = sum.precomputation();
    if (first != null && second != null && !first.name().equals(second.name())) {
      return new Precomputation[] {first, second};
    }
    Precomputation only = first != null ? first : second;
    return only == null ? new Precomputation[0] : new Precomputation[] {only};
  }

  GroupContext context(DomainParameters parameters) {
    Object context = contexts.get(parameters);
    if (context == null) {
      context = contexts.putIfAbsent(parameters, new GroupContext(groups, parameters));
    }
    return (GroupContext) context;
  }

  private static void require(Object choice, String what) {
    if (choice == null) {
      throw new IllegalArgumentException("The " + what + " is null");
    }
  }
}
