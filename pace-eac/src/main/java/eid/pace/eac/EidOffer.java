package eid.pace.eac;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The first message, from server to client: who asks, and for what. Immutable. It has the contents
 * of EAC1InputType in TR-03112 part 7.
 */
public final class EidOffer {
  private final List<CvCertificate> certificates;
  private final CertificateDescription description;
  private final Rights requiredRights;
  private final Rights optionalRights;
  private final byte[] auxiliaryData;

  /** Rebuilds the message from its parts. Whoever receives it checks them. */
  public EidOffer(
      List<CvCertificate> certificates,
      CertificateDescription description,
      Rights requiredRights,
      Rights optionalRights,
      byte[] auxiliaryData) {
    this.certificates = Collections.unmodifiableList(new ArrayList<>(certificates));
    this.description = description;
    this.requiredRights = requiredRights;
    this.optionalRights = optionalRights;
    this.auxiliaryData = auxiliaryData.clone();
  }

  /** At least the terminal's and its Document Verifier's, in any order. */
  public List<CvCertificate> certificates() {
    return certificates;
  }

  /** Show it only once an {@link EidClient} has accepted the offer. */
  public CertificateDescription description() {
    return description;
  }

  /** The rights without which the server does not go on. */
  public Rights requiredRights() {
    return requiredRights;
  }

  /** The rights that the holder may withhold. */
  public Rights optionalRights() {
    return optionalRights;
  }

  /** The dates and the place that the card will be asked about: the data object 67, or no bytes. */
  public byte[] auxiliaryData() {
    return auxiliaryData.clone();
  }

  /** Fails unless these are the required rights, and any of the optional ones. */
  void checkGranted(Rights granted) throws EacException {
    granted.require(requiredRights, "the holder's consent");
    requiredRights.or(optionalRights).require(granted, "the offer");
  }
}
