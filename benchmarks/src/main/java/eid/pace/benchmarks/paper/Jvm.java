package eid.pace.benchmarks.paper;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Runs a {@link Job} in a new JVM, so that no two libraries share a JIT profile. */
enum Jvm {
  COMPILED("-Xmixed"),
  XINT("-Xint");

  private record Results(Map<Setup, List<Sample>> samples) implements Serializable {}

  private final String flag;

  Jvm(String flag) {
    this.flag = flag;
  }

  Map<Setup, List<Sample>> run(Job job) throws IOException {
    Path file = Files.createTempFile("pace-benchmark", ".job");
    try {
      write(file, job);
      Process process =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  flag,
                  "-cp",
                  System.getProperty("java.class.path"),
                  Jvm.class.getName(),
                  file.toString())
              .redirectErrorStream(true)
              .start();
      String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
      if (process.onExit().join().exitValue() != 0) {
        throw new IOException("the JVM for " + job.library() + " failed: " + output.strip());
      }
      return read(file, Results.class).samples();
    } finally {
      Files.delete(file);
    }
  }

  /** The new JVM's side: replaces the job in the file by its results. */
  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[0]);
    write(file, new Results(read(file, Job.class).run()));
  }

  private static void write(Path file, Serializable value) throws IOException {
    try (ObjectOutputStream out =
        new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      out.writeObject(value);
    }
  }

  private static <T> T read(Path file, Class<T> type) throws IOException {
    try (ObjectInputStream in =
        new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      return type.cast(in.readObject());
    } catch (ClassNotFoundException e) {
      throw new IOException("the benchmarks were rebuilt while they ran", e);
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
