package eid.pace.sim;

import eid.pace.sim.internal.applet.Options;
import eid.pace.sim.internal.applet.Personalization;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns a design into keys, files and the tables that the applet is installed from. */
final class Issuer implements Personalization {
  private static final int EF_COM = 0x011E;
  private static final int DG1 = 0x0101;
  private static final int TRANSPORT_PIN_LENGTH = 5;
  private static final int FULL_TRIES = 3;

  /** The tags of DG1 to DG16 (ICAO 9303-10, 4.6). */
  private static final byte[] DATA_GROUP_TAGS =
      Der.bytes(
          0x61, 0x75, 0x63, 0x76, 0x65, 0x66, 0x67, 0x68, 0x69, 0x6A, 0x6B, 0x6C, 0x6D, 0x6E, 0x6F,
          0x70);

  private final CardDesign design;
  private final Catalogue catalogue;
  private final Map<Byte, List<List<byte[]>>> tables = new HashMap<>();
  private final List<byte[]> chipKeyEntries = new ArrayList<>();

  /** Adds the files that the design lacks to it. */
  Issuer(CardDesign design) {
    this.design = design;
    catalogue = new Catalogue(design.offers, design.explicitParameters);
    catalogue.domains.forEach(this::addGroup);
    catalogue.offers.forEach(this::addSuite);
    addPasswords();
    addMasterFiles();
    addApplicationFiles();
    design.files.values().forEach(file -> table(FILES).add(file.row()));
    design.applications.forEach(
        (directory, name) -> table(APPLICATIONS).add(List.of(Der.bytes(directory), name)));
    table(CARD)
        .add(
            List.of(
                design.options.array(),
                Der.ascii(design.authority),
                Der.ascii(design.previousAuthority)));
  }

  @Override
  public short rows(byte table) {
    return (short) table(table).size();
  }

  @Override
  public short columns(byte table, short row) {
    return (short) table(table).get(row).size();
  }

  @Override
  public short length(byte table, short row, short column) {
    return (short) table(table).get(row).get(column).length;
  }

  @Override
  public void copy(byte table, short row, short column, byte[] out) {
    byte[] value = table(table).get(row).get(column);
    System.arraycopy(value, 0, out, 0, value.length);
  }

  private List<List<byte[]>> table(byte name) {
    return tables.computeIfAbsent(name, unused -> new ArrayList<>());
  }

  private void addGroup(Domain domain) {
    byte[] order = Der.unsigned(domain.order);
    byte[] chipKey = Der.bytes();
    if (catalogue.needsChipKey(domain)) {
      BigInteger key = drawPrivateKey(domain.order);
      chipKeyEntries.addAll(design.cardSecurity.keyEntries(catalogue, domain, key));
      chipKey = Der.unsigned(key, order.length);
    }
    List<byte[]> row =
        new ArrayList<>(List.of(Der.unsigned(domain.prime), order, domain.generator, chipKey));
    if (domain.isCurve()) {
      row.add(domain.curve.element(domain.curve.coefficientA));
      row.add(domain.curve.element(domain.curve.coefficientB));
    }
    table(GROUPS).add(row);
  }

  private BigInteger drawPrivateKey(BigInteger order) {
    byte[] bytes = new byte[(order.bitLength() + 7) / 8];
    BigInteger key;
    do {
      design.random.accept(bytes);
      key = new BigInteger(1, bytes).mod(BigInteger.ONE.shiftLeft(order.bitLength()));
    } while (key.signum() == 0 || key.compareTo(order) >= 0);
    return key;
  }

  private void addSuite(Offer offer) {
    byte[] protocol = offer.protocol();
    byte[] oidContents = Arrays.copyOfRange(protocol, 2, protocol.length);
    int id = catalogue.parameterId(offer.domain);
    table(SUITES)
        .add(
            List.of(
                oidContents,
                id == Domain.NO_ID ? Der.bytes() : Der.bytes(id),
                Der.bytes(catalogue.indexOf(offer.domain))));
  }

  private void addPasswords() {
    table(PASSWORDS).add(List.of(passwordState(CardDesign.MRZ), design.mrz.password()));
    design.passwords.forEach(
        (reference, value) ->
            table(PASSWORDS).add(List.of(passwordState(reference), Der.ascii(value))));
    int pinLength = design.passwords.get(CardDesign.PIN).length();
    design.set(Options.PIN_LENGTH, pinLength == TRANSPORT_PIN_LENGTH ? pinLength + 1 : pinLength);
  }

  private byte[] passwordState(int reference) {
    if (reference == CardDesign.PIN) {
      int triesLeft = Math.min(design.pinTriesLeft, design.pinTries);
      int deactivated = design.pinDeactivated ? 1 : 0;
      return Der.bytes(reference, ROLE_PIN, triesLeft, UNLIMITED, deactivated, design.pinTries);
    }
    if (reference == design.pukReference) {
      return freshState(reference, ROLE_PUK, FULL_TRIES, design.pukUses);
    }
    if (reference == CardDesign.PUK) {
      return freshState(reference, ROLE_SIGNATURE_PIN, design.pinTries, UNLIMITED);
    }
    if (design.transportPins.contains(reference)) {
      return freshState(reference, ROLE_TRANSPORT, FULL_TRIES, 1);
    }
    return freshState(reference, ROLE_ACCESS, FULL_TRIES, UNLIMITED);
  }

  private static byte[] freshState(int reference, byte role, int tries, int uses) {
    return Der.bytes(reference, role, tries, uses, 0, tries);
  }

  private void addMasterFiles() {
    List<byte[]> entries =
        design.cardAccess.entries(catalogue, design.has(Options.VERSION_1) ? 1 : 2);
    if (design.cardAccess.missing) {
      design.files.remove(CardFile.key(CardAccess.FILE_ID, MASTER_FILE));
    } else if (!entries.isEmpty()) {
      addUnlessGiven(CardAccess.FILE_ID, design.cardAccess.content(entries));
    }
    if (!chipKeyEntries.isEmpty()) {
      entries.addAll(chipKeyEntries);
      addUnlessGiven(CardSecurity.FILE_ID, CardSecurity.content(entries));
    }
  }

  private void addApplicationFiles() {
    addUnlessGiven(DG1, Der.object(0x61, Der.object(0x5F1F, Der.ascii(design.mrz.characters))));
    ByteArrayOutputStream tags = new ByteArrayOutputStream();
    for (int i = 0; i < DATA_GROUP_TAGS.length; i++) {
      if (design.files.containsKey(CardFile.key(DG1 + i, EMRTD))) {
        tags.write(DATA_GROUP_TAGS[i]);
      }
    }
    byte[] ldsVersion = Der.object(0x5F01, Der.ascii("0107"));
    byte[] unicodeVersion = Der.object(0x5F36, Der.ascii("040000"));
    addUnlessGiven(
        EF_COM, Der.object(0x60, ldsVersion, unicodeVersion, Der.object(0x5C, tags.toByteArray())));
  }

  private void addUnlessGiven(int id, byte[] content) {
    CardFile file = CardFile.of(id, content);
    design.files.putIfAbsent(file.key(), file);
  }
}
