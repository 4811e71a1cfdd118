package eid.pace.peers;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A textbook PACE card that shares no code with the terminal under test: its arithmetic is Bouncy
 * Castle's and its Integrated Mapping JMRTD's. It serves any number of handshakes, for one thread.
 * Its secrets are predictable, and it counts no PIN tries.
 *
 * <pre>{@code
 * ReferenceCard card = ReferenceCard.offering(suite).seed(1).file(0x0101, dg1).build();
 * terminal.establish(card::transmit, Password.can("123456"));
 * }</pre>
 */
public final class ReferenceCard implements Link {
  private static final int MANAGE_SECURITY_ENVIRONMENT = 0x22;
  private static final int GENERAL_AUTHENTICATE = 0x86;

  private final Builder settings;
  private final CardFiles files;
  private CardHandshake handshake;
  private SecureMessaging session;
  private long completedHandshakes;

  private ReferenceCard(Builder settings) {
    this.settings = settings;
    this.files = new CardFiles(settings.files);
  }

  /** Starts on a card whose EF.CardAccess lists these suites, in this order. */
  public static Builder offering(Suite... suites) {
    return new Builder(List.of(suites));
  }

  /** Returns how many handshakes have ended with a right token from the terminal. */
  public long completedHandshakes() {
    return completedHandshakes;
  }

  /** Answers any command with a response. A plain command ends the secure session. */
  @Override
  public byte[] transmit(byte[] bytes) {
    SecureMessaging channel = session;
    session = null;
    Apdu command;
    try {
      command = Apdu.parse(bytes);
    } catch (IllegalArgumentException malformed) {
      return Apdu.twoBytes(Refusal.WRONG_LENGTH);
    }
    if ((command.cla & 0x0C) == 0) {
      return answer(command, false);
    }
    if (channel == null || command.expected == 0) {
      return Apdu.twoBytes(Refusal.BAD_SECURE_MESSAGING);
    }
    Apdu plain;
    try {
      plain = channel.openCommand(command);
    } catch (IllegalArgumentException notAuthentic) {
      return Apdu.twoBytes(Refusal.BAD_SECURE_MESSAGING);
    }
    // A handshake inside the channel replaces the session, but its last reply has the old keys.
    session = channel;
    return channel.protectResponse(answer(plain, true));
  }

  private byte[] answer(Apdu command, boolean secure) {
    CardHandshake running = handshake;
    handshake = null;
    try {
      return switch (command.ins) {
        case CardFiles.SELECT, CardFiles.READ_BINARY -> files.process(command, secure);
        case MANAGE_SECURITY_ENVIRONMENT -> begin(command);
        case GENERAL_AUTHENTICATE -> proceed(running, command);
        default -> Apdu.twoBytes(Refusal.UNKNOWN_INSTRUCTION);
      };
    } catch (Refusal refusal) {
      return Apdu.twoBytes(refusal.status);
    } catch (IllegalArgumentException malformed) {
      return Apdu.twoBytes(Refusal.BAD_DATA);
    }
  }

  private byte[] begin(Apdu command) {
    Refusal.unless(command.p1p2 == 0xC1A4, Refusal.BAD_P1_P2);
    Suite suite = chosenSuite(Tlv.require(command.data, 0x80), Tlv.find(command.data, 0x84));
    byte[] reference = Tlv.require(command.data, 0x83);
    Refusal.unless(reference.length == 1, Refusal.BAD_DATA);
    Credential password = settings.passwords.get(reference[0] & 0xFF);
    Refusal.unless(password != null, Refusal.NO_SUCH_PASSWORD);
    boolean hasChat = Tlv.find(command.data, 0x7F4C) != null;
    handshake = new CardHandshake(settings, suite, password, hasChat);
    return Apdu.twoBytes(Apdu.OK);
  }

  private Suite chosenSuite(byte[] oid, byte[] id) {
    for (Suite suite : settings.suites) {
      byte[] ownId = {(byte) suite.domain().id()};
      if (Arrays.equals(oid, suite.oid())
          && (id == null || (!suite.explicit() && Arrays.equals(id, ownId)))) {
        return suite;
      }
    }
    throw new Refusal(Refusal.BAD_DATA);
  }

  private byte[] proceed(CardHandshake running, Apdu command) {
    Refusal.unless(running != null, Refusal.OUT_OF_ORDER);
    byte[] response = running.process(command);
    if (running.isComplete()) {
      session = running.session();
      completedHandshakes++;
    } else {
      handshake = running;
    }
    return response;
  }

  /** The settings of one card. A secret that is given is used in every handshake. */
  public static final class Builder {
    final Secrets secrets = new Secrets(new Random());
    final List<byte[]> cars = new ArrayList<>();
    final Map<Integer, byte[]> files = new HashMap<>();
    Predicate<Group.Element> wantedSecret;

    private final List<Suite> suites;
    private final Map<Integer, Credential> passwords = new HashMap<>();
    private final Map<Group, BigInteger> staticKeys = new HashMap<>();
    private BigInteger givenStaticKey;

    private Builder(List<Suite> suites) {
      this.suites = suites;
      for (Credential password :
          List.of(Credential.MRZ, Credential.CAN, Credential.PIN, Credential.PUK)) {
        passwords.put(password.reference(), password);
      }
    }

    /** Makes every secret that is not given follow from the seed. */
    public Builder seed(long seed) {
      secrets.random = new Random(seed);
      return this;
    }

    /** Sets the password that has this one's reference. */
    public Builder password(Credential password) {
      passwords.put(password.reference(), password);
      return this;
    }

    /** Adds a file of less than 32 KB, or replaces EF.CardAccess or EF.CardSecurity. */
    public Builder file(int id, byte[] contents) {
      files.put(id, contents.clone());
      return this;
    }

    /** Fixes the nonce s: any whole number of cipher blocks. */
    public Builder nonce(byte[] nonce) {
      secrets.nonce = nonce.clone();
      return this;
    }

    /** Fixes the private mapping key: 1 gives Y = G, and the order less 1 gives Y = -G. */
    public Builder mappingKey(BigInteger key) {
      secrets.mappingKey = key;
      return this;
    }

    /** Fixes the ephemeral private key. */
    public Builder ephemeralKey(BigInteger key) {
      secrets.ephemeralKey = key;
      return this;
    }

    /** Fixes the static private key of Chip Authentication Mapping. */
    public Builder staticKey(BigInteger key) {
      givenStaticKey = key;
      return this;
    }

    /** Makes the shared secret start with a zero byte, whatever key the terminal sends. */
    public Builder zeroInSharedSecret() {
      wantedSecret = KeySearch::zeroInX;
      return this;
    }

    /** Keeps a leading zero out of the shared secret, for a terminal that would drop it. */
    public Builder noZeroInSharedSecret() {
      wantedSecret = Predicate.not(KeySearch::zeroInX);
      return this;
    }

    /** Adds a CAR for a terminal that sends a CHAT: first the current one, then the previous. */
    public Builder car(String reference) {
      cars.add(reference.getBytes(US_ASCII));
      return this;
    }

    /** Returns the card. With CAM it has an EF.CardSecurity that nobody has signed. */
    public ReferenceCard build() {
      Set<Domain> withKey = EnumSet.noneOf(Domain.class);
      byte[] keyInfos = Apdu.NO_DATA;
      for (Suite suite : suites) {
        if (suite.mapping() == Mapping.CAM && withKey.add(suite.domain())) {
          Group group = Group.of(suite.domain());
          byte[] publicKey = group.timesGenerator(staticKey(group)).encode();
          keyInfos = Tlv.join(keyInfos, SecurityInfos.publicKeyInfo(suite, publicKey));
        }
      }
      byte[] cardAccess = SecurityInfos.cardAccess(suites);
      files.putIfAbsent(CardFiles.CARD_ACCESS, cardAccess);
      if (!withKey.isEmpty()) {
        byte[] infos = Tlv.join(Tlv.require(cardAccess, 0x31), keyInfos);
        files.putIfAbsent(CardFiles.CARD_SECURITY, SecurityInfos.cardSecurity(infos));
      }
      return new ReferenceCard(this);
    }

    BigInteger staticKey(Group group) {
      return givenStaticKey != null
          ? givenStaticKey
          : staticKeys.computeIfAbsent(group, g -> g.randomScalar(secrets.random));
    }
  }
}
