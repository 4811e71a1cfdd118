package eid.pace.document.internal.verify;

import eid.pace.document.internal.pki.Ber;
import eid.pace.internal.iso7816.BadDataException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.bouncycastle.util.Arrays;
import org.jspecify.annotations.Nullable;

/** All that a verdict rests on: files as they were read, gaps, and the chip's proofs. Immutable. */
public final class Evidence {
  /** Stands for EF.SOD where a data group's number is asked for. */
  public static final int SOD = 0;

  /** Who vouches that this is all that the chip gave. */
  public enum Origin {
    /** We spoke to the chip ourselves. */
    CHIP,

    /** Nobody: an absent group does not count, and no proof is called for. */
    SAVED_FILES,

    /** A reader that we do not trust: its word can lower a verdict, but never raise it. */
    EXPORT
  }

  private final Origin origin;
  private final byte @Nullable [] sod;
  private final byte @Nullable [] cardAccess;
  private final byte @Nullable [] cardSecurity;
  private final byte @Nullable [] com;
  private final byte @Nullable [] dir;
  private final byte @Nullable [] atrInfo;
  private final Map<Integer, byte[]> dataGroups;
  private final Map<Integer, String> withheld;
  private final Set<Integer> locked;
  private final boolean cardAccessNotRead;
  private final @Nullable Proof mapping;
  private final @Nullable Proof chipAuthentication;
  private final byte @Nullable [] challenge;
  private final byte @Nullable [] activeSignature;
  private final @Nullable String activeRefusal;

  private Evidence(Builder builder) {
    origin = builder.origin;
    sod = builder.sod;
    cardAccess = builder.cardAccess;
    cardSecurity = builder.cardSecurity;
    com = builder.com;
    dir = builder.dir;
    atrInfo = builder.atrInfo;
    dataGroups = new TreeMap<>(builder.dataGroups);
    withheld = Collections.unmodifiableMap(new TreeMap<>(builder.withheld));
    locked = Collections.unmodifiableSet(new TreeSet<>(builder.locked));
    cardAccessNotRead = builder.cardAccessNotRead;
    mapping = builder.mapping;
    chipAuthentication = builder.chipAuthentication;
    challenge = builder.challenge;
    activeSignature = builder.activeSignature;
    activeRefusal = builder.activeRefusal;
  }

  public static Builder builder(Origin origin) {
    return new Builder(origin);
  }

  public Origin origin() {
    return origin;
  }

  public byte @Nullable [] sod() {
    return Arrays.clone(sod);
  }

  public byte @Nullable [] cardAccess() {
    return Arrays.clone(cardAccess);
  }

  public byte @Nullable [] cardSecurity() {
    return Arrays.clone(cardSecurity);
  }

  public byte @Nullable [] com() {
    return Arrays.clone(com);
  }

  public byte @Nullable [] dir() {
    return Arrays.clone(dir);
  }

  public byte @Nullable [] atrInfo() {
    return Arrays.clone(atrInfo);
  }

  public byte @Nullable [] challenge() {
    return Arrays.clone(challenge);
  }

  public byte @Nullable [] activeSignature() {
    return Arrays.clone(activeSignature);
  }

  public byte @Nullable [] dataGroup(int number) {
    return Arrays.clone(dataGroups.get(number));
  }

  /** The groups that are here, in ascending order. */
  public List<Integer> dataGroupNumbers() {
    return new ArrayList<>(dataGroups.keySet());
  }

  /** The reason for each group that was asked for in vain. */
  public Map<Integer, String> withheld() {
    return withheld;
  }

  public Set<Integer> locked() {
    return locked;
  }

  public boolean cardAccessNotRead() {
    return cardAccessNotRead;
  }

  public @Nullable Proof mapping() {
    return mapping;
  }

  public @Nullable Proof chipAuthentication() {
    return chipAuthentication;
  }

  public @Nullable String activeRefusal() {
    return activeRefusal;
  }

  /** Collects evidence. It copies what it is given, and can build more than once. */
  public static final class Builder {
    private final Origin origin;
    private byte @Nullable [] sod;
    private byte @Nullable [] cardAccess;
    private byte @Nullable [] cardSecurity;
    private byte @Nullable [] com;
    private byte @Nullable [] dir;
    private byte @Nullable [] atrInfo;
    private final Map<Integer, byte[]> dataGroups = new TreeMap<>();
    private final Map<Integer, String> withheld = new TreeMap<>();
    private final Set<Integer> locked = new TreeSet<>();
    private boolean cardAccessNotRead;
    private @Nullable Proof mapping;
    private @Nullable Proof chipAuthentication;
    private byte @Nullable [] challenge;
    private byte @Nullable [] activeSignature;
    private @Nullable String activeRefusal;

    private Builder(Origin origin) {
      this.origin = origin;
    }

    public Builder sod(byte[] file) {
      sod = file.clone();
      return this;
    }

    public Builder cardAccess(byte[] file) {
      cardAccess = file.clone();
      return this;
    }

    public Builder cardSecurity(byte[] file) {
      cardSecurity = file.clone();
      return this;
    }

    public Builder com(byte[] file) {
      com = file.clone();
      return this;
    }

    public Builder dir(byte[] file) {
      dir = file.clone();
      return this;
    }

    public Builder atrInfo(byte[] file) {
      atrInfo = file.clone();
      return this;
    }

    /** No hash covers what follows the outer data object, so no parser or caller may see that. */
    public Builder dataGroup(int number, byte[] file) {
      try {
        dataGroups.put(number, Ber.first(file).encoded());
      } catch (BadDataException thenAllOfItIsHashed) {
        dataGroups.put(number, file.clone());
      }
      return this;
    }

    /** A group, or {@link #SOD}, that was asked for and did not come whole. */
    public Builder withheld(int number, String reason) {
      withheld.put(number, reason);
      return this;
    }

    /** A group that the chip refused for lack of rights. That excuses only DG3 and DG4. */
    public Builder locked(int number) {
      locked.add(number);
      return this;
    }

    /** Nobody asked the chip for EF.CardAccess, so its absence is not the chip's doing. */
    public Builder cardAccessNotRead() {
      cardAccessNotRead = true;
      return this;
    }

    public Builder mapping(Proof proof) {
      mapping = proof;
      return this;
    }

    public Builder chipAuthentication(Proof proof) {
      chipAuthentication = proof;
      return this;
    }

    public Builder activeAuthentication(byte[] challenge, byte[] signature) {
      this.challenge = challenge.clone();
      activeSignature = signature.clone();
      return this;
    }

    public Builder activeAuthenticationRefused(String reason) {
      activeRefusal = reason;
      return this;
    }

    public Evidence build() {
      return new Evidence(this);
    }
  }
}
