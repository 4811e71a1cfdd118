package eid.pace.curve25519;

import java.security.SecureRandom;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One password login to a device, which yields a key only if the device has proved that it knows
 * the password or its verifier. An eavesdropper learns nothing about the password, and a fake
 * device can test one guess per login.
 *
 * <p>The caller moves the bytes:
 *
 * <pre>{@code
 * try (Login login = Login.pace(password, new SecureRandom())) {
 *   for (byte[] message = login.start(); message != null; ) {
 *     message = login.next(link.exchange(message));
 *   }
 *   byte[] key = login.takeKey();
 * }
 * }</pre>
 *
 * <p>A login runs once and is not thread-safe. Passwords and user names are encoded as UTF-8 in
 * normalization form C. The factories copy their arguments, and throw {@link
 * IllegalArgumentException} for one that is too short or too long.
 */
public final class Login implements AutoCloseable {
  private enum State {
    NEW,
    RUNNING,
    SUCCEEDED,
    CLOSED
  }

  private final Protocol protocol;
  private State state = State.NEW;
  private int messageNumber = 1;

  private Login(Protocol protocol) {
    this.protocol = protocol;
  }

  /**
   * Prepares a login with the Curve25519 variant of PACE, for a 32-byte key.
   *
   * @param password 1 to 64 bytes when encoded
   */
  public static Login pace(char[] password, SecureRandom random) {
    return new Login(new Pace(password, Objects.requireNonNull(random, "random")));
  }

  /**
   * Prepares a login with CPace, for a 64-byte key.
   *
   * @param password 1 to 64 bytes when encoded
   * @param channelId at most 64 bytes that both sides know and neither sends, such as their
   *     addresses
   * @param clientData at most 32 bytes that the device receives, authenticated but not encrypted
   */
  public static Login cpace(
      char[] password, byte[] channelId, byte[] clientData, SecureRandom random) {
    return new Login(
        new Cpace(password, channelId, clientData, Objects.requireNonNull(random, "random")));
  }

  /**
   * Prepares a login with AuCPace, for a 64-byte key, to a device that holds any kind of {@link
   * Verifier}. The first call of {@link #next} runs scrypt.
   *
   * @param username 1 to 64 bytes when encoded; it is sent in the clear
   * @param password 1 to 1,024 bytes when encoded
   * @param channelId at most 64 bytes that both sides know and neither sends, such as their
   *     addresses
   * @param limit the device may ask for no more memory and no more time than this cost takes
   */
  public static Login aucpace(
      String username, char[] password, byte[] channelId, ScryptCost limit, SecureRandom random) {
    Objects.requireNonNull(limit, "limit");
    Objects.requireNonNull(random, "random");
    byte[] channel = Protocol.checkedChannelId(channelId);
    return new Login(new AuCpace(new Credentials(username, password), channel, limit, random));
  }

  /** Returns the first message for the device. If the random source throws, the login is closed. */
  public byte[] start() {
    require(State.NEW, "the login has been started before");
    try {
      byte[] message = frame(protocol.firstBody());
      state = State.RUNNING;
      return message;
    } finally {
      if (state != State.RUNNING) {
        close();
      }
    }
  }

  /**
   * Takes the device's answer, and returns the next message for it, or null once the login has
   * succeeded.
   *
   * @throws LoginException if the login has failed; it is then closed
   */
  public byte @Nullable [] next(byte[] answer) throws LoginException {
    require(State.RUNNING, "the login expects no answer");
    boolean accepted = false;
    try {
      int number = messageNumber + 1;
      byte[] body = protocol.nextBody(number, new Answer(answer, protocol.family() | number));
      accepted = true;
      if (body == null) {
        state = State.SUCCEEDED;
        protocol.wipeAllButKey();
        return null;
      }
      messageNumber += 2;
      return frame(body);
    } finally {
      if (!accepted) {
        close();
      }
    }
  }

  /**
   * Returns the authenticated data that a CPace device sent, which is empty in the other protocols.
   * Call it after success and before {@link #takeKey}.
   */
  public byte[] deviceData() {
    require(State.SUCCEEDED, "the login has not succeeded");
    return protocol.deviceData();
  }

  /** Hands out the secret session key of a successful login, once, and closes the login. */
  public byte[] takeKey() {
    require(State.SUCCEEDED, "the login has not succeeded");
    byte[] key = protocol.key().clone();
    close();
    return key;
  }

  /** Wipes the login's secrets. */
  @Override
  public void close() {
    state = State.CLOSED;
    protocol.wipeAllButKey();
    Bytes.wipe(protocol.key());
  }

  private byte[] frame(byte[] body) {
    return Bytes.join(new byte[] {(byte) (protocol.family() | messageNumber)}, body);
  }

  private void require(State expected, String otherwise) {
    if (state != expected) {
      throw new IllegalStateException(state == State.CLOSED ? "the login is closed" : otherwise);
    }
  }
}
