package eid.pace.cli.internal.input;

import eid.pace.Password;
import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;

/** Asks for what is printed on a document, and again for an answer that cannot be right. */
final class PrintedPasswords {
  /** A script behind a terminal must not be asked for ever. */
  private static final int ATTEMPTS = 5;

  /** It stands in for the dates that have not been asked for yet. */
  private static final String ANY_DATE = "200101";

  private final User user;

  PrintedPasswords(User user) {
    this.user = user;
  }

  String can() throws IOException {
    return ask("CAN: ", Password::can);
  }

  /** A blank answer asks for the MRZ instead. */
  String canOrBlank() throws IOException {
    return ask(
        "CAN (or just Enter, to type a passport's number and dates): ",
        answer -> answer.isBlank() ? null : Password.can(answer));
  }

  Password mrzFields() throws IOException {
    String number = ask("Document number: ", it -> Password.mrz(it, ANY_DATE, ANY_DATE));
    String birth = ask("Date of birth (YYYY-MM-DD): ", it -> Password.mrz(number, it, ANY_DATE));
    String expiry = ask("Date of expiry (YYYY-MM-DD): ", it -> Password.mrz(number, birth, it));
    return Password.mrz(number, birth, expiry);
  }

  String pastedZone() throws IOException {
    StringBuilder zone = new StringBuilder();
    String line = user.ask("The lines of the MRZ, then an empty one:" + System.lineSeparator());
    for (; line != null && !line.isBlank(); line = user.ask("")) {
      zone.append(line).append('\n');
    }
    return zone.toString();
  }

  private String ask(String prompt, Function<String, Password> check) throws IOException {
    String complaint = "";
    for (int attempt = 1; ; attempt++) {
      String answer = Passwords.answered(user.ask(complaint + prompt));
      try {
        Optional.ofNullable(check.apply(answer)).ifPresent(Password::destroy);
        return answer;
      } catch (IllegalArgumentException e) {
        if (attempt == ATTEMPTS) {
          throw new Failure(Cause.USAGE, e.getMessage(), e);
        }
        complaint = e.getMessage() + System.lineSeparator();
      }
    }
  }
}
