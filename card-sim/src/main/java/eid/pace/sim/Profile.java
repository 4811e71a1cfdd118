package eid.pace.sim;

import eid.pace.sim.internal.applet.Options;
import java.util.Arrays;

/**
 * A card shaped like a kind that is in use. Each has the CAN 123456, the PIN 654321, the PUK
 * 9876543210, an MRZ, and the eMRTD application with EF.COM and DG1. Those with a passport's MRZ
 * also have a drawn portrait in DG2.
 */
public enum Profile {
  /** {@code default}: ECDH-GM, brainpoolP256r1, AES-128; a passport's MRZ; no BAC. */
  DEFAULT("default"),

  /**
   * {@code german-eid}: the PACE and the PIN rules of a German identity card, and no more: ECDH-GM,
   * brainpoolP256r1, AES-128; an identity card's MRZ (TD1). EF.CardAccess also lists Terminal and
   * Chip Authentication, which the card does not run; {@link #EID_CARD} does.
   */
  GERMAN_EID("german-eid"),

  /**
   * {@code german-eid-v1}: like the early test cards, PACE version 1 with the explicit parameters
   * of brainpoolP256t1 and no parameter id.
   */
  GERMAN_EID_V1("german-eid-v1"),

  /**
   * {@code passport-cam}: ECDH-GM and ECDH-CAM, brainpoolP256r1, AES-128, and BAC. It has an
   * unsigned EF.CardSecurity, and a DG3 that needs Terminal Authentication.
   */
  PASSPORT_CAM("passport-cam"),

  /** {@code im-only}: ECDH-IM, brainpoolP256r1, AES-256; an identity card's MRZ (TD1). */
  IM_ONLY("im-only"),

  /** {@code dh}: DH-GM, the 2048-bit group with id 2, AES-128, and BAC. Needs extended length. */
  DH("dh"),

  /** {@code bac-only}: BAC, no PACE and no EF.CardAccess. Only the MRZ opens it. */
  BAC_ONLY("bac-only"),

  /**
   * {@code finnish-id}: ECDH-GM, brainpoolP384r1, AES-256; an identity card's MRZ (TD1). No German
   * rule about PINs holds: it has {@link Quirk#PIN_FIVE_TRIES}, {@link
   * Quirk#PIN_TRY_CHARGED_AT_STEP_1}, {@link Quirk#PUK_UNDER_REFERENCE_12} and {@link
   * Quirk#PINS_IN_APPLICATION}.
   */
  FINNISH_ID("finnish-id"),

  /**
   * {@code passport-signed}: ECDH-GM, brainpoolP256r1, AES-128, and BAC; a portrait of 19 KB;
   * signed under {@link TestCsca}. The chip has no proof that it is the original.
   */
  PASSPORT_SIGNED("passport-signed"),

  /** {@code passport-ca}: the signed passport with Chip Authentication, ECDH and AES-128. */
  PASSPORT_CA("passport-ca"),

  /**
   * {@code passport-ca-dh}: the signed passport with Chip Authentication, the 2048-bit DH group
   * with id 2 and AES-128. Needs extended length.
   */
  PASSPORT_CA_DH("passport-ca-dh"),

  /**
   * {@code passport-ca-bac}: the signed passport with no PACE, and Chip Authentication, ECDH and
   * 3DES.
   */
  PASSPORT_CA_BAC("passport-ca-bac"),

  /** {@code passport-aa-rsa}: the signed passport with Active Authentication, RSA of 1,536 bits. */
  PASSPORT_AA_RSA("passport-aa-rsa"),

  /**
   * {@code passport-aa-ecdsa}: the signed passport with Active Authentication on brainpoolP256r1.
   */
  PASSPORT_AA_ECDSA("passport-aa-ecdsa"),

  /**
   * {@code passport-cam-signed}: the signed passport with ECDH-CAM and a signed EF.CardSecurity.
   */
  PASSPORT_CAM_SIGNED("passport-cam-signed"),

  /**
   * {@code passport-eac}: {@link #PASSPORT_CA} with a fingerprint in DG3, and a DG4. Only an
   * inspection system gets them, such as {@link TestTerminal#forPassports}.
   */
  PASSPORT_EAC("passport-eac"),

  /**
   * {@code eid-card}: an identity card with the eID application, behind PACE and then Terminal and
   * Chip Authentication in version 2. It trusts {@link TestTerminal#forEid}, is signed under {@link
   * TestCsca}, and needs extended length.
   */
  EID_CARD("eid-card");

  private final String stableName;

  Profile(String stableName) {
    this.stableName = stableName;
  }

  /**
   * Returns the profile whose {@link #toString()} is the name.
   *
   * @throws IllegalArgumentException if there is none; the message lists the names
   */
  public static Profile named(String name) {
    for (Profile profile : values()) {
      if (profile.stableName.equals(name)) {
        return profile;
      }
    }
    throw new IllegalArgumentException(
        "No profile is named '" + name + "'; the profiles are " + Arrays.toString(values()));
  }

  /** Returns the profile's name, which is lower case with hyphens and never changes. */
  @Override
  public String toString() {
    return stableName;
  }

  CardDesign design() {
    CardDesign design = new CardDesign();
    if (this == DEFAULT || this == PASSPORT_CAM || this == DH || this == BAC_ONLY) {
      design.put(Portrait.DG2);
    }
    switch (this) {
      case GERMAN_EID:
        design.mrz = Mrz.identityCard(Mrz.DOCUMENT_NUMBER, false);
        design.cardAccess.listsOtherProtocols = true;
        break;
      case GERMAN_EID_V1:
        design.mrz = Mrz.identityCard(Mrz.DOCUMENT_NUMBER, false);
        design.cardAccess.listsOtherProtocols = true;
        design.offerOnly(new Offer(Mapping.GENERIC, Cipher.AES_128, Domain.brainpoolP256t1()));
        design.enable(Options.VERSION_1);
        break;
      case PASSPORT_CAM:
        design.offers.add(Offer.standard(Mapping.CHIP_AUTHENTICATION, Cipher.AES_128, 13));
        design.enable(Options.BAC);
        design.put(CardFile.locked(0x0103, Der.object(0x63, Der.object(0x7F61, Der.integer(0)))));
        break;
      case IM_ONLY:
        design.mrz = Mrz.identityCard(Mrz.DOCUMENT_NUMBER, false);
        design.offerOnly(Offer.standard(Mapping.INTEGRATED, Cipher.AES_256, 13));
        break;
      case DH:
        design.offerOnly(Offer.standard(Mapping.GENERIC, Cipher.AES_128, 2));
        design.enable(Options.BAC);
        break;
      case BAC_ONLY:
        design.offers.clear();
        design.enable(Options.BAC);
        break;
      case FINNISH_ID:
        design.mrz = Mrz.identityCard(Mrz.DOCUMENT_NUMBER, false);
        design.offerOnly(Offer.standard(Mapping.GENERIC, Cipher.AES_256, 16));
        QuirkEffects.apply(Quirk.PIN_FIVE_TRIES, design);
        QuirkEffects.apply(Quirk.PIN_TRY_CHARGED_AT_STEP_1, design);
        QuirkEffects.apply(Quirk.PUK_UNDER_REFERENCE_12, design);
        QuirkEffects.apply(Quirk.PINS_IN_APPLICATION, design);
        break;
      case EID_CARD:
        design.mrz = Mrz.identityCard(Mrz.DOCUMENT_NUMBER, false);
        design.signed = true;
        EidFiles.addTo(design);
        break;
      case DEFAULT:
        break;
      default:
        designSignedPassport(design);
    }
    return design;
  }

  private void designSignedPassport(CardDesign design) {
    design.signed = true;
    design.enable(Options.BAC);
    design.put(Portrait.fullSize());
    switch (this) {
      case PASSPORT_CA:
        design.proofs.chipAuthentication(Cipher.AES_128, Domain.standard(13));
        break;
      case PASSPORT_EAC:
        design.proofs.chipAuthentication(Cipher.AES_128, Domain.standard(13));
        Biometrics.addTo(design);
        break;
      case PASSPORT_CA_DH:
        design.proofs.chipAuthentication(Cipher.AES_128, Domain.standard(2));
        break;
      case PASSPORT_CA_BAC:
        design.offers.clear();
        design.proofs.chipAuthentication(Cipher.TRIPLE_DES, Domain.standard(13));
        break;
      case PASSPORT_AA_RSA:
        design.proofs.activeAuthentication(1536);
        break;
      case PASSPORT_AA_ECDSA:
        design.proofs.activeAuthentication(Domain.standard(13));
        break;
      case PASSPORT_CAM_SIGNED:
        design.offers.add(Offer.standard(Mapping.CHIP_AUTHENTICATION, Cipher.AES_128, 13));
        break;
      default:
        break;
    }
  }
}
