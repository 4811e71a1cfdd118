package eid.pace.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A card's suites with the groups that they share, and the parameter id of each. */
final class Catalogue {
  /** Ids up to 31 are reserved for standardized parameters (BSI TR-03110-3, A.2.1.1). */
  private static final int FIRST_PROPRIETARY_ID = 32;

  private static final int MAX_GROUPS = 32;

  final List<Offer> offers = new ArrayList<>();
  final List<Domain> domains = new ArrayList<>();

  private final boolean allExplicit;

  Catalogue(List<Offer> wanted, boolean allExplicit) {
    this.allExplicit = allExplicit;
    for (Offer offer : wanted) {
      if (offers.stream().noneMatch(offer::isSameAs)) {
        offers.add(offer);
      }
      if (domains.stream().noneMatch(offer.domain::isSameAs)) {
        domains.add(offer.domain);
      }
    }
    if (domains.size() > MAX_GROUPS) {
      throw new IllegalArgumentException("A card holds at most " + MAX_GROUPS + " groups");
    }
  }

  int indexOf(Domain domain) {
    return IntStream.range(0, domains.size())
        .filter(i -> domains.get(i).isSameAs(domain))
        .findFirst()
        .orElseThrow();
  }

  boolean isExplicit(Domain domain) {
    return allExplicit || domain.id == Domain.NO_ID;
  }

  /**
   * Returns the id in EF.CardAccess: none for explicit parameters that are the card's only ones.
   */
  int parameterId(Domain domain) {
    if (!isExplicit(domain)) {
      return domain.id;
    }
    return domains.size() == 1 ? Domain.NO_ID : FIRST_PROPRIETARY_ID + indexOf(domain);
  }

  /** Returns the parameter id as an optional member of a SEQUENCE. */
  byte[] optionalId(Domain domain) {
    int id = parameterId(domain);
    return id == Domain.NO_ID ? Der.bytes() : Der.integer(id);
  }

  boolean needsChipKey(Domain domain) {
    return offers.stream()
        .anyMatch(offer -> offer.authenticatesChip() && offer.domain.isSameAs(domain));
  }
}
