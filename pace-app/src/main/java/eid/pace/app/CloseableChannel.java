package eid.pace.app;

import eid.pace.SecureChannel;
import java.io.Closeable;
import java.util.Objects;

/**
 * Closes a channel at the end of try-with-resources or of Kotlin's {@code use}. {@link
 * SecureChannel} cannot do that itself, since CLDC has no {@link Closeable}.
 */
public final class CloseableChannel implements Closeable {
  private final SecureChannel channel;

  /** Takes over the duty to close this channel. */
  public CloseableChannel(SecureChannel channel) {
    this.channel = Objects.requireNonNull(channel, "the channel is null");
  }

  /** The channel that was given. */
  public SecureChannel channel() {
    return channel;
  }

  /** Wipes the channel's keys. It sends nothing, and leaves the transport open. */
  @Override
  public void close() {
    channel.close();
  }
}
