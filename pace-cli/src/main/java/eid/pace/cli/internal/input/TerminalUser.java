package eid.pace.cli.internal.input;

import eid.pace.cli.internal.Failure;
import java.io.Console;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * The user of this process.
 *
 * <p>Java has no {@link Console} once standard output is redirected, as in {@code pace read --json
 * | jq}, and cannot tell whether standard error is a terminal. On Unix, the shell's {@code test}
 * and {@code stty} fill both gaps.
 */
public final class TerminalUser implements User {
  private static final boolean UNIX = File.separatorChar == '/';
  private static final int MAX_LINE = 4096;

  private Boolean inputIsTerminal;
  private Boolean errorIsTerminal;

  @Override
  public boolean canBeAsked() {
    if (inputIsTerminal == null) {
      inputIsTerminal = isTerminal(0);
    }
    return inputIsTerminal && (console() != null || seesProgress());
  }

  @Override
  public boolean seesProgress() {
    if (errorIsTerminal == null) {
      errorIsTerminal = isTerminal(2);
    }
    return errorIsTerminal;
  }

  @Override
  public String ask(String prompt) throws IOException {
    Console console = console();
    if (console != null) {
      return console.readLine("%s", prompt);
    }
    char[] line = readLine(prompt);
    return line == null ? null : new String(line);
  }

  @Override
  public char[] askHidden(String prompt) throws IOException {
    Console console = console();
    if (console != null) {
      return console.readPassword("%s", prompt);
    }
    Thread restoreOnInterrupt = new Thread(() -> shell("stty echo"));
    Runtime.getRuntime().addShutdownHook(restoreOnInterrupt);
    try {
      if (!shell("stty -echo")) {
        throw Failure.usage(
            "This terminal cannot hide what you type. Give the password in a file.");
      }
      return readLine(prompt);
    } finally {
      shell("stty echo");
      System.err.println();
      Runtime.getRuntime().removeShutdownHook(restoreOnInterrupt);
    }
  }

  @Override
  public InputStream standardInput() {
    return System.in;
  }

  @Override
  public boolean readsThroughPipe() {
    return UNIX && shell("test -p /dev/stdout || test -S /dev/stdout", Redirect.INHERIT);
  }

  private static char[] readLine(String prompt) throws IOException {
    System.err.print(prompt);
    System.err.flush();
    ByteBuffer line = ByteBuffer.allocate(MAX_LINE);
    try {
      for (int next = System.in.read(); next != '\n'; next = System.in.read()) {
        if (next < 0 || !line.hasRemaining()) {
          return null;
        }
        line.put((byte) next);
      }
      return SecretFile.decode(line.flip(), Charset.defaultCharset());
    } finally {
      Arrays.fill(line.array(), (byte) 0);
    }
  }

  private static boolean isTerminal(int descriptor) {
    return UNIX ? shell("test -t " + descriptor) : console() != null;
  }

  /** Java 22 to 24 have a console even without a terminal; isTerminal is new in 22. */
  @SuppressWarnings("SystemConsoleNull")
  private static Console console() {
    Console console = System.console();
    if (console == null || Runtime.version().feature() < 22) {
      return console;
    }
    try {
      return (Boolean) Console.class.getMethod("isTerminal").invoke(console) ? console : null;
    } catch (ReflectiveOperationException e) {
      return null;
    }
  }

  private static boolean shell(String command) {
    return shell(command, Redirect.DISCARD);
  }

  private static boolean shell(String command, Redirect output) {
    ProcessBuilder process = new ProcessBuilder("/bin/sh", "-c", command).inheritIO();
    try {
      return process.redirectOutput(output).start().waitFor() == 0;
    } catch (IOException e) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
