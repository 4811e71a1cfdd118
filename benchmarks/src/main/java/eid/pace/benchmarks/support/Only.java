package eid.pace.benchmarks.support;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The option that picks rows by the start of their names, as a picocli {@code @Mixin}. */
public final class Only {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--only",
      paramLabel = "NAME",
      split = ",",
      arity = "1..*",
      description = "Only the rows whose names begin with one of these.")
  List<String> prefixes = new ArrayList<>();

  /** Whether the user wants the row of this name. */
  public boolean includes(String name) {
    return prefixes.isEmpty() || prefixes.stream().anyMatch(prefix -> begins(name, prefix));
  }

  /** Refuses a prefix that fits none of the names, and shows the choices in the message. */
  public void check(Collection<String> names, Collection<String> choices) {
    for (String prefix : prefixes) {
      if (names.stream().noneMatch(name -> begins(name, prefix))) {
        throw new ParameterException(
            command.commandLine(), "No name begins with " + prefix + ". There are " + choices);
      }
    }
  }

  private static boolean begins(String name, String prefix) {
    String wanted = prefix.strip();
    return name.regionMatches(true, 0, wanted, 0, wanted.length());
  }
}
