package eid.pace.cli.internal;

import eid.pace.sim.Forgery;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** An enum on the command line: lower case with hyphens, though any case and _ are understood. */
public abstract class Names<E extends Enum<E>> implements ITypeConverter<E>, Iterable<String> {
  private final List<E> values;

  protected Names(E[] values) {
    this.values = Arrays.asList(values);
  }

  @Override
  public E convert(String name) {
    return values.stream()
        .filter(value -> spelled(value.toString()).equals(spelled(name)))
        .findFirst()
        .orElseThrow(
            () ->
                new TypeConversionException(
                    "'" + name + "' is none of " + String.join(", ", this)));
  }

  @Override
  public Iterator<String> iterator() {
    return values.stream().map(value -> spelled(value.toString())).iterator();
  }

  public static String spelled(String name) {
    return name.toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The simulator's profiles. */
  public static final class Profiles extends Names<Profile> {
    Profiles() {
      super(Profile.values());
    }
  }

  /** The simulator's forgeries. */
  public static final class Forgeries extends Names<Forgery> {
    Forgeries() {
      super(Forgery.values());
    }
  }

  /** The simulator's quirks. */
  public static final class Quirks extends Names<Quirk> {
    Quirks() {
      super(Quirk.values());
    }
  }
}
