package eid.pace.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/** Another program. Its output goes to files, so it never blocks on a full pipe. */
final class Program {
  /** Only a hang comes near this, however loaded the machine is. */
  private static final int DEADLINE_MINUTES = 10;

  private final ProcessBuilder builder = new ProcessBuilder();

  record Result(int status, String out, String err) {
    /** Returns standard output, after checking that the program succeeded. */
    String output() {
      assertEquals(0, status, out + err);
      return out;
    }
  }

  /** A started program. Closing ends it and its children. */
  record Running(Process process, Path out, Path err) implements AutoCloseable {
    Result finish() throws IOException, InterruptedException {
      if (!process.waitFor(DEADLINE_MINUTES, TimeUnit.MINUTES)) {
        fail("The program hangs:\n" + read(out) + read(err));
      }
      return new Result(process.exitValue(), read(out), read(err));
    }

    @Override
    public void close() throws IOException {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().onExit().join();
      Files.deleteIfExists(out);
      Files.deleteIfExists(err);
    }

    private static String read(Path file) throws IOException {
      return new String(Files.readAllBytes(file), UTF_8);
    }
  }

  private Program() {
    environment("JAVA_HOME", Project.JAVA_HOME);
    // JVMs in different PID namespaces would collide on their files of performance data.
    environment("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData");
  }

  static Program of(Object... command) {
    return new Program().with(command);
  }

  Program with(Object... arguments) {
    Arrays.stream(arguments).map(String::valueOf).forEach(builder.command()::add);
    return this;
  }

  Program in(Path directory) {
    builder.directory(directory.toFile());
    return this;
  }

  Program environment(String name, Object value) {
    builder.environment().put(name, value.toString());
    return this;
  }

  Running start() throws IOException {
    Path out = Files.createTempFile("program", ".out");
    Path err = Files.createTempFile("program", ".err");
    try {
      return new Running(
          builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
    } catch (IOException e) {
      Files.delete(out);
      Files.delete(err);
      throw e;
    }
  }

  Result run() throws IOException, InterruptedException {
    try (Running running = start()) {
      return running.finish();
    }
  }

  /** As {@link #run}, but a program that is not installed is a failed run. */
  Result probe() throws InterruptedException {
    try {
      return run();
    } catch (IOException notInstalled) {
      return new Result(127, "", notInstalled.getMessage());
    }
  }
}
