package eid.pace.benchmarks.user;

import java.io.Serializable;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A strategy or provider in a user's jar, in a form that another JVM can load again. */
public record UserClass(String className, String jar) implements Serializable {
  private static final char SEPARATOR = '@';
  private static final Map<String, ClassLoader> LOADERS = new ConcurrentHashMap<>();

  /** Tells the result of {@link #reference} from the name of one of our strategies. */
  public static boolean isReference(String text) {
    return text.indexOf(SEPARATOR) >= 0;
  }

  /** Undoes {@link #reference}. */
  public static UserClass parse(String reference) {
    int end = reference.indexOf(SEPARATOR);
    return new UserClass(reference.substring(0, end), reference.substring(end + 1));
  }

  /** The class and its jar in one string, such as JMH passes on. */
  public String reference() {
    return className + SEPARATOR + jar;
  }

  /** What the tables call it: the class's name without its package. */
  public String name() {
    return className.substring(className.lastIndexOf('.') + 1);
  }

  /** Whether the class extends or implements this type. */
  public boolean is(Class<?> type) {
    return type.isAssignableFrom(load());
  }

  /** Runs the constructor without arguments. */
  public <T> T create(Class<T> type) {
    try {
      return load().asSubclass(type).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new IllegalArgumentException("its constructor failed: " + cause, e);
    }
  }

  Class<?> load() {
    try {
      return Class.forName(className, false, LOADERS.computeIfAbsent(jar, UserClass::loader));
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException(jar + " no longer holds " + className, e);
    }
  }

  private static ClassLoader loader(String jar) {
    try {
      URL[] path = {Path.of(jar).toUri().toURL()};
      return new URLClassLoader(path, UserClass.class.getClassLoader());
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
