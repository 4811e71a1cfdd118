package eid.pace.benchmarks.handshake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The OpenPACE driver, compiled into a temporary folder if the machine has what it needs. */
final class OpenPace implements Closeable {
  static final String CURE =
      "it needs a C compiler and libeac (on Debian: apt-get install gcc libeac-dev libssl-dev)";

  private final Path folder;
  private final Path source;
  private final Path driver;

  /** Throws if the compiler and the headers are there, but the driver does not compile. */
  OpenPace(String compiler) throws IOException {
    folder = Files.createTempDirectory("openpace");
    source = folder.resolve("openpace_terminal.c");
    driver = folder.resolve("openpace_terminal");
    try (InputStream in = OpenPace.class.getResourceAsStream("/" + source.getFileName())) {
      Files.copy(in, source);
      if (findsHeaders(compiler)) {
        run(compiler, "-std=c11", "-O2", "-Wall", "-Wextra", "-Werror", "-leac", "-lcrypto");
      }
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  boolean isAvailable() {
    return Files.isExecutable(driver);
  }

  Path driver() {
    return driver;
  }

  private boolean findsHeaders(String compiler) throws IOException {
    try {
      run(compiler, "-E");
      return true;
    } catch (IOException noCompilerOrNoHeader) {
      return false;
    } finally {
      Files.deleteIfExists(driver);
    }
  }

  private void run(String compiler, String... flags) throws IOException {
    List<String> command =
        new ArrayList<>(List.of(compiler, source.toString(), "-o", driver.toString()));
    command.addAll(List.of(flags));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String messages = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException("the OpenPACE driver does not compile:\n" + messages);
    }
  }

  @Override
  public void close() throws IOException {
    for (Path path : List.of(driver, source, folder)) {
      Files.deleteIfExists(path);
    }
  }
}
