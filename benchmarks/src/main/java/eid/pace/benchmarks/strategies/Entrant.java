package eid.pace.benchmarks.strategies;

import eid.pace.benchmarks.user.UserClass;
import eid.pace.provider.Group;
import eid.pace.provider.GroupProvider;
import eid.pace.strategy.FixedBaseStrategy;
import eid.pace.strategy.VariableBaseStrategy;
import java.util.ArrayList;
import java.util.List;

/**
 * One strategy on one provider. Each is a {@link UserClass#reference}, or else the name of one of
 * our strategies, and {@link #BUILT_IN}.
 */
record Entrant(Kind kind, String strategy, String provider) {
  static final String BUILT_IN = "built-in";

  /** The user's strategies, each as a family of one. */
  static List<Family> familiesOf(List<UserClass> classes) {
    return classes.stream()
        .filter(type -> !type.is(GroupProvider.class))
        .map(type -> new Family(kindOf(type), type.name(), List.of(type.reference())))
        .toList();
  }

  /** Ours, and then the user's. */
  static List<String> providers(List<UserClass> classes) {
    List<String> providers = new ArrayList<>(List.of(BUILT_IN));
    classes.stream()
        .filter(type -> type.is(GroupProvider.class))
        .forEach(type -> providers.add(type.reference()));
    return providers;
  }

  /** What a row is called that has this name on our provider. */
  static String label(String name, String provider) {
    return provider.equals(BUILT_IN) ? name : name + "/" + UserClass.parse(provider).name();
  }

  static Group group(String provider) {
    return provider.equals(BUILT_IN)
        ? Workload.builtInGroup()
        : UserClass.parse(provider).create(GroupProvider.class).newGroup(Workload.CURVE);
  }

  String label() {
    return label(
        UserClass.isReference(strategy) ? UserClass.parse(strategy).name() : strategy, provider);
  }

  /** The names by which {@code --only} can pick this row. */
  List<String> names() {
    return provider.equals(BUILT_IN)
        ? List.of(label())
        : List.of(label(), UserClass.parse(provider).name());
  }

  private static Kind kindOf(UserClass type) {
    if (type.is(VariableBaseStrategy.class)) {
      return Kind.VARIABLE_BASE;
    }
    return type.is(FixedBaseStrategy.class) ? Kind.FIXED_BASE : Kind.SUM;
  }
}
