package eid.pace.benchmarks.support;

import java.io.IOException;
import java.util.Collection;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs JMH silently, with one new JVM for each method and set of parameters. */
public final class Jmh {
  private Jmh() {}

  /** Returns options for the class's benchmarks: nanoseconds and allocation for each call. */
  public static ChainedOptionsBuilder options(Class<?> benchmarks, boolean quick) {
    TimeValue iteration = TimeValue.milliseconds(quick ? 200 : 500);
    return new OptionsBuilder()
        .include(Pattern.quote(benchmarks.getName() + "."))
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.NANOSECONDS)
        .forks(1)
        .warmupIterations(quick ? 5 : 10)
        .warmupTime(iteration)
        .measurementIterations(quick ? 3 : 9)
        .measurementTime(iteration)
        .addProfiler(GCProfiler.class)
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  /** Runs the benchmarks, and throws if one of them does. */
  public static Collection<RunResult> run(ChainedOptionsBuilder options) throws IOException {
    try {
      return new Runner(options.build()).run();
    } catch (RunnerException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      Throwable[] inFork = cause.getSuppressed();
      throw new IOException("JMH failed: " + (inFork.length > 0 ? inFork[0] : cause), e);
    }
  }

  /** Returns the nanoseconds for each call in the best iteration, since noise only adds time. */
  public static double nanos(RunResult result) {
    return result.getPrimaryResult().getStatistics().getMin();
  }

  /** Returns the bytes that each call allocates. */
  public static double allocatedBytes(RunResult result) {
    return result.getSecondaryResults().get("gc.alloc.rate.norm").getScore();
  }
}
