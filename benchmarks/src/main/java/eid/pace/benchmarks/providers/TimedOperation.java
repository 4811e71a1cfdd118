package eid.pace.benchmarks.providers;

import java.io.IOException;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One operation of one library under JMH. Its JVM sees no other, so the call is inlined. */
@State(Scope.Thread)
public class TimedOperation {
  @Param("BUILT_IN")
  public String column;

  @Param("false")
  public boolean symmetric;

  @Param("MOD_MULTIPLY")
  public String operation;

  @Param("")
  public String flexiProviderJar;

  private Supplier<Object> work;

  /** Sets the operands up. */
  @Setup
  public void prepare() throws IOException {
    Column library = Column.valueOf(column);
    work =
        symmetric
            ? library.prepare(SymmetricOperation.valueOf(operation))
            : library.prepare(Operation.valueOf(operation), flexiProviderJar);
  }

  /** Returns the result, so that the compiler must compute it. */
  @Benchmark
  public Object run() {
    return work.get();
  }
}
