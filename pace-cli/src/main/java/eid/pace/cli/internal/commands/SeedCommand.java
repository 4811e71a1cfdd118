package eid.pace.cli.internal.commands;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.PrintWriter;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "seed",
    description = "Makes a one-time random seed for a Java ME phone.",
    footer = {"%nExample, with the request that the phone shows:", "  pace seed 4071923865"})
final class SeedCommand implements Callable<Integer> {
  private static final String LABEL = "PACE seed 1";
  private static final int RANDOM_DIGITS = 40;
  private static final int GROUP = 6;

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "REQUEST", description = "The ten digits that the phone shows.")
  private String request;

  @Override
  public Integer call() throws NoSuchAlgorithmException {
    if (!request.matches("[0-9]{10}")) {
      throw new ParameterException(spec.commandLine(), "A request has ten digits");
    }
    StringBuilder seed = new StringBuilder();
    new SecureRandom().ints(RANDOM_DIGITS, 0, 10).forEach(seed::append);
    seed.append(checkDigits(LABEL + request + seed));

    PrintWriter err = spec.commandLine().getErr();
    err.println("Type this into the phone that shows " + request + ". Keep no copy: it is a key.");
    err.flush();
    PrintWriter out = spec.commandLine().getOut();
    for (int i = 0; i < seed.length(); i += 2 * GROUP) {
      out.println(seed.substring(i, i + GROUP) + " " + seed.substring(i + GROUP, i + 2 * GROUP));
    }
    out.flush();
    return 0;
  }

  /** The last eight decimal digits of the number in the hash's first seven bytes. */
  private static String checkDigits(String text) throws NoSuchAlgorithmException {
    byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(US_ASCII));
    long number = new BigInteger(1, Arrays.copyOf(hash, 7)).longValueExact();
    return String.format(Locale.ROOT, "%08d", number % 100_000_000);
  }
}
