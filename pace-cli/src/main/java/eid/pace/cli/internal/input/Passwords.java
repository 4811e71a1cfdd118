package eid.pace.cli.internal.input;

import eid.pace.Password;
import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import java.io.IOException;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Gets passwords from files and prompts, and wipes them all when it is closed. */
public final class Passwords implements AutoCloseable {
  private static final Pattern DIGITS_ON_TWO_LINES =
      Pattern.compile("\\p{Nd}[^\\p{Nd}\\v]*+\\v\\P{Nd}*+\\p{Nd}");

  private final User user;
  private final List<Password> made = new ArrayList<>();
  private boolean standardInputUsed;

  public Passwords(User user) {
    this.user = user;
  }

  /** Asks if the digits are null. */
  public Password can(String digits) throws IOException {
    if (digits == null) {
      requireTerminal("the CAN", "--can DIGITS");
      return can(ask("CAN: "));
    }
    return checked(() -> Password.can(digits));
  }

  /** Asks for what is printed on the document. */
  public Password canOrMrz() throws IOException {
    requireTerminal("a password", "--can DIGITS, --mrz-file FILE or --pin-file FILE");
    String can = ask("CAN (or just Enter, to type a passport's number and dates): ");
    return can.isBlank() ? mrzFields() : can(can);
  }

  /** Asks for the three key fields if the file is null, and for the zone if it is a terminal. */
  public Password mrz(Path file) throws IOException {
    if (file == null) {
      requireTerminal("the MRZ", "--mrz-file FILE");
      return mrzFields();
    }
    if (isTyped(file)) {
      return pastedZone();
    }
    return fromCharacters(read("--mrz-file", file), zone -> Password.mrz(new String(zone)));
  }

  public Password pin(Path file) throws IOException {
    return fromCharacters(secret("PIN", "--pin-file", file), Password::pin);
  }

  public Password puk(Path file) throws IOException {
    return fromCharacters(secret("PUK", "--puk-file", file), Password::puk);
  }

  /** A typed one is asked for twice, since nobody can see a slip. */
  public Password newPin(Path file) throws IOException {
    char[] first = secret("new PIN", "--new-pin-file", file);
    char[] second = null;
    try {
      Password pin = checked(() -> Password.pin(first));
      if (isTyped(file)) {
        second = answered(user.askHidden("Repeat the new PIN: "));
        if (!Arrays.equals(first, second)) {
          throw Failure.usage("The two new PINs differ. Nothing was sent to the card.");
        }
      }
      return pin;
    } finally {
      Arrays.fill(first, '\0');
      if (second != null) {
        Arrays.fill(second, '\0');
      }
    }
  }

  @Override
  public void close() {
    made.forEach(Password::destroy);
  }

  private Password mrzFields() throws IOException {
    String number = ask("Document number: ");
    String birth = ask("Date of birth (YYYY-MM-DD): ");
    String expiry = ask("Date of expiry (YYYY-MM-DD): ");
    return checked(() -> Password.mrz(number, birth, expiry));
  }

  private Password pastedZone() throws IOException {
    StringBuilder zone = new StringBuilder();
    String line = user.ask("The lines of the MRZ, then an empty one:" + System.lineSeparator());
    for (; line != null && !line.isBlank(); line = user.ask("")) {
      zone.append(line).append('\n');
    }
    return checked(() -> Password.mrz(zone.toString()));
  }

  private char[] secret(String name, String option, Path file) throws IOException {
    if (!isTyped(file)) {
      return oneLine(read(option, file), option);
    }
    requireTerminal("the " + name, option + " FILE");
    return answered(user.askHidden("Enter the " + name + ": "));
  }

  /** {@code Password} would join two lines into one wrong PIN, and that costs a try. */
  private static char[] oneLine(char[] text, String option) throws Failure {
    if (DIGITS_ON_TWO_LINES.matcher(CharBuffer.wrap(text)).find()) {
      Arrays.fill(text, '\0');
      throw Failure.usage("The file given to " + option + " has digits on more than one line.");
    }
    return text;
  }

  /** Reading a terminal as if it were a file would show the secret. */
  private boolean isTyped(Path file) {
    return file == null || (file.equals(SecretFile.STANDARD_INPUT) && user.canBeAsked());
  }

  private char[] read(String option, Path file) throws Failure {
    if (file.equals(SecretFile.STANDARD_INPUT)) {
      if (standardInputUsed) {
        throw Failure.usage("Only one password can come from standard input.");
      }
      standardInputUsed = true;
    }
    return SecretFile.read(option, file, user.standardInput());
  }

  private String ask(String prompt) throws IOException {
    return answered(user.ask(prompt));
  }

  private static <T> T answered(T answer) throws Failure {
    if (answer == null) {
      throw Failure.usage("The input ended before the answer. Nothing was sent to the card.");
    }
    return answer;
  }

  private void requireTerminal(String what, String options) throws Failure {
    if (!user.canBeAsked()) {
      throw Failure.usage("There is no terminal to ask for " + what + ". Give " + options + ".");
    }
  }

  private Password fromCharacters(char[] text, Function<char[], Password> factory) throws Failure {
    try {
      return checked(() -> factory.apply(text));
    } finally {
      Arrays.fill(text, '\0');
    }
  }

  private Password checked(Supplier<Password> factory) throws Failure {
    try {
      Password password = factory.get();
      made.add(password);
      return password;
    } catch (IllegalArgumentException e) {
      throw new Failure(Cause.USAGE, e.getMessage(), e);
    }
  }
}
