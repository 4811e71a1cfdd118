package eid.pace.system;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * Runs each test method in a JVM of its own, inside new network, mount and PID namespaces.
 *
 * <p>vpcd listens on every interface, so it gets none but loopback. The machine's own pcscd and
 * readers are hidden. The JVM is process 1 there, so whatever it started ends when it does.
 */
public final class PrivatePcsc implements InvocationInterceptor {
  /** In memory, and gone with the namespace. */
  static final Path SCRATCH = Path.of("/run/scratch");

  private static final String PREPARE =
      """
      ip link set lo up
      mount -t tmpfs none /run
      mkdir /run/pcscd /run/scratch
      [ ! -d /dev/bus/usb ] || mount -t tmpfs none /dev/bus/usb
      unset PCSCLITE_CSOCK_NAME
      exec "$@"
      """;

  private static boolean inside;

  @Override
  public void interceptTestMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> test,
      ExtensionContext unused)
      throws Exception {
    invocation.skip();
    Program.Result probe = namespace().with("pcscd", "--version").probe();
    Project.require(
        probe.status() == 0, "It needs pcscd, ip and the right to make namespaces: " + probe.err());
    Project.require(Files.exists(Pcscd.DRIVER), "It needs vsmartcard-vpcd");
    Project.require(Files.exists(ScriptedReader.HEADERS), "It needs libpcsclite-dev");
    namespace()
        .with(Project.JAVA, "-cp", System.getProperty("java.class.path"))
        .with(projectProperties())
        .with("-Djava.io.tmpdir=" + SCRATCH, PrivatePcsc.class.getName())
        .with(test.getTargetClass().getName(), test.getExecutable().getName())
        .run()
        .output();
  }

  /** Runs one test method, named by its class and its name. */
  public static void main(String[] arguments) throws Exception {
    inside = ProcessHandle.current().pid() == 1;
    new Thread(PrivatePcsc::haltWithTheParent).start();
    int status = 1;
    try {
      Constructor<?> constructor = Class.forName(arguments[0]).getDeclaredConstructor();
      Method method = constructor.getDeclaringClass().getDeclaredMethod(arguments[1]);
      constructor.setAccessible(true);
      method.setAccessible(true);
      method.invoke(constructor.newInstance());
      status = 0;
    } catch (InvocationTargetException e) {
      e.getCause().printStackTrace();
    } catch (ReflectiveOperationException e) {
      e.printStackTrace();
    } finally {
      Runtime.getRuntime().halt(status);
    }
  }

  static void requireInside() {
    if (!inside) {
      throw new IllegalStateException("This test must be extended with PrivatePcsc");
    }
  }

  /** Standard input is a pipe from the parent, which closes even if that is killed. */
  private static void haltWithTheParent() {
    try {
      System.in.readAllBytes();
    } catch (IOException e) {
      e.printStackTrace();
    }
    Runtime.getRuntime().halt(1);
  }

  private static Object[] projectProperties() {
    return System.getProperties().stringPropertyNames().stream()
        .filter(name -> name.startsWith("project."))
        .map(name -> "-D" + name + "=" + System.getProperty(name))
        .toArray();
  }

  private static Program namespace() {
    Program unshare = Program.of("unshare", "--net", "--pid", "--mount-proc", "--kill-child");
    if (!"root".equals(System.getProperty("user.name"))) {
      unshare.with("--map-root-user");
    }
    return unshare
        .environment("PATH", System.getenv("PATH") + ":/usr/sbin:/sbin")
        .with("sh", "-ec", PREPARE, "sh");
  }
}
