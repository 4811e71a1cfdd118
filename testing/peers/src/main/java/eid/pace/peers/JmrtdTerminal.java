package eid.pace.peers;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.security.Provider;
import java.security.Security;
import net.sf.scuba.smartcards.CardService;
import net.sf.scuba.smartcards.CardServiceException;
import net.sf.scuba.smartcards.CommandAPDU;
import net.sf.scuba.smartcards.ResponseAPDU;
import org.jmrtd.PACEKeySpec;
import org.jmrtd.PassportService;
import org.jmrtd.Util;
import org.jmrtd.lds.CardAccessFile;
import org.jmrtd.lds.PACEInfo;
import org.jmrtd.lds.SecurityInfo;
import org.jmrtd.protocol.SecureMessagingWrapper;

/** JMRTD as a terminal, called the way that apps call it. */
public final class JmrtdTerminal {
  private JmrtdTerminal() {}

  /**
   * Reads EF.CardAccess, runs one of its suites, and returns a link under secure messaging.
   * Integrated Mapping makes Bouncy Castle the first provider of this JVM.
   */
  public static Link establish(Link card, Credential password) throws IOException {
    PassportService service;
    try {
      service = open(card);
      PACEInfo info = readPaceInfo(service);
      BigInteger id = info.getParameterId();
      PACEKeySpec key = new PACEKeySpec(password.encoded(), (byte) password.reference());
      String oid = info.getObjectIdentifier();
      if (PACEInfo.toMappingType(oid) == PACEInfo.MappingType.IM) {
        putBouncyCastleFirst();
      }
      service.doPACE(key, oid, PACEInfo.toParameterSpec(id), id);
    } catch (CardServiceException e) {
      throw new IOException("JMRTD failed: " + e.getMessage(), e);
    }
    return new Channel(card, service.getWrapper());
  }

  /** JMRTD with its usual settings, before any command. */
  public static PassportService open(Link card) throws CardServiceException {
    PassportService service =
        new PassportService(
            new LinkService(card),
            PassportService.NORMAL_MAX_TRANCEIVE_LENGTH,
            PassportService.DEFAULT_MAX_BLOCKSIZE,
            /* isSFIEnabled= */ false,
            /* shouldCheckMAC= */ true);
    service.open();
    return service;
  }

  /** JMRTD's Integrated Mapping makes keys that the JDK's own provider refuses. */
  private static synchronized void putBouncyCastleFirst() {
    Provider bouncyCastle = Util.getBouncyCastleProvider();
    if (!Security.getProviders()[0].getName().equals(bouncyCastle.getName())) {
      Security.removeProvider(bouncyCastle.getName());
      Security.insertProviderAt(bouncyCastle, 1);
    }
  }

  private static PACEInfo readPaceInfo(PassportService service)
      throws CardServiceException, IOException {
    try (InputStream in =
        service.getInputStream(
            PassportService.EF_CARD_ACCESS, PassportService.DEFAULT_MAX_BLOCKSIZE)) {
      for (SecurityInfo info : new CardAccessFile(in).getSecurityInfos()) {
        if (info instanceof PACEInfo pace) {
          return pace;
        }
      }
    }
    throw new IOException("JMRTD finds no PACEInfo");
  }

  private record Channel(Link card, SecureMessagingWrapper wrapper) implements Link {
    @Override
    public byte[] transmit(byte[] command) throws IOException {
      byte[] response = card.transmit(wrapper.wrap(new CommandAPDU(command)).getBytes());
      return wrapper.unwrap(new ResponseAPDU(response)).getBytes();
    }
  }

  private static final class LinkService extends CardService {
    private final Link card;
    private boolean open;

    LinkService(Link card) {
      this.card = card;
    }

    @Override
    public void open() {
      open = true;
    }

    @Override
    public boolean isOpen() {
      return open;
    }

    @Override
    public ResponseAPDU transmit(CommandAPDU command) throws CardServiceException {
      try {
        return new ResponseAPDU(card.transmit(command.getBytes()));
      } catch (IOException e) {
        throw new CardServiceException("the link failed", e);
      }
    }

    @Override
    public byte[] getATR() {
      return new byte[0];
    }

    @Override
    public void close() {
      open = false;
    }

    @Override
    public boolean isConnectionLost(Exception e) {
      return e.getCause() instanceof IOException;
    }
  }
}
