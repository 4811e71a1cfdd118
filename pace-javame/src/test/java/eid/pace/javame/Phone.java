package eid.pace.javame;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.Item;
import javax.microedition.lcdui.StringItem;
import javax.microedition.midlet.MIDlet;
import org.microemu.DisplayAccess;
import org.microemu.MIDletAccess;
import org.microemu.MIDletBridge;
import org.microemu.MIDletContext;
import org.microemu.app.Common;
import org.microemu.app.Headless;
import org.microemu.app.util.DeviceEntry;
import org.microemu.device.j2se.J2SEDevice;
import org.microemu.device.ui.CommandUI;

/** One start of the packaged MIDlet in MicroEmulator, and a user's hands and eyes. */
final class Phone implements AutoCloseable {
  private static final String NFC_VERSION = "microedition.contactless.version";
  private static final Collection<Throwable> FAULTS = new CopyOnWriteArrayList<>();
  private static volatile Thread uiThread;
  private static boolean booted;

  final Platform platform;
  private final URLClassLoader loader;
  private final MIDletAccess app;
  private final DisplayAccess display;

  Phone(Flash flash, boolean hasJsr257) throws Exception {
    boot();
    FAULTS.clear();
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> FAULTS.add(failure));
    platform = Platform.install(flash);
    if (hasJsr257) {
      System.setProperty(NFC_VERSION, "1.0");
    } else {
      System.clearProperty(NFC_VERSION);
    }
    loader = new URLClassLoader(new URL[] {Packaged.JAR.toUri().toURL()}, new Firmware(hasJsr257));
    MIDletContext context = new MIDletContext();
    MIDletBridge.setThreadMIDletContext(context);
    String className = Packaged.JAD.get("MIDlet-1").split(",")[2];
    MIDlet midlet = (MIDlet) loader.loadClass(className).getConstructor().newInstance();
    MIDletBridge.setCurrentMIDlet(midlet);
    Display.getDisplay(midlet);
    app = context.getMIDletAccess();
    display = app.getDisplayAccess();
    uiThread = onUi(Thread::currentThread);
    resume();
  }

  /** The RMS and the NFC hardware call this, for neither may hold up the screen. */
  static void refuseUiThread() {
    if (Thread.currentThread() == uiThread) {
      FAULTS.add(new AssertionError("I/O on the UI thread"));
    }
  }

  void pause() {
    act(app::pauseApp);
  }

  void resume() {
    act(app::startApp);
  }

  /** Waits for the screen with this title. */
  Phone shows(String title) {
    Wait.until(
        () -> "the title is " + title + ", not " + title() + ": " + text() + FAULTS,
        () -> title.equals(title()));
    return this;
  }

  String text() {
    StringBuilder text = new StringBuilder();
    items(StringItem.class).forEach(item -> text.append(item.getText()));
    return text.toString();
  }

  <T extends Item> List<T> items(Class<T> type) {
    List<T> items = new ArrayList<>();
    if (display.getCurrent() instanceof Form form) {
      for (int i = 0; i < form.size(); i++) {
        if (type.isInstance(form.get(i))) {
          items.add(type.cast(form.get(i)));
        }
      }
    }
    return items;
  }

  List<String> labels() {
    return commands().stream().map(Command::getLabel).sorted().toList();
  }

  Phone choose(String kind) {
    var menu = (javax.microedition.lcdui.List) shows("Open the card with").display.getCurrent();
    for (int i = 0; i < menu.size(); i++) {
      if (menu.getString(i).equals(kind)) {
        menu.setSelectedIndex(i, true);
      }
    }
    return press("Select").shows(kind);
  }

  Phone type(String keys) {
    act(() -> keys.chars().forEach(display::keyPressed));
    return this;
  }

  Phone press(String label) {
    return press(label, 1);
  }

  /** All the presses arrive before the screen can change. */
  Phone press(String label, int times) {
    Displayable screen = display.getCurrent();
    Command command =
        commands().stream()
            .filter(offered -> offered.getLabel().equals(label))
            .findFirst()
            .orElseThrow(() -> new AssertionError(title() + " offers only " + labels()));
    act(
        () -> {
          for (int i = 0; i < times; i++) {
            display.commandAction(command, screen);
          }
        });
    return this;
  }

  int[] pixels() {
    Image image = Image.createImage(176, 220);
    act(() -> display.paint(image.getGraphics()));
    int[] pixels = new int[image.getWidth() * image.getHeight()];
    image.getRGB(pixels, 0, image.getWidth(), 0, 0, image.getWidth(), image.getHeight());
    return pixels;
  }

  /** Waits until the app's threads have ended, and with them all work in the background. */
  void settle() {
    awaitThreads();
    act(() -> {});
  }

  private void awaitThreads() {
    Wait.until(
        "the app's threads have ended",
        () -> Thread.getAllStackTraces().keySet().stream().noneMatch(this::belongsToApp));
  }

  @Override
  public void close() throws IOException {
    // This also stops the event queue.
    onUi(inApp(() -> app.destroyApp(true)));
    awaitThreads();
    loader.close();
    assertEquals(List.of(), List.copyOf(FAULTS));
  }

  private boolean belongsToApp(Thread thread) {
    return thread != uiThread && thread.getContextClassLoader() == loader;
  }

  private String title() {
    return onUi(() -> display.getCurrent() == null ? null : display.getCurrent().getTitle());
  }

  private List<Command> commands() {
    List<Command> commands = new ArrayList<>();
    for (Object command : display.getCurrentUI().getCommandsUI()) {
      commands.add(((CommandUI) command).getCommand());
    }
    return commands;
  }

  private interface Action {
    void run() throws Exception;
  }

  /** The second turn of the event queue lets a change of screen through. */
  private void act(Action action) {
    onUi(inApp(action));
    onUi(() -> null);
  }

  private Callable<Void> inApp(Action action) {
    return () -> {
      // Threads inherit this, which is how settle knows the app's.
      Thread.currentThread().setContextClassLoader(loader);
      action.run();
      return null;
    };
  }

  private <T> T onUi(Callable<T> action) {
    FutureTask<T> task = new FutureTask<>(action);
    display.getDisplay().callSerially(task);
    try {
      return task.get(20, TimeUnit.SECONDS);
    } catch (Exception e) {
      throw new AssertionError(e);
    }
  }

  /** Sets up the default device as {@link Headless} does, which has no method for just that. */
  private static void boot() throws ReflectiveOperationException {
    if (!booted) {
      Field emulator = Headless.class.getDeclaredField("emulator");
      emulator.setAccessible(true);
      ((Common) emulator.get(new Headless()))
          .initParams(
              new ArrayList<>(List.of("--rms", "memory", "--quiet")),
              new DeviceEntry(
                  "Default", null, "org/microemu/device/default/device.xml", true, false),
              J2SEDevice.class);
      booted = true;
    }
  }

  /** Gives the jar what a phone has, and none of the unpackaged classes on the tests' path. */
  private static final class Firmware extends ClassLoader {
    private final boolean hasJsr257;

    Firmware(boolean hasJsr257) {
      super(Phone.class.getClassLoader());
      this.hasJsr257 = hasJsr257;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      boolean present =
          name.startsWith("javax.microedition.contactless.")
              ? hasJsr257
              : name.matches("(java|javax\\.microedition|jdk\\.internal)\\..*");
      if (!present) {
        throw new ClassNotFoundException(name);
      }
      return super.loadClass(name, resolve);
    }
  }
}
