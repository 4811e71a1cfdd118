package eid.pace.desktop.internal;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Loads FlexiProvider from a jar, and defines the package of one of our adapters beside it. The
 * adapter then links to that jar, and calls it without reflection.
 */
public final class FlexiProviderLoader extends URLClassLoader {
  private static final String LIBRARY_PREFIX = "de.flexiprovider.";
  private static final String LANDMARK =
      "de/flexiprovider/common/math/ellipticcurves/PointGFP.class";

  private final String adapterPrefix;

  private FlexiProviderLoader(Path jar, String adapter) throws IOException {
    super(new URL[] {jar.toUri().toURL()}, FlexiProviderLoader.class.getClassLoader());
    adapterPrefix = adapter.substring(0, adapter.lastIndexOf('.') + 1);
  }

  /**
   * A new instance of the adapter, which has passed the self-test.
   *
   * @param type an interface of the adapter from another package
   * @throws IOException if the jar is missing or wrong
   */
  public static <T> T load(Path jar, String adapter, Class<T> type, Predicate<T> selfTest)
      throws IOException {
    checkIsFlexiProvider(jar);
    FlexiProviderLoader loader = new FlexiProviderLoader(jar, adapter);
    Throwable cause = null;
    try {
      T instance = loader.loadClass(adapter).asSubclass(type).getConstructor().newInstance();
      if (selfTest.test(instance)) {
        return instance;
      }
    } catch (ReflectiveOperationException | LinkageError | RuntimeException e) {
      cause = e;
    }
    loader.close();
    throw new IOException(
        jar
            + " is damaged, or not version 1.7p7 of FlexiProvider: "
            + (cause == null ? "it computes wrong results" : cause.toString()),
        cause);
  }

  private static void checkIsFlexiProvider(Path jar) throws IOException {
    if (jar == null) {
      throw new IllegalArgumentException("The path of FlexiProvider's jar is null");
    }
    if (!Files.isRegularFile(jar)) {
      throw new IOException("FlexiProvider's jar is missing: there is no file " + jar);
    }
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      if (zip.getEntry(LANDMARK) == null) {
        throw new IOException(jar + " is not FlexiProvider: it has no " + LANDMARK);
      }
    } catch (ZipException e) {
      throw new IOException(jar + " is not a jar", e);
    }
  }

  /** The named jar wins over a FlexiProvider on the class path. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    boolean isAdapter = name.startsWith(adapterPrefix);
    if (!isAdapter && !name.startsWith(LIBRARY_PREFIX)) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      return isAdapter ? defineAdapter(name) : findClass(name);
    }
  }

  private Class<?> defineAdapter(String name) throws ClassNotFoundException {
    try (InputStream in = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = in.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
