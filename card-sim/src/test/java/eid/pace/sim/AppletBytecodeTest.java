package eid.pace.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.sim.internal.applet.PaceApplet;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javacard.framework.APDU;
import javacard.framework.JCSystem;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** The applet keeps to JavaCard's API, types and memory rules. */
class AppletBytecodeTest {
  @Test
  void theAppletKeepsTheRules() throws Exception {
    Path folder = Path.of(PaceApplet.class.getResource("PaceApplet.class").toURI()).getParent();
    List<ClassNode> classes = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        classes.add(parse(Files.readAllBytes(file)));
      }
    }
    assertTrue(classes.size() > 20);
    assertEquals(Set.of(), JavaCardRules.check(classes));
  }

  @Test
  void theRulesCatchEachKindOfBreach() throws Exception {
    try (InputStream in = getClass().getResourceAsStream("AppletBytecodeTest$Offender.class")) {
      assertEquals(
          Set.of(
              "count uses int",
              "local uses int",
              "library uses java.util.Arrays",
              "index needs int arithmetic",
              "masked needs int arithmetic",
              "array allocates after installation",
              "ram allocates after installation"),
          JavaCardRules.check(List.of(parse(in.readAllBytes()))));
    }
  }

  private static ClassNode parse(byte[] bytecode) {
    ClassNode node = new ClassNode();
    new ClassReader(bytecode).accept(node, 0);
    return node;
  }

  static final class Offender {
    int count;

    void process(APDU apdu) {
      array();
      ram();
    }

    byte[] array() {
      return new byte[1];
    }

    byte[] ram() {
      return JCSystem.makeTransientByteArray((short) 1, JCSystem.CLEAR_ON_RESET);
    }

    short local(short value) {
      int wide = value;
      return (short) wide;
    }

    void library(byte[] bytes) {
      Arrays.fill(bytes, (byte) 0);
    }

    byte index(byte[] bytes, short offset) {
      return bytes[offset + 1];
    }

    boolean masked(short left, short right) {
      return ((left + right) | 1) > 0;
    }
  }
}
