package eid.pace.benchmarks.document;

import eid.pace.peers.JmrtdTerminal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.SecureRandom;
import java.util.Collection;
import java.util.Date;
import java.util.Map;
import net.sf.scuba.smartcards.CardServiceException;
import org.jmrtd.PACEKeySpec;
import org.jmrtd.PassportService;
import org.jmrtd.Util;
import org.jmrtd.lds.CardAccessFile;
import org.jmrtd.lds.ChipAuthenticationInfo;
import org.jmrtd.lds.ChipAuthenticationPublicKeyInfo;
import org.jmrtd.lds.PACEInfo;
import org.jmrtd.lds.SecurityInfo;
import org.jmrtd.lds.icao.DG14File;
import org.jmrtd.lds.icao.DG1File;
import org.jmrtd.lds.icao.DG2File;

/** JMRTD with its usual settings for the card, and Bouncy Castle for the signatures. */
@SuppressWarnings("JavaUtilDate") // Certificates have dates of that type.
final class JmrtdReader implements Reader {
  private final BouncyCastleVerifier verifier;

  JmrtdReader(byte[] csca, byte[] crl) throws IOException {
    verifier = new BouncyCastleVerifier(Util.getBouncyCastleProvider(), csca);
    verifier.addCrl(crl);
  }

  /** JMRTD cannot make its keys ahead, but the JVM's generator can be started. */
  @Override
  public void prepare() {
    new SecureRandom().nextBytes(new byte[1]);
  }

  @Override
  public void read(Card card) throws IOException {
    try {
      read(JmrtdTerminal.open(card::transmit));
    } catch (CardServiceException e) {
      throw new IOException("JMRTD failed: " + e.getMessage(), e);
    }
  }

  private void read(PassportService service) throws CardServiceException, IOException {
    Collection<SecurityInfo> offered =
        new CardAccessFile(stream(file(service, PassportService.EF_CARD_ACCESS)))
            .getSecurityInfos();
    PACEInfo pace = first(PACEInfo.class, offered);
    service.doPACE(
        PACEKeySpec.createCANKey(CAN),
        pace.getObjectIdentifier(),
        PACEInfo.toParameterSpec(pace.getParameterId()),
        pace.getParameterId());
    service.sendSelectApplet(true);
    byte[] sod = file(service, PassportService.EF_SOD);
    byte[] dg14 = file(service, PassportService.EF_DG14);
    Collection<SecurityInfo> signed = new DG14File(stream(dg14)).getSecurityInfos();
    ChipAuthenticationPublicKeyInfo key = first(ChipAuthenticationPublicKeyInfo.class, signed);
    service.doEACCA(
        key.getKeyId(),
        first(ChipAuthenticationInfo.class, signed).getObjectIdentifier(),
        key.getObjectIdentifier(),
        key.getSubjectPublicKey());
    byte[] dg1 = file(service, PassportService.EF_DG1);
    byte[] dg2 = file(service, PassportService.EF_DG2);
    String country = verifier.verify(sod, Map.of(1, dg1, 2, dg2, 14, dg14), new Date());
    if (!new DG1File(stream(dg1)).getMRZInfo().getIssuingState().startsWith(country)
        || !signed.contains(pace)
        || new DG2File(stream(dg2)).getSubRecords().isEmpty()) {
      throw new IOException("JMRTD finds a wrong country, a downgrade or no portrait");
    }
  }

  private static byte[] file(PassportService service, short id)
      throws CardServiceException, IOException {
    try (InputStream in = service.getInputStream(id, PassportService.DEFAULT_MAX_BLOCKSIZE)) {
      return in.readAllBytes();
    }
  }

  private static InputStream stream(byte[] file) {
    return new ByteArrayInputStream(file);
  }

  private static <T> T first(Class<T> type, Collection<SecurityInfo> infos) throws IOException {
    for (SecurityInfo info : infos) {
      if (type.isInstance(info)) {
        return type.cast(info);
      }
    }
    throw new IOException("JMRTD finds no " + type.getSimpleName());
  }
}
