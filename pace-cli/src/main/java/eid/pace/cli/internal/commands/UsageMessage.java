package eid.pace.cli.internal.commands;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words a mistake on the command line without repeating a password that was typed there. */
final class UsageMessage {
  private static final String NO_SECRETS =
      "A PIN, PUK or MRZ is never an argument: it comes from a prompt or a file.";
  private static final Pattern WORD = Pattern.compile("-{0,2}[a-zA-Z][a-zA-Z-]*");
  private static final Pattern CODE = Pattern.compile("\\p{Nd}[\\p{Nd} -]{2,}\\p{Nd}");

  private UsageMessage() {}

  static String of(ParameterException mistake, String[] arguments) {
    if (mistake instanceof UnmatchedArgumentException unmatched) {
      return ofUnmatched(unmatched);
    }
    if (mistake instanceof MissingParameterException missing
        && missing.getMissing().stream().allMatch(ArgSpec::isOption)
        && missing.getMessage().startsWith("Expected parameter")) {
      return ((OptionSpec) missing.getMissing().get(0)).longestName() + " needs a value.";
    }
    String message = mistake.getMessage();
    if (message.startsWith("Missing required subcommand")) {
      return "A command is missing. " + commands(mistake);
    }
    for (String argument : arguments) {
      for (Matcher code = CODE.matcher(argument); code.find(); ) {
        message = message.replace(code.group(), "***");
      }
    }
    return message;
  }

  private static String commands(ParameterException mistake) {
    return "Choose from "
        + String.join(", ", mistake.getCommandLine().getSubcommands().keySet())
        + ".";
  }

  private static String ofUnmatched(UnmatchedArgumentException mistake) {
    List<String> unmatched = mistake.getUnmatched();
    String first = unmatched.isEmpty() ? "" : unmatched.get(0).split("=", 2)[0];
    if (!WORD.matcher(first).matches()) {
      return "Unexpected argument, not repeated here. " + NO_SECRETS;
    }
    String message = "Unknown " + (first.startsWith("-") ? "option" : "argument") + " '" + first;
    if (first.matches("--.*(pin|puk|mrz)")) {
      return message + "'. " + NO_SECRETS;
    }
    if (!first.startsWith("-") && !mistake.getCommandLine().getSubcommands().isEmpty()) {
      return message + "'. " + commands(mistake);
    }
    List<String> similar = mistake.getSuggestions();
    return message + (similar.isEmpty() ? "'." : "'. Similar: " + String.join(", ", similar));
  }
}
