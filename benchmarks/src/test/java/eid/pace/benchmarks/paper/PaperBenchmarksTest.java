package eid.pace.benchmarks.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.benchmarks.paper.Setup.State;
import eid.pace.benchmarks.user.UserClass;
import eid.pace.provider.builtin.BuiltInGroups;
import eid.pace.strategy.Naf;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What steps, variants and tap stand on. No test here judges a time. */
class PaperBenchmarksTest {
  @Test
  void everyVariantRunsInEveryStateInAnotherJvm() throws IOException {
    List<Setup> setups = new ArrayList<>();
    for (Variant variant : Variant.values()) {
      for (State state : List.of(State.FIRST_RUN, State.STORED)) {
        setups.add(new Setup(variant, state, false));
        setups.add(new Setup(variant, state, true));
      }
    }
    Job job = Job.of(Library.BUILT_IN, "", setups, Recording.several(2, 1), false, 0);
    Map<Setup, List<Sample>> samples = Jvm.COMPILED.run(job);
    assertEquals(Set.copyOf(setups), samples.keySet());
    samples.values().forEach(each -> assertEquals(2, each.size()));
  }

  @Test
  void aUsersStrategyAndProviderRunInAnotherJvm() throws IOException {
    // A class that is on the class path is found before the jar is opened.
    UserClass strategy = new UserClass(Naf.class.getName(), "any.jar");
    String provider = new UserClass(BuiltInGroups.class.getName(), "any.jar").reference();
    Setup setup = new Setup(Variant.GAMMA, State.STORED, false, strategy);
    Job job = Job.of(Library.USER, provider, List.of(setup), Recording.several(2), false, 0);
    assertEquals(2, Jvm.COMPILED.run(job).get(setup).size());
  }

  @Test
  void theTextbookPassesThroughEveryStepAndTheDefaultSkipsTheMapping() throws IOException {
    assertEquals(EnumSet.allOf(PaperStep.class), stepsOf(Variant.TEXTBOOK));
    assertEquals(
        EnumSet.complementOf(EnumSet.range(PaperStep.MAPPING_SECRET, PaperStep.ADDITION)),
        stepsOf(Variant.DEFAULT));
  }

  private static Set<PaperStep> stepsOf(Variant variant) throws IOException {
    try (Subject subject = subject(variant, State.RUNNING, null)) {
      return subject.measure(Recording.several(1).get(0), false).steps().keySet();
    }
  }

  @Test
  void aTerminalThatStraysIsNotTimed() throws IOException {
    Recording recorded = Recording.several(1).get(0);
    Recording otherKeys = new Recording(99, recorded.commands(), recorded.responses());
    try (Subject subject = subject(Variant.DEFAULT, State.FIRST_RUN, null)) {
      IOException failure =
          assertThrows(IOException.class, () -> subject.measure(otherKeys, false));
      assertTrue(failure.getCause().getMessage().contains("not the recorded one"));
    }
  }

  @Test
  void aStoreWithoutTablesIsNotStoredState() throws IOException {
    Recording recording = Recording.several(1).get(0);
    try (Subject subject = subject(Variant.ALPHA, State.STORED, new MemoryStore())) {
      IOException failure =
          assertThrows(IOException.class, () -> subject.measure(recording, false));
      assertTrue(failure.getMessage().contains("rebuilt"), failure.getMessage());
    }
  }

  @Test
  void theCardsDelaysAddUpToThePapersTotal() throws IOException {
    int commands = Recording.several(1).get(0).commands().size();
    assertEquals(
        PaperStep.TOTAL.phone.card(),
        IntStream.range(0, commands).map(i -> RecordedCard.delay(i, commands)).sum());
  }

  /** The paper's own rows for FlexiProvider on the phone are 7 ms short of its total. */
  @Test
  void thePapersRowsAddUpToItsTotals() {
    assertAddsUp(step -> step.phone.bouncyCastle(), 0);
    assertAddsUp(step -> step.phone.flexiProvider(), 7);
    assertAddsUp(step -> step.phone.card(), 0);
    assertAddsUp(step -> step.desktop.bouncyCastle(), 0);
    assertAddsUp(step -> step.desktop.flexiProvider(), 0);
    assertAddsUp(step -> step.desktop.card(), 0);
  }

  private static void assertAddsUp(Function<PaperStep, Integer> column, int gap) {
    int sum = gap;
    for (PaperStep step : EnumSet.range(PaperStep.CARD_ACCESS, PaperStep.TOKENS)) {
      sum += column.apply(step) == null ? 0 : column.apply(step);
    }
    assertEquals(column.apply(PaperStep.TOTAL), sum);
  }

  private static Subject subject(Variant variant, State state, MemoryStore store) {
    return new Subject(new Setup(variant, state, false), BuiltInGroups::new, store);
  }
}
