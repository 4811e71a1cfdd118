package eid.pace.document.internal.trust;

import eid.pace.document.internal.pki.Ber;
import eid.pace.document.internal.pki.Certificate;
import eid.pace.internal.iso7816.BadDataException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Spreads trust from the given roots and pins to links and master lists, and from those on. Each
 * new anchor is offered only to the claims that point to it, so the sources' order does not matter.
 */
final class Chaining {
  final Anchors anchors = new Anchors();
  final List<Entry> entries = new ArrayList<>();

  private final Candidates candidates;
  private final Revocations revocations;
  private final Set<String> vouchedFor;
  private final Set<String> usedPins = new HashSet<>();
  private final Map<Object, List<Claim>> waiting = new HashMap<>();
  private final Deque<Certificate> newAnchors = new ArrayDeque<>();
  private final List<Certificate> granted = new ArrayList<>();
  private final Map<Claim, String> listContents = new HashMap<>();

  Chaining(Candidates candidates, Revocations revocations) {
    this.candidates = candidates;
    this.revocations = revocations;
    vouchedFor = new HashSet<>(candidates.pins);
    for (Found<Certificate> root : candidates.roots) {
      trust(root.value);
      String reason = "It is self-signed and was given. It is valid " + root.value.period() + ".";
      entries.add(Entry.of(root.source, Entry.Kind.AUTHORITY, true, root.value, reason));
    }
    for (Found<Certificate> signer : candidates.listSigners) {
      vouchedFor.add(signer.value.fingerprint());
      String reason = "It was given, so the master lists that it signs count.";
      entries.add(Entry.of(signer.source, Entry.Kind.SIGNER, true, signer.value, reason));
    }
    List<Found<Claim>> links = new ArrayList<>();
    for (Found<Certificate> link : candidates.links) {
      links.add(new Found<>(link.source, file(new Claim(link.value, null))));
    }
    List<Claim> lists = new ArrayList<>();
    for (Found<MasterList> list : candidates.lists) {
      lists.add(file(new Claim(list.value.signer, list)));
    }
    spread();
    // A list may itself carry the pinned certificate, or the links from an older root.
    Map<Claim, List<Certificate>> carried = new HashMap<>();
    for (Claim list : lists) {
      if (list.voucher == null && list.list.value.fault == null) {
        carried.put(list, fileCarried(list));
      }
    }
    spread();
    for (Found<Claim> link : links) {
      entries.add(linkEntry(link.source, link.value));
    }
    for (Claim list : lists) {
      entries.add(listEntry(list, carried.get(list)));
    }
    for (String pin : candidates.pins) {
      if (!usedPins.contains(pin) && !anchors.contains(pin)) {
        String reason = "No source has an authority or a list's signer with this fingerprint.";
        entries.add(new Entry("pin " + pin, Entry.Kind.AUTHORITY, false, null, pin, reason));
      }
    }
  }

  /** Whether a link or a list's signer that counted here is on one of these CRLs. */
  boolean reliesOnRevoked(Revocations known) {
    for (Certificate certificate : granted) {
      if (known.revokes(certificate)) {
        return true;
      }
    }
    return false;
  }

  private Claim file(Claim claim) {
    String fingerprint = claim.certificate.fingerprint();
    if (claim.list != null && claim.list.value.fault != null) {
      usedPins.add(fingerprint);
    } else if (revocations.revokes(claim.certificate)) {
      usedPins.add(fingerprint);
      claim.objection = "It is on its state's revocation list.";
    } else if (vouchedFor.contains(fingerprint)) {
      usedPins.add(fingerprint);
      claim.voucher = candidates.pins.contains(fingerprint) ? "is pinned" : "was given";
      grant(claim);
    } else {
      for (Object handle : claim.handles()) {
        Anchors.put(waiting, handle, claim);
        List<Certificate> known = anchors.under(handle);
        for (int i = 0; i < known.size() && claim.isOpen(); i++) {
          offer(known.get(i), claim);
        }
      }
    }
    return claim;
  }

  private void spread() {
    while (!newAnchors.isEmpty()) {
      Certificate anchor = newAnchors.remove();
      for (Object handle : Anchors.handles(anchor)) {
        List<Claim> claims = waiting.remove(handle);
        for (int i = 0; claims != null && i < claims.size(); i++) {
          offer(anchor, claims.get(i));
          if (claims.get(i).isOpen()) {
            Anchors.put(waiting, handle, claims.get(i));
          }
        }
      }
    }
  }

  private void offer(Certificate anchor, Claim claim) {
    if (claim.isOpen() && claim.offer(anchor)) {
      grant(claim);
    }
  }

  private void grant(Claim claim) {
    granted.add(claim.certificate);
    if (claim.list == null) {
      trust(claim.certificate);
      return;
    }
    List<Certificate> listed = listed(claim.list, entries);
    for (Certificate certificate : listed) {
      trust(certificate);
    }
    listContents.put(
        claim, listed.size() + (listed.size() == 1 ? " certificate" : " certificates"));
  }

  private void trust(Certificate certificate) {
    if (anchors.add(certificate)) {
      newAnchors.add(certificate);
    }
  }

  private static List<Certificate> listed(Found<MasterList> list, List<Entry> damaged) {
    List<Certificate> certificates = new ArrayList<>();
    try {
      List<Ber> encoded = list.value.entries();
      for (int i = 0; i < encoded.size(); i++) {
        try {
          certificates.add(Certificate.parse(encoded.get(i)));
        } catch (BadDataException e) {
          damaged.add(Entry.damaged(list.source + ", certificate " + (i + 1), e));
        }
      }
    } catch (BadDataException e) {
      damaged.add(Entry.damaged(list.source, e));
    }
    return certificates;
  }

  /** Files and returns the list's authorities that are pinned, or of its signer's country. */
  private List<Certificate> fileCarried(Claim list) {
    List<Certificate> all = new ArrayList<>(list.list.value.embedded);
    all.addAll(listed(list.list, new ArrayList<>()));
    Map<String, Certificate> authorities = new LinkedHashMap<>();
    for (Certificate certificate : all) {
      boolean pinned = candidates.pins.contains(certificate.fingerprint());
      boolean near =
          certificate.subject().country().equals(list.certificate.issuer().country())
              && authorities.size() < Anchors.MAX_TRIES;
      if ((pinned || near)
          && (certificate.isAuthority() || certificate.isSelfSigned())
          && authorities.put(certificate.fingerprint(), certificate) == null) {
        file(new Claim(certificate, null));
      }
    }
    return new ArrayList<>(authorities.values());
  }

  private Entry linkEntry(String source, Claim link) {
    Certificate certificate = link.certificate;
    boolean accepted = anchors.contains(certificate.fingerprint());
    String reason;
    if (accepted) {
      String how = link.voucher == null ? "is trusted through another source" : link.voucher;
      reason = "It " + how + ". It is valid " + certificate.period() + ".";
    } else if (link.objection != null) {
      reason = link.objection;
    } else {
      reason =
          (certificate.isSelfSigned()
                  ? "It is self-signed, and an LDIF file is unsigned, so nothing vouches for it."
                  : "No trusted key of " + certificate.issuer() + " signed it, or it is damaged.")
              + " To trust it as it is, pin its SHA-256 fingerprint "
              + certificate.fingerprint()
              + " after you have compared that with the one that the state publishes.";
    }
    return Entry.of(source, Entry.Kind.LINK, accepted, certificate, reason);
  }

  private Entry listEntry(Claim list, @Nullable List<Certificate> carried) {
    Certificate signer = list.certificate;
    String reason;
    if (list.voucher != null) {
      reason =
          String.format(
              "It lists %s. Its signer %s, and is valid %s.",
              listContents.get(list), list.voucher, signer.period());
    } else if (list.list.value.fault != null) {
      reason = list.list.value.fault;
    } else if (list.objection != null) {
      reason = "Its signer's certificate does not count. " + list.objection;
    } else {
      reason = untrustedSigner(signer, Objects.requireNonNull(carried));
    }
    return Entry.of(list.list.source, Entry.Kind.MASTER_LIST, list.voucher != null, signer, reason);
  }

  private static String untrustedSigner(Certificate signer, List<Certificate> carried) {
    // States publish the fingerprint of the self-signed certificate of a key, if there is one.
    Certificate toPin = signer;
    for (Certificate authority : carried) {
      if (signer.isSignedBy(authority) && (toPin.equals(signer) || authority.isSelfSigned())) {
        toPin = authority;
      }
    }
    return String.format(
        "Its signer does not chain to a trusted certificate. Add the certificate of %s, or pin the"
            + " SHA-256 fingerprint %s after you have compared it with the one that the state"
            + " publishes%s.",
        signer.issuer(), toPin.fingerprint(), toPin.equals(signer) ? " for the list's signer" : "");
  }
}
