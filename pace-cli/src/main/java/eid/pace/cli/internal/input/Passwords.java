package eid.pace.cli.internal.input;

import eid.pace.Password;
import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.input.Secret.Role;
import eid.pace.desktop.PinPad;
import eid.pace.internal.password.Codes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Gets passwords from files, prompts and a reader's PIN pad, and wipes them all when it is closed.
 */
public final class Passwords implements AutoCloseable {
  private static final Pattern DIGITS_ON_TWO_LINES =
      Pattern.compile("\\p{Nd}[^\\p{Nd}\\v]*+\\v\\P{Nd}*+\\p{Nd}");

  private final User user;
  private final Keypad keypad;
  private final Consumer<String> remark;
  private final PrintedPasswords printed;
  private final List<Password> made = new ArrayList<>();

  public Passwords(User user, Keypad keypad, Consumer<String> remark) {
    this.user = user;
    this.keypad = keypad;
    this.remark = remark;
    this.printed = new PrintedPasswords(user);
  }

  /** Fails before anything is read if two of these files, by option, are one pipe. */
  public static void requireOneReaderOfInput(User user, Map<String, Path> files) throws Failure {
    List<String> readers =
        files.keySet().stream().filter(it -> SecretFile.isStandardInput(files.get(it))).toList();
    if (readers.size() > 1 && !user.canBeAsked()) {
      throw Failure.usage(
          String.join(" and ", readers)
              + " both read standard input. Only one password can come from standard input:"
              + " put the other in a file.");
    }
  }

  /** Asks if the digits are null. */
  public Secret can(String digits) throws IOException {
    if (digits == null) {
      Optional<PinPad> pad = user.canBeAsked() ? Optional.empty() : keypad.find();
      if (pad.isPresent()) {
        return onReader(Role.CAN, "CAN", pad.get(), PinPad::can);
      }
      requireTerminal("the CAN", "--can DIGITS");
      return can(printed.can());
    }
    Password known = checked(Role.CAN, () -> Password.can(digits)).password();
    return new Secret(
        Role.CAN, () -> keypad.current().map(pad -> pad.can(digits)).orElse(known), false);
  }

  /** Asks for what is printed on the document. */
  public Secret canOrMrz() throws IOException {
    requireTerminal("a password", "--can DIGITS, --mrz-file FILE or --pin-file FILE");
    String can = printed.canOrBlank();
    return can.isBlank() ? mrz(null) : can(can);
  }

  /** Asks for the three key fields if the file is null, and for the zone if it is a terminal. */
  public Secret mrz(Path file) throws IOException {
    if (file == null) {
      requireTerminal("the MRZ", "--mrz-file FILE");
      return checked(Role.MRZ, printed::mrzFields);
    }
    if (isTyped(file)) {
      return checked(Role.MRZ, () -> Password.mrz(printed.pastedZone()));
    }
    char[] zone = SecretFile.read("--mrz-file", file, user.standardInput());
    try {
      return checked(Role.MRZ, () -> Password.mrz(new String(zone)));
    } finally {
      wipe(zone);
    }
  }

  public Secret pin(Path file, Reference reference) throws IOException {
    return code(Role.PIN, "--pin-file", file, reference);
  }

  public Secret puk(Path file, Reference reference) throws IOException {
    return code(Role.PUK, "--puk-file", file, reference);
  }

  /** A typed one is asked for twice, since nobody can see a slip. */
  public Secret newPin(Secret current, Path file, Reference reference) throws IOException {
    if (current.isTypedOnReader()) {
      if (file != null) {
        throw Failure.usage(
            "This reader takes the new PIN on its PIN pad. Leave out --new-pin-file.");
      }
      PinPad found = keypad.find().orElseThrow();
      return onReader(Role.PIN, "new PIN twice", found, pad -> password(Role.PIN, reference, pad));
    }
    char[] first = secret("new PIN", "--new-pin-file", file);
    char[] second = {};
    try {
      Secret pin = checked(Role.PIN, () -> password(Role.PIN, reference, first));
      if (isTyped(file)) {
        second = answered(user.askHidden("Repeat the new PIN: "));
        if (!Arrays.equals(first, second)) {
          throw Failure.usage("The two new PINs differ. Nothing was sent to the card.");
        }
      }
      return pin;
    } finally {
      wipe(first);
      wipe(second);
    }
  }

  @Override
  public void close() {
    made.forEach(Password::destroy);
  }

  static <T> T answered(T answer) throws Failure {
    if (answer == null) {
      throw Failure.usage("The input ended before the answer. Nothing was sent to the card.");
    }
    return answer;
  }

  private Secret code(Role role, String option, Path file, Reference reference) throws IOException {
    Optional<PinPad> found = file == null ? keypad.find() : Optional.empty();
    if (found.isPresent()) {
      return onReader(role, role.name(), found.get(), pad -> password(role, reference, pad));
    }
    char[] typed = secret(role.name(), option, file);
    try {
      return checked(role, () -> password(role, reference, typed));
    } finally {
      wipe(typed);
    }
  }

  private Secret onReader(Role role, String what, PinPad found, Function<PinPad, Password> choice) {
    remark.accept("Type the " + what + " on the reader when it asks.");
    return new Secret(role, () -> choice.apply(keypad.current().orElse(found)), true);
  }

  private static Password password(Role role, Reference reference, PinPad pad) {
    if (role == Role.PIN && reference.equals(Reference.PIN)) {
      return pad.pin();
    }
    boolean usualPuk = role == Role.PUK && reference.equals(Reference.PUK);
    return usualPuk ? pad.puk() : pad.custom(reference.value());
  }

  private static Password password(Role role, Reference reference, char[] typed) {
    if (role == Role.PIN && reference.equals(Reference.PIN)) {
      return Password.pin(typed);
    }
    if (role == Role.PUK && reference.equals(Reference.PUK)) {
      return Password.puk(typed);
    }
    // A custom password is taken as it is, and a file's line end would then cost a try.
    byte[] ascii = Codes.digits(role.name(), typed);
    char[] digits = SecretFile.decode(ByteBuffer.wrap(ascii), StandardCharsets.US_ASCII);
    try {
      return Password.custom(reference.value(), digits);
    } finally {
      Arrays.fill(ascii, (byte) 0);
      wipe(digits);
    }
  }

  private char[] secret(String name, String option, Path file) throws IOException {
    if (!isTyped(file)) {
      return oneLine(SecretFile.read(option, file, user.standardInput()), option);
    }
    requireTerminal("the " + name, option + " FILE");
    return answered(user.askHidden("Enter the " + name + ": "));
  }

  /** Even a short second line, which {@code Password} takes for a group of digits, is a slip. */
  private static char[] oneLine(char[] text, String option) throws Failure {
    if (DIGITS_ON_TWO_LINES.matcher(CharBuffer.wrap(text)).find()) {
      wipe(text);
      throw Failure.usage("The file given to " + option + " has digits on more than one line.");
    }
    return text;
  }

  /** Reading a terminal as if it were a file would show the secret. */
  private boolean isTyped(Path file) {
    return file == null || (SecretFile.isStandardInput(file) && user.canBeAsked());
  }

  private void requireTerminal(String what, String options) throws Failure {
    if (!user.canBeAsked()) {
      throw Failure.usage("There is no terminal to ask for " + what + ". Give " + options + ".");
    }
  }

  private interface Factory {
    Password make() throws IOException;
  }

  private Secret checked(Role role, Factory factory) throws IOException {
    try {
      Password password = factory.make();
      made.add(password);
      return new Secret(role, password);
    } catch (IllegalArgumentException e) {
      throw new Failure(Cause.USAGE, e.getMessage(), e);
    }
  }

  private static void wipe(char[] text) {
    Arrays.fill(text, '\0');
  }
}
