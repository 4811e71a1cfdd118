package eid.pace.sim;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Finds in bytecode what a JavaCard without the int type could not run, or would run out of memory
 * on.
 */
final class JavaCardRules {
  private static final Set<String> JAVA_LANG =
      Set.of("java/lang/Object", "java/lang/RuntimeException");
  private static final Set<String> ALLOCATORS = Set.of("getInstance", "buildKey");
  private static final Set<Integer> MAY_OVERFLOW =
      Set.of(Opcodes.IADD, Opcodes.ISUB, Opcodes.IMUL, Opcodes.INEG, Opcodes.ISHL, Opcodes.IUSHR);
  private static final Set<Integer> BITWISE = Set.of(Opcodes.IAND, Opcodes.IOR, Opcodes.IXOR);

  private final List<ClassNode> classes;
  private final Set<String> violations = new TreeSet<>();

  private JavaCardRules(List<ClassNode> classes) {
    this.classes = classes;
  }

  /** Returns one line for each kind of violation in each method. */
  static Set<String> check(List<ClassNode> classes) throws AnalyzerException {
    JavaCardRules rules = new JavaCardRules(classes);
    for (ClassNode type : classes) {
      rules.checkType(type.name, Type.getObjectType(type.superName));
      type.interfaces.forEach(name -> rules.checkType(type.name, Type.getObjectType(name)));
      type.fields.forEach(field -> rules.checkType(field.name, Type.getType(field.desc)));
      for (MethodNode method : type.methods) {
        rules.checkTypes(method);
        rules.checkArithmetic(type, method);
      }
    }
    rules.checkAllocation();
    return rules.violations;
  }

  private void checkTypes(MethodNode method) {
    checkType(method.name, Type.getType(method.desc));
    if (method.localVariables != null) {
      method.localVariables.forEach(local -> checkType(method.name, Type.getType(local.desc)));
    }
    method.tryCatchBlocks.stream()
        .filter(block -> block.type != null)
        .forEach(block -> checkType(method.name, Type.getObjectType(block.type)));
    for (AbstractInsnNode instruction : method.instructions) {
      int opcode = instruction.getOpcode();
      if (instruction instanceof MethodInsnNode call) {
        checkType(method.name, Type.getObjectType(call.owner));
        checkType(method.name, Type.getType(call.desc));
      } else if (instruction instanceof FieldInsnNode access) {
        checkType(method.name, Type.getObjectType(access.owner));
      } else if (instruction instanceof TypeInsnNode use) {
        checkType(method.name, Type.getObjectType(use.desc));
      } else if (opcode == Opcodes.NEWARRAY
          && !Set.of(Opcodes.T_BYTE, Opcodes.T_SHORT, Opcodes.T_BOOLEAN)
              .contains(((IntInsnNode) instruction).operand)) {
        violations.add(method.name + " uses a wide array");
      } else if (Set.of(
              Opcodes.LDC,
              Opcodes.IINC,
              Opcodes.I2L,
              Opcodes.I2F,
              Opcodes.I2D,
              Opcodes.I2C,
              Opcodes.INVOKEDYNAMIC,
              Opcodes.MONITORENTER,
              Opcodes.MULTIANEWARRAY)
          .contains(opcode)) {
        violations.add(method.name + " uses an instruction that JavaCard lacks");
      }
    }
  }

  private void checkType(String place, Type type) {
    boolean allowed =
        switch (type.getSort()) {
          case Type.VOID, Type.BOOLEAN, Type.BYTE, Type.SHORT -> true;
          case Type.METHOD -> {
            Arrays.stream(type.getArgumentTypes()).forEach(argument -> checkType(place, argument));
            checkType(place, type.getReturnType());
            yield true;
          }
          case Type.ARRAY -> {
            checkType(place, type.getElementType());
            yield type.getDimensions() == 1;
          }
          case Type.OBJECT ->
              type.getInternalName().matches("javacardx?/.*")
                  || JAVA_LANG.contains(type.getInternalName())
                  || classes.stream().anyMatch(own -> own.name.equals(type.getInternalName()));
          default -> false;
        };
    if (!allowed) {
      violations.add(place + " uses " + type.getClassName());
    }
  }

  /** A result that may exceed 16 bits must be narrowed before its high bits can matter. */
  private void checkArithmetic(ClassNode type, MethodNode method) throws AnalyzerException {
    Frame<SourceValue>[] frames =
        new Analyzer<>(new SourceInterpreter()).analyze(type.name, method);
    for (int i = 0; i < frames.length; i++) {
      int opcode = method.instructions.get(i).getOpcode();
      for (int depth : operandsThatNeedAllBits(opcode)) {
        if (frames[i] != null
            && mayBeWide(
                frames[i].getStack(frames[i].getStackSize() - 1 - depth), method, frames)) {
          violations.add(method.name + " needs int arithmetic");
        }
      }
    }
  }

  private static int[] operandsThatNeedAllBits(int opcode) {
    if (opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ICMPLE) {
      return new int[] {0, 1};
    }
    if ((opcode >= Opcodes.IFEQ && opcode <= Opcodes.IFLE)
        || (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD)) {
      return new int[] {0};
    }
    return switch (opcode) {
      case Opcodes.IDIV, Opcodes.IREM, Opcodes.ISHR, Opcodes.IUSHR -> new int[] {0, 1};
      case Opcodes.BASTORE, Opcodes.SASTORE, Opcodes.AASTORE -> new int[] {1};
      case Opcodes.NEWARRAY, Opcodes.ANEWARRAY, Opcodes.TABLESWITCH, Opcodes.LOOKUPSWITCH ->
          new int[] {0};
      default -> new int[0];
    };
  }

  private static boolean mayBeWide(
      SourceValue value, MethodNode method, Frame<SourceValue>[] frames) {
    for (AbstractInsnNode source : value.insns) {
      Frame<SourceValue> before = frames[method.instructions.indexOf(source)];
      int top = before.getStackSize() - 1;
      if (MAY_OVERFLOW.contains(source.getOpcode())
          || (BITWISE.contains(source.getOpcode())
              && (mayBeWide(before.getStack(top), method, frames)
                  || mayBeWide(before.getStack(top - 1), method, frames)))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Follows calls from the applet's entry points, by name and descriptor so that overrides count.
   */
  private void checkAllocation() {
    Deque<String> waiting =
        new ArrayDeque<>(
            List.of("process(Ljavacard/framework/APDU;)V", "select()Z", "deselect()V"));
    Set<String> seen = new HashSet<>();
    while (!waiting.isEmpty()) {
      String signature = waiting.remove();
      if (seen.add(signature)) {
        classes.stream()
            .flatMap(type -> type.methods.stream())
            .filter(method -> signature.equals(method.name + method.desc))
            .forEach(method -> followCalls(method, waiting));
      }
    }
  }

  private void followCalls(MethodNode method, Deque<String> waiting) {
    for (AbstractInsnNode instruction : method.instructions) {
      boolean allocates =
          Set.of(Opcodes.NEW, Opcodes.NEWARRAY, Opcodes.ANEWARRAY)
              .contains(instruction.getOpcode());
      if (instruction instanceof MethodInsnNode call) {
        waiting.add(call.name + call.desc);
        allocates = ALLOCATORS.contains(call.name) || call.name.startsWith("makeTransient");
      }
      if (allocates) {
        violations.add(method.name + " allocates after installation");
      }
    }
  }
}
