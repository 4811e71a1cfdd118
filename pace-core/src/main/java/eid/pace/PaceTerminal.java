package eid.pace;

import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;

/**
 * Turns a password into an encrypted channel to a card. Reusable and thread-safe.
 *
 * <pre>
 * PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
 * SecureChannel channel = terminal.establish(transport, Password.can("123456"));
 * </pre>
 *
 * <p>A channel is returned only after the card has proved that it knows the password. One call
 * spends at most one try of a PIN, and never the last unless the options allow it. Whatever the
 * card sends, the only exception that it causes is a {@link PaceException}.
 */
public final class PaceTerminal {
  /** brainpoolP256r1, which most cards use. */
  private static final int USUAL_GROUP = 13;

  private final RandomSource random;
  private final Algorithms algorithms;
  private final EphemeralKeys keys;

  /** Null unless the caller has supplied one. */
  private final BackgroundExecutor executor;

  /** Null unless the caller has supplied a store. */
  private final StoredState stored;

  /** A terminal on the built-in constant-time arithmetic. */
  public PaceTerminal(RandomSource random) {
    this(random, Algorithms.defaults());
  }

  /** A terminal with other providers, strategies or equations. */
  public PaceTerminal(RandomSource random, Algorithms algorithms) {
    this(random, algorithms, null, null);
  }

  private PaceTerminal(
      RandomSource random, Algorithms algorithms, BackgroundExecutor executor, StoredState stored) {
    if (random == null || algorithms == null) {
      throw new IllegalArgumentException("a terminal needs a RandomSource and Algorithms");
    }
    this.random = random;
    this.algorithms = algorithms;
    this.executor = executor;
    this.stored = stored;
    this.keys = new EphemeralKeys(random, algorithms);
  }

  /**
   * A new terminal that computes on this executor while the card works: whatever does not need the
   * card's next answer. Unless the caller has chosen equations, it uses {@link Equations#delta},
   * which has most of that. The transport and the listener stay on the caller's thread.
   */
  public PaceTerminal withExecutor(BackgroundExecutor backgroundExecutor) {
    if (backgroundExecutor == null) {
      throw new IllegalArgumentException("the executor is null");
    }
    return new PaceTerminal(random, algorithms.forOverlap(), backgroundExecutor, stored);
  }

  /**
   * A new terminal that remembers the last card's group and its tables, so that {@link #prepare()}
   * is right and quick after a restart. The tables are built after a handshake if there is an
   * executor, and otherwise by the next {@code prepare}.
   */
  public PaceTerminal withStore(TableStore store) {
    if (store == null) {
      throw new IllegalArgumentException("the store is null");
    }
    return new PaceTerminal(random, algorithms, executor, new StoredState(store, algorithms));
  }

  /** As {@link #establish(CardTransport, Password, PaceOptions)}, with the default options. */
  public SecureChannel establish(CardTransport transport, Password password) throws PaceException {
    return establish(transport, password, PaceOptions.defaults());
  }

  /**
   * Reads EF.CardAccess, picks a suite, and runs PACE.
   *
   * <p>If the transport is a {@link SecureChannel}, PACE runs inside it. Success closes that
   * channel and returns a new one on the link beneath; a refusal leaves it open.
   *
   * @throws IllegalArgumentException if an argument is null or the password was destroyed, before
   *     any command is sent
   * @throws PaceException a subclass for each cause
   */
  public SecureChannel establish(CardTransport transport, Password password, PaceOptions options)
      throws PaceException {
    Link link = Link.over(transport);
    if (password == null || options == null) {
      throw new IllegalArgumentException("the password or the options are null");
    }
    byte[] encodedPassword = encode(password);
    try {
      CardAccess cardAccess = knownCardAccess(transport, options);
      boolean mayUseBac = options.bacAllowed && password.isMrz() && link == link.plain();
      if (cardAccess == null) {
        options.report(Step.READ_CARD_ACCESS);
        cardAccess = mayUseBac ? CardAccess.readIfPresent(link) : CardAccess.read(link);
      }
      if (mayUseBac && (cardAccess == null || !cardAccess.mentionsPace())) {
        options.report(Step.BAC);
        return BacHandshake.run(link, password, algorithms, keys, encodedPassword);
      }
      SecureChannel channel =
          new PaceHandshake(link, password, options, cardAccess, executor)
              .run(algorithms, keys, encodedPassword);
      if (stored != null && !channel.suite().isIntegratedMapping()) {
        remember(channel.suite().domainParameters());
      }
      return channel;
    } finally {
      Bytes.wipe(encodedPassword);
    }
  }

  /** As {@link #prepare(DomainParameters)}, for the last card's group or else brainpoolP256r1. */
  public void prepare() {
    prepare(likelyGroup(), keys.ticket());
  }

  /**
   * Does now, on this thread, the work that needs neither card nor password: both private keys and
   * the first public key. Call it while the user types.
   *
   * <p>The next handshake in this group takes the keys, and no other ever sees them. Integrated
   * Mapping has no use for them. The terminal holds one set, in memory only.
   */
  public void prepare(DomainParameters group) {
    if (group == null) {
      throw new IllegalArgumentException("the domain parameters are null");
    }
    prepare(group, keys.ticket());
  }

  /** Hands {@link #prepare()} to the executor and returns. Without one, it does nothing. */
  public void prepareInBackground() {
    if (executor != null) {
      final int ticket = keys.ticket();
      Overlap.offer(
          executor,
          new Runnable() {
            public void run() {
              prepare(likelyGroup(), ticket);
            }
          });
    }
  }

  /** Wipes prepared keys that no handshake has taken, and those still being prepared. */
  public void discardPrepared() {
    keys.discardPrepared();
  }

  /** EF.CardAccess if the caller or an outer channel has it already; otherwise null. */
  static CardAccess knownCardAccess(CardTransport transport, PaceOptions options) {
    return options.cardAccess == null && transport instanceof SecureChannel
        ? ((SecureChannel) transport).cardAccess()
        : options.cardAccess;
  }

  private DomainParameters likelyGroup() {
    DomainParameters last = keys.lastGroup();
    if (last == null && stored != null) {
      last = stored.loadGroup();
    }
    return last != null ? last : DomainParameters.standardized(USUAL_GROUP);
  }

  private void prepare(DomainParameters group, int ticket) {
    if (stored != null) {
      stored.provideTables(group);
    }
    keys.prepare(group, ticket);
  }

  private void remember(final DomainParameters group) {
    if (executor == null) {
      stored.saveGroup(group);
      return;
    }
    Overlap.offer(
        executor,
        new Runnable() {
          public void run() {
            stored.saveGroup(group);
            stored.provideTables(group);
          }
        });
  }

  /** f(pi) of ICAO Doc 9303 part 11, 9.7.3: only an MRZ is hashed. */
  private byte[] encode(Password password) {
    byte[] secret = password.secret();
    if (!password.isMrz()) {
      return secret;
    }
    byte[] hash = algorithms.symmetric().sha1(secret);
    Bytes.wipe(secret);
    return hash;
  }
}
