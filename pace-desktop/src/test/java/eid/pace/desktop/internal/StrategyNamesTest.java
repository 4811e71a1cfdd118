package eid.pace.desktop.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.strategy.FixedBaseStrategy;
import eid.pace.strategy.SumStrategy;
import eid.pace.strategy.VariableBaseStrategy;
import java.io.File;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class StrategyNamesTest {
  @Test
  void listsCoverEveryStrategyOfTheCore() throws ClassNotFoundException {
    assertCovers(
        VariableBaseStrategy.class, StrategyNames.variableBaseNames(), StrategyNames::variableBase);
    assertCovers(FixedBaseStrategy.class, StrategyNames.fixedBaseNames(), StrategyNames::fixedBase);
    assertCovers(SumStrategy.class, StrategyNames.sumNames(), StrategyNames::sum);
  }

  @Test
  void numbersReachTheStrategyInOrder() {
    for (String name :
        List.of("lim-lee-7-3", "fixed-window-6", "fixed-window-naf-3", "constant-time-comb-4-2")) {
      assertEquals(name, StrategyNames.fixedBase(name).precomputation().name());
    }
    assertEquals("illc-64-4", StrategyNames.sum("illc-64-4").precomputation().name());
    assertEquals(
        "odd-multiples-7", StrategyNames.sum("interleaved-stored-7-4").precomputation().name());
  }

  @Test
  void unknownNameListsTheForms() {
    for (String name :
        new String[] {"wnaf", "wnaf-5-1", "wnaf--5", "wnaf-99999999999", "jsf", "", null}) {
      String message =
          assertThrows(IllegalArgumentException.class, () -> StrategyNames.variableBase(name))
              .getMessage();
      assertTrue(message.startsWith("No variable-base strategy is named " + name + "."), message);
      assertTrue(message.contains("binary, naf, wnaf-W, sliding-naf-W"), message);
    }
  }

  @Test
  void numberOutOfRangeGivesTheRange() {
    assertEquals(
        "simultaneous-5: The window width must be 1 to 4, not 5",
        assertThrows(IllegalArgumentException.class, () -> StrategyNames.sum("simultaneous-5"))
            .getMessage());
  }

  private static void assertCovers(Class<?> kind, List<String> names, Function<String, ?> parser)
      throws ClassNotFoundException {
    Set<Class<?>> named =
        names.stream().map(parser).map(Object::getClass).collect(Collectors.toSet());
    File sources =
        new File(System.getProperty("project.root"), "pace-core/src/main/java/eid/pace/strategy");
    int found = 0;
    for (String file : sources.list((folder, name) -> name.matches("\\w+\\.java"))) {
      Class<?> type = Class.forName("eid.pace.strategy." + file.replace(".java", ""));
      if (type != kind && kind.isAssignableFrom(type)) {
        assertTrue(named.contains(type), type + " has no name");
        found++;
      }
    }
    assertEquals(named.size(), found);
  }
}
