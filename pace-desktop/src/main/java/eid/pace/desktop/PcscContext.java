package eid.pace.desktop;

import eid.pace.desktop.PcscException.Reason;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Security;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.smartcardio.CardException;
import javax.smartcardio.CardTerminal;
import javax.smartcardio.CardTerminals;
import javax.smartcardio.TerminalFactory;

/**
 * A session with the smart card service. Its calls wait for each other. On jnasmartcardio each
 * instance is a session of its own, while on the JDK's provider all instances share one.
 */
final class PcscContext implements AutoCloseable {
  private static final String JDK = "SunPCSC";
  private static final String JNA = "JNA2PCSC";

  /** Loaded at the first use, once. */
  private static final class Preferred {
    static final Optional<TerminalFactory> FACTORY = load();

    private static Optional<TerminalFactory> load() {
      try {
        return Optional.of(JnaProvider.load());
      } catch (LinkageError | NoSuchAlgorithmException absent) {
        // If the PC/SC library is what is missing, the JDK's provider will say so.
        return Optional.empty();
      }
    }
  }

  private final String provider;
  private final CardTerminals terminals;

  private PcscContext(TerminalFactory factory) {
    provider = factory.getProvider().getName();
    terminals = factory.terminals();
  }

  static PcscContext open() throws PcscException {
    try {
      if (isLeftToUs() && Preferred.FACTORY.isPresent()) {
        return new PcscContext(Preferred.FACTORY.get());
      }
      // getDefault() would hide a missing library or service behind an empty list, for good.
      return new PcscContext(TerminalFactory.getInstance("PC/SC", null));
    } catch (NoSuchAlgorithmException | RuntimeException e) {
      throw Diagnosis.of(e);
    }
  }

  /** A program that has installed a provider, or named the JDK's library, has chosen already. */
  private static boolean isLeftToUs() {
    Provider[] installed = Security.getProviders("TerminalFactory.PC/SC");
    return System.getProperty("sun.security.smartcardio.library") == null
        && (installed == null || installed[0].getName().equals(JDK));
  }

  boolean isTheJdks() {
    return provider.equals(JDK);
  }

  List<CardTerminal> readers() throws PcscException {
    try {
      return terminals.list();
    } catch (CardException | RuntimeException e) {
      throwUnlessNoReader(e);
      return List.of();
    }
  }

  CardTerminal reader(String name) throws PcscException {
    return readers().stream()
        .filter(reader -> reader.getName().equals(name))
        .findFirst()
        .orElseThrow(() -> new PcscException(Reason.NO_READER, Diagnosis.READER_GONE));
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

  @Override
  public void close() {
    if (provider.equals(JNA)) {
      try {
        JnaProvider.release(terminals);
      } catch (CardException serviceGone) {
        // A service that has stopped holds no session any more.
      }
    }
  }

  private static void throwUnlessNoReader(Exception failure) throws PcscException {
    PcscException diagnosis = Diagnosis.of(failure);
    if (diagnosis.reason() != Reason.NO_READER) {
      throw diagnosis;
    }
  }
}
