package eid.pace.desktop;

import static java.util.stream.Collectors.toUnmodifiableList;

import eid.pace.desktop.PcscException.Reason;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.smartcardio.CardException;
import javax.smartcardio.CardTerminal;
import javax.smartcardio.TerminalFactory;

/** Lists the system's readers and picks one. */
final class Readers {
  private Readers() {}

  static List<CardTerminal> all() throws PcscException {
    try {
      // getDefault() would hide a missing library or service behind an empty list, for good.
      return TerminalFactory.getInstance("PC/SC", null).terminals().list();
    } catch (NoSuchAlgorithmException | CardException | RuntimeException e) {
      throwUnlessNoReader(e);
      return List.of();
    }
  }

  /** Leaves out a reader that was unplugged since it was listed. */
  static List<CardTerminal> withCard(List<CardTerminal> readers) throws PcscException {
    List<CardTerminal> loaded = new ArrayList<>();
    for (CardTerminal reader : readers) {
      try {
        if (reader.isCardPresent()) {
          loaded.add(reader);
        }
      } catch (CardException | RuntimeException e) {
        throwUnlessNoReader(e);
      }
    }
    return loaded;
  }

  static List<String> names(List<CardTerminal> readers) {
    return readers.stream().map(CardTerminal::getName).collect(toUnmodifiableList());
  }

  /** The one matching reader that holds a card. A guess could spend a PIN try on the wrong card. */
  static CardTerminal pick(String name) throws PcscException {
    List<CardTerminal> all = all();
    if (all.isEmpty()) {
      throw new PcscException(Reason.NO_READER, Diagnosis.NO_READER);
    }
    List<CardTerminal> matching = matching(all, name);
    if (matching.isEmpty()) {
      throw new PcscException(
          Reason.NO_READER,
          "No reader is called \"" + name + "\". Choose from " + quoted(all) + ".");
    }
    List<CardTerminal> loaded = withCard(matching);
    if (loaded.isEmpty()) {
      throw new PcscException(
          Reason.NO_CARD,
          "There is no card in " + quoted(matching) + ". Insert it, or lay it on the reader.");
    }
    if (loaded.size() > 1) {
      throw new PcscException(
          Reason.SEVERAL_CARDS, "Several readers hold a card. Name one of " + quoted(loaded) + ".");
    }
    return loaded.get(0);
  }

  private static List<CardTerminal> matching(List<CardTerminal> readers, String name) {
    List<CardTerminal> matching = new ArrayList<>();
    for (CardTerminal reader : readers) {
      if (reader.getName().equals(name)) {
        return List.of(reader);
      }
      if (reader.getName().toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT))) {
        matching.add(reader);
      }
    }
    return matching;
  }

  private static String quoted(List<CardTerminal> readers) {
    return "\"" + String.join("\", \"", names(readers)) + "\"";
  }

  private static void throwUnlessNoReader(Exception failure) throws PcscException {
    PcscException diagnosis = Diagnosis.of(failure);
    if (diagnosis.reason() != Reason.NO_READER) {
      throw diagnosis;
    }
  }
}
