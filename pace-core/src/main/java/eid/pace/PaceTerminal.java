package eid.pace;

import eid.pace.internal.store.StoredState;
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
  final Algorithms algorithms;
  final EphemeralKeys keys;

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
    return new PaceTerminal(random, algorithms, executor, StoreAdapter.stateIn(store, algorithms));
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
    return establish(transport, password, options, true);
  }

  /** Without {@code checkMapping}, the proof of Chip Authentication Mapping is kept for later. */
  SecureChannel establish(
      CardTransport transport, Password password, PaceOptions options, boolean checkMapping)
      throws PaceException {
    Conversation card = Conversation.over(transport);
    if (password == null || options == null) {
      throw new IllegalArgumentException("the password or the options are null");
    }
    SecureChannel channel;
    synchronized (card.monitor()) {
      if (password.entry != null) {
        return password.entry.establish(transport, password, options);
      }
      card.begin();
      try {
        channel = handshake(card, knownCardAccess(transport, options), password, options);
      } finally {
        card.end();
      }
    }
    boolean complete = false;
    try {
      if (checkMapping && channel.result.mappingProof != null) {
        options.report(Step.CHIP_AUTHENTICATION);
        channel.result.chipAuthentication = MappingCheck.readAndCheck(channel);
      }
      if (stored != null && channel.suite() != null && !channel.suite().isIntegratedMapping()) {
        remember(channel.suite().domainParameters());
      }
      complete = true;
      return channel;
    } finally {
      if (!complete) {
        channel.close();
      }
    }
  }

  private SecureChannel handshake(
      Conversation card, CardAccess known, Password password, PaceOptions options)
      throws PaceException {
    byte[] encodedPassword = encode(password);
    try {
      CardAccess cardAccess = known;
      boolean mayUseBac = options.bacAllowed && password.isMrz() && !card.isInsideChannel();
      if (cardAccess == null) {
        options.report(Step.READ_CARD_ACCESS);
        cardAccess = CardAccess.read(card, !mayUseBac);
      }
      if (mayUseBac
          && (cardAccess == null
              || cardAccess.isOutOfReach(options, card.link.limits.bothWays()))) {
        options.report(Step.BAC);
        return BacHandshake.run(card, password, algorithms, keys, encodedPassword);
      }
      return new PaceHandshake(card, password, options, cardAccess, executor)
          .run(algorithms, keys, encodedPassword);
    } finally {
      Bytes.wipe(encodedPassword);
    }
  }

  /** As {@link #prepare(DomainParameters)}, for the last card's group or else brainpoolP256r1. */
  public void prepare() {
    // The ticket comes first, so that a discard while the store is read counts too.
    int ticket = keys.prepared.ticket();
    prepare(likelyGroup(), ticket);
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
    prepare(group, keys.prepared.ticket());
  }

  /** Hands {@link #prepare()} to the executor and returns. Without one, it does nothing. */
  public void prepareInBackground() {
    if (executor != null) {
      final int ticket = keys.prepared.ticket();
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
    keys.prepared.discard();
  }

  /** EF.CardAccess if the caller or an outer channel has it already; otherwise null. */
  static CardAccess knownCardAccess(CardTransport transport, PaceOptions options) {
    return options.cardAccess == null && transport instanceof SecureChannel
        ? ((SecureChannel) transport).cardAccess()
        : options.cardAccess;
  }

  private DomainParameters likelyGroup() {
    DomainParameters last = keys.prepared.lastGroup();
    if (last == null && stored != null) {
      last = stored.loadGroup();
    }
    return last != null ? last : DomainParameters.standardized(USUAL_GROUP);
  }

  private void prepare(DomainParameters group, int ticket) {
    if (stored != null) {
      stored.provideTables(group, algorithms.context(group));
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
            stored.provideTables(group, algorithms.context(group));
          }
        });
  }

  /** f(pi) of ICAO Doc 9303 part 11, 9.7.3: only an MRZ is hashed. */
  private byte[] encode(Password password) {
    byte[] secret = password.secret();
    if (!password.isMrz()) {
      return secret;
    }
    try {
      return algorithms.symmetric().sha1(secret);
    } finally {
      Bytes.wipe(secret);
    }
  }
}
