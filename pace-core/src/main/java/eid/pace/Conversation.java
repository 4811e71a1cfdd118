package eid.pace;

import eid.pace.internal.file.FileSystem;
import eid.pace.internal.file.MasterFileSearch;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.link.CardFault;
import eid.pace.internal.link.LinkStack;
import eid.pace.internal.symmetric.SecureMessaging;

/**
 * The talk with one card, over a bare transport or under one set of keys, and the right to it.
 *
 * <p>Every public call that reaches the card is one job. It holds {@link #monitor} and runs between
 * {@link #begin} and {@link #end}. The monitor keeps other threads out, and {@code begin} keeps out
 * the job's own listeners, whom a monitor would let in.
 */
final class Conversation {
  final LinkStack link;
  final FileSystem files;

  /** Null until there is one. It is set before another thread can see this conversation. */
  SecureChannel channel;

  private boolean busy;

  Conversation(LinkStack link, FileSystem files) {
    this.link = link;
    this.files = files;
  }

  /** The conversation that the caller means: a channel of ours is used from the inside. */
  static Conversation over(CardTransport transport) {
    if (transport == null) {
      throw new IllegalArgumentException("the transport is null");
    }
    return transport instanceof SecureChannel ? ((SecureChannel) transport).card : on(transport);
  }

  static Conversation on(CardTransport transport) {
    LinkStack link = TransportAdapter.stackOn(transport);
    return new Conversation(link, new FileSystem(link));
  }

  /** The channel, once there is one, so that its user can join several jobs under its lock. */
  Object monitor() {
    return channel != null ? (Object) channel : this;
  }

  /** CLDC has no IllegalStateException. */
  void begin() {
    if (busy) {
      throw new RuntimeException(
          "the channel is in use: a listener may close it, but may send nothing through it");
    }
    busy = true;
  }

  void end() {
    busy = false;
  }

  boolean isInsideChannel() {
    return link.session != null;
  }

  /** Closes any session, and goes on under these keys with what is selected and the read size. */
  Conversation successor(SecureMessaging messaging) {
    LinkStack next = link.successor(messaging);
    return new Conversation(next, files.successor(next));
  }

  /** For a command that selects nothing. */
  Response send(Step step, Command command) throws PaceException {
    try {
      return link.send(command);
    } catch (CardFault fault) {
      throw Failures.of(step, fault);
    }
  }

  /** As {@link #send}, for the first command of a job. */
  Response sendFirst(Step step, Command command) throws PaceException {
    try {
      return link.sendFirst(command);
    } catch (CardFault fault) {
      throw Failures.of(step, fault);
    }
  }

  MasterFileSearch searchMasterFile(Step step, int fileId, boolean mustReturn)
      throws PaceException {
    try {
      return files.searchMasterFile(fileId, mustReturn);
    } catch (CardFault fault) {
      throw Failures.of(step, fault);
    }
  }
}
