package eid.pace.sim;

import eid.pace.sim.internal.applet.Options;
import eid.pace.sim.internal.applet.Personalization;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns a design into keys, files and the tables that the applet is installed from. */
final class Issuer implements Personalization {
  private static final int TRANSPORT_PIN_LENGTH = 5;
  private static final int FULL_TRIES = 3;

  private final CardDesign design;
  private final Catalogue catalogue;
  private final Map<Byte, List<List<byte[]>>> tables = new HashMap<>();

  /** Adds the files that the design lacks to it. */
  Issuer(CardDesign design) {
    this.design = design;
    catalogue = new Catalogue(design.offers, design.explicitParameters);
    if (isClone()) {
      design.proofs.markAsClone();
    }
    catalogue.domains.forEach(this::addPaceGroup);
    catalogue.offers.forEach(this::addSuite);
    addPasswords();
    design.proofs.install(this);
    if (design.hasEid()) {
      EidFiles.installKeys(this, design.mrz);
    }
    new DocumentFiles(design, catalogue).write();
    design.files.values().forEach(file -> table(FILES).add(file.row()));
    design.applications.forEach(
        (directory, name) -> table(APPLICATIONS).add(List.of(Der.bytes(directory), name)));
    addTrustPoint(design.authority);
    addTrustPoint(design.previousAuthority);
    add(
        CARD,
        design.options.array(),
        CvHolder.digits(TestTerminal.FIRST_DAY),
        Der.ascii(design.mrz.checkedNumber()));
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

  void add(byte table, byte[]... row) {
    table(table).add(List.of(row));
  }

  /** Adds a group that PACE does not use, and returns its row. */
  int addGroup(Domain domain) {
    addGroup(domain, Der.bytes());
    return rows(GROUPS) - 1;
  }

  void addStaticKey(byte[] protocol, int id, Domain domain, BigInteger key, byte use) {
    add(
        STATIC_KEYS,
        oidContents(protocol),
        Der.bytes(id),
        Der.bytes(addGroup(domain)),
        domain.scalar(key),
        Der.bytes(use));
  }

  private boolean isClone() {
    return design.is(Forgery.CLONE) || design.is(Forgery.REPLACED_KEY);
  }

  /** A CVCA's key follows from its name. A card without Terminal Authentication has only names. */
  private void addTrustPoint(String name) {
    byte[] key = Der.bytes();
    if (design.terminalType() != 0 && !name.isEmpty()) {
      CvHolder withRsa = TestTerminal.cvca(design.terminalType(), 3);
      key = (name.equals(withRsa.name) ? withRsa : new CvHolder(name, null)).publicKey(true);
    }
    add(TRUST_POINTS, Der.ascii(name), key);
  }

  private void addPaceGroup(Domain domain) {
    if (catalogue.needsChipKey(domain)) {
      BigInteger key = drawPrivateKey(domain.order);
      if (isClone()) {
        // The original's key is twice the clone's, and so the same as an honest card's of this
        // seed.
        key = key.multiply(BigInteger.TWO.modInverse(domain.order)).mod(domain.order);
      }
      design.cardSecurity.privateKeys.put(domain, key);
      addGroup(domain, domain.scalar(key));
    } else {
      addGroup(domain);
    }
  }

  private void addGroup(Domain domain, byte[] chipKey) {
    List<byte[]> row =
        new ArrayList<>(
            List.of(
                Der.unsigned(domain.prime), Der.unsigned(domain.order), domain.generator, chipKey));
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
    int id = catalogue.parameterId(offer.domain);
    table(SUITES)
        .add(
            List.of(
                oidContents(offer.protocol()),
                id == Domain.NO_ID ? Der.bytes() : Der.bytes(id),
                Der.bytes(catalogue.indexOf(offer.domain))));
  }

  private static byte[] oidContents(byte[] oid) {
    return Arrays.copyOfRange(oid, 2, oid.length);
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
}
