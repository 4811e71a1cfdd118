package eid.pace.sim;

import eid.pace.sim.Proofs.Owner;
import eid.pace.sim.internal.applet.Options;
import eid.pace.sim.internal.applet.Personalization;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Adds the files that a design lacks to it, signs them, and then does what a forger would. */
final class DocumentFiles {
  private static final int DG1 = 0x0101;
  private static final int DG14 = 0x010E;
  private static final int DG15 = 0x010F;
  private static final int EF_CVCA = 0x011C;
  private static final int EF_SOD = 0x011D;
  private static final int EF_COM = 0x011E;

  /** The tags of DG1 to DG16 (ICAO 9303-10, 4.6). */
  private static final byte[] DATA_GROUP_TAGS = Der.hex("6175637665666768696A6B6C6D6E6F70");

  private final CardDesign design;
  private final Catalogue catalogue;
  private final Owner signedKeys;
  private final Owner shownKeys;

  DocumentFiles(CardDesign design, Catalogue catalogue) {
    this.design = design;
    this.catalogue = catalogue;
    shownKeys =
        design.is(Forgery.CLONE) && !design.is(Forgery.REPLACED_KEY) ? Owner.ORIGINAL : Owner.CHIP;
    signedKeys = design.is(Forgery.REPLACED_KEY) ? Owner.ORIGINAL : shownKeys;
  }

  void write() {
    addCardAccess();
    addCardSecurity();
    if (design.terminalType() == Options.INSPECTION_SYSTEM) {
      design.put(CardFile.inApplication(EF_CVCA, trustPoints()));
    }
    addUnlessGiven(CardFile.inApplication(DG1, design.mrz.dataGroup()));
    if (design.signed) {
      keyFiles(signedKeys).forEach(this::addUnlessGiven);
      addUnlessGiven(CardFile.inApplication(EF_SOD, securityObject()));
      forge();
    }
    addUnlessGiven(CardFile.inApplication(EF_COM, commonData()));
  }

  private void addCardAccess() {
    List<byte[]> entries =
        securityInfos(design.downgrade == null ? catalogue.offers : List.of(design.downgrade));
    entries.addAll(design.proofs.version2Infos());
    if (design.cardAccess.missing) {
      design.files.remove(CardFile.key(CardAccess.FILE_ID, Personalization.MASTER_FILE));
    } else if (!entries.isEmpty()) {
      addUnlessGiven(CardFile.of(CardAccess.FILE_ID, design.cardAccess.content(entries)));
    }
  }

  private void addCardSecurity() {
    if (design.cardSecurity.privateKeys.isEmpty() && !design.hasEid()) {
      return;
    }
    byte[] type = CardSecurity.CONTENT_TYPE;
    byte[] shown = cardSecurityInfos(shownKeys);
    byte[] signed = signedKeys == shownKeys ? shown : cardSecurityInfos(signedKeys);
    byte[] content =
        design.signed
            ? DocumentSigner.of(design).sign(type, signed, shown)
            : DocumentSigner.unsigned(type, shown);
    addUnlessGiven(
        design.hasEid()
            ? CardFile.cardSecurityForTerminals(content)
            : CardFile.of(CardSecurity.FILE_ID, content));
  }

  private byte[] cardSecurityInfos(Owner owner) {
    List<byte[]> entries = issuedSecurityInfos();
    entries.addAll(design.cardSecurity.keyEntries(catalogue, owner));
    if (design.hasEid()) {
      entries.addAll(design.proofs.version2Infos());
      entries.add(design.proofs.version2Key(owner));
      entries.addAll(EidFiles.securityInfos());
    }
    return Der.set(entries);
  }

  private List<CardFile> keyFiles(Owner owner) {
    List<CardFile> files = new ArrayList<>();
    List<byte[]> entries = issuedSecurityInfos();
    entries.addAll(design.proofs.securityInfos(owner));
    if (design.terminalType() == Options.INSPECTION_SYSTEM) {
      entries.add(Der.sequence(Der.bsiOid(2, 2, 2), Der.integer(1)));
    }
    if (!entries.isEmpty()) {
      files.add(CardFile.inApplication(DG14, Der.object(0x6E, Der.set(entries))));
    }
    byte[] signingKey = design.proofs.signingKeyInfo(owner);
    if (signingKey.length > 0) {
      files.add(CardFile.inApplication(DG15, Der.object(0x6F, signingKey)));
    }
    return files;
  }

  /** Returns what EF.CardAccess held when it left the issuer. */
  private List<byte[]> issuedSecurityInfos() {
    List<Offer> offers = new ArrayList<>(catalogue.offers);
    offers.remove(design.downgrade);
    return securityInfos(offers);
  }

  private List<byte[]> securityInfos(List<Offer> offers) {
    return design.cardAccess.entries(catalogue, offers, design.has(Options.VERSION_1) ? 1 : 2);
  }

  /** EF.SOD (ICAO 9303-10, 4.6.2). */
  private byte[] securityObject() {
    ByteArrayOutputStream hashes = new ByteArrayOutputStream();
    dataGroups()
        .forEach(
            (number, file) ->
                hashes.writeBytes(
                    Der.sequence(Der.integer(number), Der.octets(Hashes.sha256(file.content)))));
    byte[] content =
        Der.sequence(Der.integer(0), DocumentSigner.SHA_256, Der.sequence(hashes.toByteArray()));
    return Der.object(
        0x77, DocumentSigner.of(design).sign(Der.oid(2, 23, 136, 1, 1, 1), content, content));
  }

  private void forge() {
    if (signedKeys != shownKeys) {
      keyFiles(shownKeys).forEach(design::put);
    }
    if (design.is(Forgery.CHANGED_DATA)) {
      design.put(CardFile.inApplication(DG1, design.mrz.withOtherName().dataGroup()));
    }
    if (design.is(Forgery.CHANGED_PORTRAIT)) {
      design.put(Portrait.ofSomeoneElse());
    }
    if (design.is(Forgery.WITHHELD_KEY_FILE)) {
      design.files.remove(CardFile.key(DG14, Personalization.EMRTD));
      design.files.remove(CardFile.key(DG15, Personalization.EMRTD));
      design.files.remove(CardFile.key(CardSecurity.FILE_ID, Personalization.MASTER_FILE));
    }
  }

  /** EF.CVCA (ICAO 9303-11, appendix K), which has 36 bytes. */
  private byte[] trustPoints() {
    byte[] names = Der.object(0x42, Der.ascii(design.authority));
    if (!design.previousAuthority.isEmpty()) {
      names = Der.join(names, Der.object(0x42, Der.ascii(design.previousAuthority)));
    }
    return Arrays.copyOf(names, 36);
  }

  /** EF.COM (ICAO 9303-10, 4.6.1). */
  private byte[] commonData() {
    ByteArrayOutputStream tags = new ByteArrayOutputStream();
    dataGroups().keySet().forEach(number -> tags.write(DATA_GROUP_TAGS[number - 1]));
    byte[] ldsVersion = Der.object(0x5F01, Der.ascii("0107"));
    byte[] unicodeVersion = Der.object(0x5F36, Der.ascii("040000"));
    return Der.object(0x60, ldsVersion, unicodeVersion, Der.object(0x5C, tags.toByteArray()));
  }

  private Map<Integer, CardFile> dataGroups() {
    Map<Integer, CardFile> groups = new TreeMap<>();
    for (int i = 0; i < DATA_GROUP_TAGS.length; i++) {
      CardFile file = design.files.get(CardFile.key(DG1 + i, Personalization.EMRTD));
      if (file != null) {
        groups.put(i + 1, file);
      }
    }
    return groups;
  }

  private void addUnlessGiven(CardFile file) {
    design.files.putIfAbsent(file.key(), file);
  }
}
