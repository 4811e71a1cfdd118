package eid.pace.desktop;

import static java.util.stream.Collectors.toUnmodifiableList;

import eid.pace.desktop.PcscException.Reason;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds the one card that the user means. A guess could spend a PIN try on the wrong card. */
final class CardSearch {
  private final ReaderWatch watch;
  private final String wantedName;

  /** The readers whose present card is no document. Each card is asked once. */
  private final List<String> passedOver = new ArrayList<>();

  private CardSearch(ReaderWatch watch, String wantedName) {
    this.watch = watch;
    this.wantedName = wantedName;
  }

  static PcscTransport connect(String readerName, Duration wait) throws IOException {
    try (ReaderWatch watch = new ReaderWatch(wait)) {
      CardSearch search = new CardSearch(watch, readerName);
      while (true) {
        try {
          return PcscTransport.open(search.pick(), HeldCard.UNTIL_FREE);
        } catch (PcscException e) {
          if (!e.isTemporary() || !watch.pause()) {
            throw e;
          }
        }
      }
    }
  }

  private String pick() throws IOException {
    List<String> matching = matching();
    List<String> loaded = watch.withCard(matching);
    passedOver.retainAll(loaded);
    // A SAM slot always has a sibling. A card without one, or in a named slot, is the user's
    // choice.
    List<String> candidates = matching.size() == 1 ? loaded : documents(loaded);
    if (candidates.size() > 1) {
      throw new PcscException(
          Reason.SEVERAL_CARDS,
          "Several readers hold a card. Name one of " + quoted(candidates) + ".");
    }
    if (candidates.isEmpty()) {
      throw new PcscException(Reason.NO_CARD, whyNoCard(matching));
    }
    return candidates.get(0);
  }

  private List<String> matching() throws PcscException {
    List<String> all = watch.readers();
    if (all.isEmpty()) {
      throw new PcscException(Reason.NO_READER, Diagnosis.NO_READER);
    }
    if (all.contains(wantedName)) {
      return List.of(wantedName);
    }
    String part = wantedName.toLowerCase(Locale.ROOT);
    List<String> matching =
        all.stream()
            .filter(name -> name.toLowerCase(Locale.ROOT).contains(part))
            .collect(toUnmodifiableList());
    if (matching.isEmpty()) {
      throw new PcscException(
          Reason.NO_READER,
          "No reader is called \"" + wantedName + "\". Choose from " + quoted(all) + ".");
    }
    return matching;
  }

  private List<String> documents(List<String> loaded) throws IOException {
    List<String> unknown = new ArrayList<>(loaded);
    unknown.removeAll(passedOver);
    Duration patience = unknown.size() == 1 ? HeldCard.UNTIL_FREE : HeldCard.BRIEFLY;
    List<String> documents = new ArrayList<>();
    for (String name : unknown) {
      try {
        (answersLikeADocument(name, patience) ? documents : passedOver).add(name);
      } catch (PcscException e) {
        // A card that cannot be asked, as when another program holds it, cannot be ruled out.
        if (e.reason() != Reason.NO_CARD && e.reason() != Reason.NO_READER) {
          documents.add(name);
        }
      }
    }
    return documents;
  }

  private static boolean answersLikeADocument(String name, Duration patience) throws IOException {
    PcscTransport card = PcscTransport.open(name, patience);
    try {
      return DocumentProbe.isDocument(card);
    } finally {
      // Another program may have a session with a SAM, which a reset would end.
      card.release(false);
    }
  }

  private String whyNoCard(List<String> matching) {
    String cure = "Insert it, or lay it on the reader.";
    if (passedOver.isEmpty()) {
      return "There is no card in " + quoted(matching) + ". " + cure;
    }
    return "There is no document in "
        + quoted(matching)
        + ". "
        + cure
        + " The card in "
        + quoted(passedOver)
        + " answers like no passport or identity card, and may be the reader's own security module"
        + " (SAM). To use it all the same, give that reader's whole name.";
  }

  private static String quoted(List<String> names) {
    return "\"" + String.join("\", \"", names) + "\"";
  }
}
