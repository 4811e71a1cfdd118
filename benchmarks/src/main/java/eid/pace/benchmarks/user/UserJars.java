package eid.pace.benchmarks.user;

import eid.pace.provider.GroupProvider;
import eid.pace.strategy.FixedBaseStrategy;
import eid.pace.strategy.SumStrategy;
import eid.pace.strategy.VariableBaseStrategy;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipException;
import picocli.CommandLine.Option;

/** The option that adds a user's own strategies and providers, as a picocli {@code @Mixin}. */
public final class UserJars {
  private static final String SUFFIX = ".class";
  private static final List<Class<?>> TYPES =
      List.of(
          VariableBaseStrategy.class,
          FixedBaseStrategy.class,
          SumStrategy.class,
          GroupProvider.class);

  @Option(
      names = "--jar",
      paramLabel = "JAR",
      description =
          "Also run this jar's strategies and group providers: each public class with a public"
              + " constructor without arguments. May be repeated.")
  List<Path> jars = new ArrayList<>();

  /**
   * The classes of all jars, each checked against the reference.
   *
   * @throws IOException if a jar has none, or one of them computes wrongly
   */
  public List<UserClass> loadChecked() throws IOException {
    List<UserClass> all = new ArrayList<>();
    for (Path jar : jars) {
      for (UserClass found : classesOf(jar)) {
        if (all.stream().anyMatch(other -> other.name().equals(found.name()))) {
          throw new IOException("two classes are named " + found.name() + ": rename one");
        }
        ReferenceCheck.run(found);
        all.add(found);
      }
    }
    return all;
  }

  private static List<UserClass> classesOf(Path jar) throws IOException {
    if (!Files.isRegularFile(jar)) {
      throw new IOException(jar + " is not a file");
    }
    List<UserClass> found = new ArrayList<>();
    String unloadable = "";
    for (String name : classNames(jar)) {
      UserClass candidate = new UserClass(name, jar.toAbsolutePath().toString());
      try {
        if (isRunnable(candidate.load())) {
          found.add(candidate);
        }
      } catch (LinkageError e) {
        // A jar may bundle libraries with optional parts, so this alone is no error.
        unloadable = ". " + name + " does not load: " + e;
      }
    }
    if (found.isEmpty()) {
      throw new IOException(
          jar
              + " has no public strategy or GroupProvider with a public constructor without"
              + " arguments"
              + unloadable);
    }
    return found;
  }

  private static List<String> classNames(Path jar) throws IOException {
    try (JarFile file = new JarFile(jar.toFile())) {
      return file.stream()
          .map(JarEntry::getName)
          .filter(name -> name.endsWith(SUFFIX) && !name.contains("-"))
          .map(name -> name.substring(0, name.length() - SUFFIX.length()).replace('/', '.'))
          .sorted()
          .toList();
    } catch (ZipException e) {
      throw new IOException(jar + " is not a jar: " + e.getMessage(), e);
    }
  }

  /** Our own classes, which a jar may bundle, come from our loader and do not count. */
  private static boolean isRunnable(Class<?> type) {
    return type.getClassLoader() != UserJars.class.getClassLoader()
        && TYPES.stream().anyMatch(known -> known.isAssignableFrom(type))
        && Modifier.isPublic(type.getModifiers())
        && !Modifier.isAbstract(type.getModifiers())
        && Arrays.stream(type.getConstructors()).anyMatch(c -> c.getParameterCount() == 0);
  }
}
