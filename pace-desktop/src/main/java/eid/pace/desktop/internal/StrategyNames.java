package eid.pace.desktop.internal;

import eid.pace.strategy.Binary;
import eid.pace.strategy.ConstantTimeComb;
import eid.pace.strategy.ConstantTimeInterleaving;
import eid.pace.strategy.ConstantTimeWindow;
import eid.pace.strategy.FixedBaseStrategy;
import eid.pace.strategy.FixedBinary;
import eid.pace.strategy.FixedWindow;
import eid.pace.strategy.FixedWindowNaf;
import eid.pace.strategy.InterleavedLimLee;
import eid.pace.strategy.Interleaving;
import eid.pace.strategy.JointSparseForm;
import eid.pace.strategy.LimLee;
import eid.pace.strategy.MultibaseChain;
import eid.pace.strategy.Naf;
import eid.pace.strategy.Simultaneous;
import eid.pace.strategy.SimultaneousSliding;
import eid.pace.strategy.SlidingWindowNaf;
import eid.pace.strategy.StoredInterleaving;
import eid.pace.strategy.SumStrategy;
import eid.pace.strategy.VariableBaseStrategy;
import eid.pace.strategy.WindowNaf;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The strategies by name, for command lines, benchmarks and tests. It is kept out of the core, so
 * that a shrinker can drop the strategies that an app does not use.
 *
 * <p>A name that fits no form, or whose numbers are out of range, is an {@link
 * IllegalArgumentException} that says what is allowed.
 */
public final class StrategyNames {
  private static final List<Form<VariableBaseStrategy>> VARIABLE_BASE =
      List.of(
          new Form<>("binary", n -> new Binary(), "binary"),
          new Form<>("naf", n -> new Naf(), "naf"),
          new Form<>("wnaf-W", n -> new WindowNaf(n[0]), "wnaf-5"),
          new Form<>("sliding-naf-W", n -> new SlidingWindowNaf(n[0]), "sliding-naf-5"),
          new Form<>("multibase-W", n -> new MultibaseChain(n[0]), "multibase-5"),
          new Form<>(
              "constant-time-window-W",
              n -> new ConstantTimeWindow(n[0]),
              "constant-time-window-5"));

  private static final List<Form<FixedBaseStrategy>> FIXED_BASE =
      List.of(
          new Form<>("fixed-binary", n -> new FixedBinary(), "fixed-binary"),
          new Form<>("fixed-window-W", n -> new FixedWindow(n[0]), "fixed-window-4"),
          new Form<>("fixed-window-naf-W", n -> new FixedWindowNaf(n[0]), "fixed-window-naf-5"),
          new Form<>(
              "lim-lee-W-V",
              n -> new LimLee(n[0], n[1]),
              "lim-lee-4-1",
              "lim-lee-4-2",
              "lim-lee-5-1",
              "lim-lee-5-2"),
          new Form<>(
              "constant-time-comb-W-V",
              n -> new ConstantTimeComb(n[0], n[1]),
              "constant-time-comb-6-4"));

  private static final List<Form<SumStrategy>> SUM =
      List.of(
          new Form<>("simultaneous-W", n -> new Simultaneous(n[0]), "simultaneous-2"),
          new Form<>(
              "simultaneous-sliding-W",
              n -> new SimultaneousSliding(n[0]),
              "simultaneous-sliding-2"),
          new Form<>("jsf", n -> new JointSparseForm(), "jsf"),
          new Form<>("interleaved-W", n -> new Interleaving(n[0], n[0]), "interleaved-5"),
          new Form<>("interleaved-WG-W", n -> new Interleaving(n[0], n[1])),
          // The name of a row of the operation counts, which differs in its scalars alone.
          new Form<>("interleaved-W-short", n -> new Interleaving(n[0], n[0])),
          new Form<>(
              "interleaved-stored-WG-W",
              n -> new StoredInterleaving(n[0], n[1]),
              "interleaved-stored-8-5"),
          new Form<>("illc-BITS-W", n -> new InterleavedLimLee(n[0], n[1]), "illc-128-5"),
          new Form<>(
              "constant-time-interleaved-WG-V-W",
              n -> new ConstantTimeInterleaving(new ConstantTimeComb(n[0], n[1]), n[2]),
              "constant-time-interleaved-6-4-5"));

  private StrategyNames() {}

  /** Returns the variable-base strategy with a name such as {@code wnaf-5}. */
  public static VariableBaseStrategy variableBase(String name) {
    return parse("variable-base", VARIABLE_BASE, name);
  }

  /** Returns the fixed-base strategy with a name such as {@code lim-lee-4-2}. */
  public static FixedBaseStrategy fixedBase(String name) {
    return parse("fixed-base", FIXED_BASE, name);
  }

  /** Returns the sum strategy with a name such as {@code interleaved-5}. */
  public static SumStrategy sum(String name) {
    return parse("sum", SUM, name);
  }

  /** Returns names that cover every variable-base strategy, with its usual parameters. */
  public static List<String> variableBaseNames() {
    return usualNames(VARIABLE_BASE);
  }

  /** Returns names that cover every fixed-base strategy, with its usual parameters. */
  public static List<String> fixedBaseNames() {
    return usualNames(FIXED_BASE);
  }

  /** Returns names that cover every sum strategy, with its usual parameters. */
  public static List<String> sumNames() {
    return usualNames(SUM);
  }

  private static <T> T parse(String kind, List<Form<T>> forms, String name) {
    for (Form<T> form : forms) {
      Matcher match = form.pattern.matcher(String.valueOf(name));
      if (match.matches()) {
        int[] numbers =
            IntStream.rangeClosed(1, match.groupCount())
                .map(i -> Integer.parseInt(match.group(i)))
                .toArray();
        try {
          return form.factory.apply(numbers);
        } catch (IllegalArgumentException e) {
          throw new IllegalArgumentException(name + ": " + e.getMessage(), e);
        }
      }
    }
    throw new IllegalArgumentException(
        String.format(
            "No %s strategy is named %s. The forms, with numbers for the capitals: %s",
            kind, name, forms.stream().map(form -> form.shape).collect(Collectors.joining(", "))));
  }

  private static <T> List<String> usualNames(List<Form<T>> forms) {
    return forms.stream()
        .flatMap(form -> form.usualNames.stream())
        .collect(Collectors.toUnmodifiableList());
  }

  private static final class Form<T> {
    final String shape;
    final Pattern pattern;
    final Function<int[], T> factory;
    final List<String> usualNames;

    Form(String shape, Function<int[], T> factory, String... usualNames) {
      this.shape = shape;
      this.pattern = Pattern.compile(shape.replaceAll("[A-Z]+", "([0-9]{1,9})"));
      this.factory = factory;
      this.usualNames = List.of(usualNames);
    }
  }
}
