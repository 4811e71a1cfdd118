import static java.nio.charset.StandardCharsets.UTF_8;

import eid.pace.curve25519.Login;
import eid.pace.curve25519.LoginException;
import eid.pace.curve25519.ScryptCost;
import eid.pace.curve25519.Verifier;
import java.io.DataInputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Logs in to the example sensor with each protocol. The arguments are the command that runs it. */
public final class FirmwareLogin {
  private static final char[] PASSWORD = "correct horse".toCharArray();
  private static final char[] GUESS = "battery staple".toCharArray();
  private static final byte[] CHANNEL = "UART".getBytes(UTF_8);
  private static final ScryptCost COST = ScryptCost.DEFAULT;
  private static final List<String> USERS = List.of("full", "strong", "partial", "partial-strong");

  private final SecureRandom random = new SecureRandom();
  private final Process device;
  private boolean allAsExpected = true;

  private FirmwareLogin(Process device) {
    this.device = device;
  }

  public static void main(String[] command) throws Exception {
    Process device =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    CompletableFuture.delayedExecutor(5, TimeUnit.MINUTES).execute(device::destroyForcibly);
    FirmwareLogin demo = new FirmwareLogin(device);
    try {
      demo.provision();
      demo.logInEveryWay();
    } finally {
      device.destroyForcibly();
    }
    System.exit(demo.allAsExpected ? 0 : 1);
  }

  private void provision() throws IOException {
    byte[] deviceSecret = new byte[32];
    random.nextBytes(deviceSecret);
    send(new String(PASSWORD).getBytes(UTF_8));
    for (String user : USERS) {
      Verifier verifier =
          user.endsWith("strong")
              ? Verifier.registerStrong(user, PASSWORD, COST, random)
              : Verifier.register(user, PASSWORD, COST, random);
      if (user.startsWith("partial")) {
        verifier = verifier.partiallyAugmented(deviceSecret);
      }
      if (user.equals(USERS.get(0))) {
        send(verifier.decoy(random).encode());
      }
      send(user.getBytes(UTF_8));
      send(verifier.encode());
    }
    send(new byte[0]);
  }

  private void logInEveryWay() throws IOException, GeneralSecurityException {
    byte[] name = "phone".getBytes(UTF_8);
    attempt("PACE", true, Login.pace(PASSWORD, random));
    attempt("CPace", true, Login.cpace(PASSWORD, CHANNEL, name, random));
    for (String user : USERS) {
      attempt("AuCPace, " + user, true, Login.aucpace(user, PASSWORD, CHANNEL, COST, random));
    }
    attempt("CPace, wrong password", false, Login.cpace(GUESS, CHANNEL, name, random));
    attempt("AuCPace, wrong password", false, Login.aucpace("full", GUESS, CHANNEL, COST, random));
    attempt("AuCPace, unknown user", false, Login.aucpace("eve", PASSWORD, CHANNEL, COST, random));
    // Last, because here the client gives up first and leaves the device waiting.
    attempt("PACE, wrong password", false, Login.pace(GUESS, random));
  }

  private void attempt(String title, boolean isRight, Login login)
      throws IOException, GeneralSecurityException {
    String outcome;
    try (login) {
      for (byte[] message = login.start(); message != null; ) {
        send(message);
        message = login.next(receive());
      }
      MessageDigest hash = MessageDigest.getInstance("SHA-512");
      hash.update("PACE25519-1 password".getBytes(UTF_8));
      byte[] check = Arrays.copyOf(hash.digest(login.takeKey()), 8);
      boolean sameKey = Arrays.equals(check, receive());
      outcome = sameKey ? "logged in, key check " + HexFormat.of().formatHex(check) : "KEYS DIFFER";
      allAsExpected &= isRight && sameKey;
    } catch (LoginException e) {
      outcome = e.getMessage();
      allAsExpected &= !isRight && e.reason() == LoginException.Reason.WRONG_PASSWORD;
    }
    System.out.printf("%-25s %s%n", title, outcome);
  }

  private void send(byte[] body) throws IOException {
    device.getOutputStream().write(body.length);
    device.getOutputStream().write(body);
    device.getOutputStream().flush();
  }

  private byte[] receive() throws IOException {
    DataInputStream in = new DataInputStream(device.getInputStream());
    byte[] body = new byte[in.readUnsignedByte()];
    in.readFully(body);
    return body;
  }
}
