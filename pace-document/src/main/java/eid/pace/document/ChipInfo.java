package eid.pace.document;

import eid.pace.document.internal.lds.Capabilities;
import eid.pace.document.internal.lds.Contents;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the chip says of itself in EF.COM, EF.DIR and EF.ATR/INFO. Nobody signs these files, so they
 * serve diagnosis only. What was not read is null, empty or 0.
 */
public final class ChipInfo {
  private final @Nullable Contents contents;
  private final @Nullable List<String> applications;
  private final @Nullable Capabilities capabilities;

  ChipInfo(
      @Nullable Contents contents,
      @Nullable List<String> applications,
      @Nullable Capabilities capabilities) {
    this.contents = contents;
    this.applications = applications;
    this.capabilities = capabilities;
  }

  /** The version of the files' layout, such as {@code 0107} for 1.7. */
  public @Nullable String ldsVersion() {
    return contents == null ? null : contents.ldsVersion();
  }

  /** Such as {@code 040000} for Unicode 4.0.0. */
  public @Nullable String unicodeVersion() {
    return contents == null ? null : contents.unicodeVersion();
  }

  /** The numbers of the data groups that EF.COM lists, ascending. */
  public List<Integer> dataGroups() {
    return contents == null ? Collections.emptyList() : contents.dataGroups();
  }

  /** The ids of the chip's applications, in hex. */
  public List<String> applications() {
    return applications == null ? Collections.emptyList() : applications;
  }

  /** The longest command that the chip takes, in bytes. */
  public int longestCommand() {
    return capabilities == null ? 0 : capabilities.longestCommand();
  }

  /** The longest response that the chip sends, in bytes. */
  public int longestResponse() {
    return capabilities == null ? 0 : capabilities.longestResponse();
  }
}
