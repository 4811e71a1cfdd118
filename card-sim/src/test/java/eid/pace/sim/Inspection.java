package eid.pace.sim;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import org.jmrtd.PACEKeySpec;
import org.jmrtd.PassportService;
import org.jmrtd.lds.ChipAuthenticationInfo;
import org.jmrtd.lds.ChipAuthenticationPublicKeyInfo;
import org.jmrtd.lds.PACEInfo;
import org.jmrtd.lds.SecurityInfo;
import org.jmrtd.lds.icao.DG14File;
import org.jmrtd.protocol.EACCAResult;
import org.jmrtd.protocol.PACEResult;

/** JMRTD's whole passport service, inside the eMRTD application of a simulated card. */
final class Inspection {
  final Jmrtd link;
  final PassportService service;

  /** Null after BAC. */
  final PACEResult pace;

  Inspection(SimulatedCard card, boolean bac) throws Exception {
    link = new Jmrtd(card);
    service = link.passport();
    String oid = SecurityInfo.ID_PACE_ECDH_GM_AES_CBC_CMAC_128;
    PACEKeySpec can = PACEKeySpec.createCANKey(card.can());
    pace = bac ? null : service.doPACE(can, oid, PACEInfo.toParameterSpec(13), null);
    service.sendSelectApplet(!bac);
    if (bac) {
      service.doBAC(link.mrzKey());
    }
  }

  static <T> List<T> only(Class<T> kind, Collection<SecurityInfo> infos) {
    return infos.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  static DG14File dg14(SimulatedCard card) throws IOException {
    return new DG14File(new ByteArrayInputStream(card.file(0x010E)));
  }

  byte[] read(int fileId) throws Exception {
    return service.getInputStream((short) fileId, 223).readAllBytes();
  }

  /** Sends a command through the service's channel. */
  String secure(String command) {
    link.wrapper = service.getWrapper();
    return link.secure(command);
  }

  EACCAResult authenticateChip() throws Exception {
    var infos = new DG14File(new ByteArrayInputStream(read(0x010E))).getSecurityInfos();
    var key = only(ChipAuthenticationPublicKeyInfo.class, infos).get(0);
    var protocol = only(ChipAuthenticationInfo.class, infos).get(0);
    return service.doEACCA(
        key.getKeyId(),
        protocol.getObjectIdentifier(),
        key.getObjectIdentifier(),
        key.getSubjectPublicKey());
  }
}
