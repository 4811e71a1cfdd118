package eid.pace.sim;

import eid.pace.sim.internal.applet.Options;
import eid.pace.sim.internal.applet.Personalization;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Everything that makes one card differ from another. It starts as the default card. */
final class CardDesign {
  static final int MRZ = 1;
  static final int CAN = 2;
  static final int PIN = 3;
  static final int PUK = 4;

  final List<Offer> offers =
      new ArrayList<>(List.of(Offer.standard(Mapping.GENERIC, Cipher.AES_128, 13)));
  final CardAccess cardAccess = new CardAccess();
  final CardSecurity cardSecurity = new CardSecurity();
  final Proofs proofs = new Proofs();
  final Set<Forgery> forgeries = EnumSet.noneOf(Forgery.class);
  final Map<Integer, CardFile> files = new TreeMap<>();
  final Map<Byte, byte[]> applications =
      new TreeMap<>(Map.of(Personalization.EMRTD, Der.hex("A0000002471001")));
  final Map<Integer, String> passwords =
      new TreeMap<>(Map.of(CAN, "123456", PIN, "654321", PUK, "9876543210"));
  final Set<Integer> transportPins = new HashSet<>();
  final ByteBuffer options = ByteBuffer.allocate(2 * Options.COUNT);
  final List<UnaryOperator<Link>> filters = new ArrayList<>();

  /** The filter nearest to the terminal, so that the others see whole responses. */
  UnaryOperator<Link> outerFilter = UnaryOperator.identity();

  /** The reader's part of the link, which is nearer to the terminal still. */
  UnaryOperator<Link> reader = UnaryOperator.identity();

  /** The suite that a forger has made the only one in EF.CardAccess, or null. */
  @Nullable Offer downgrade;

  boolean signed;
  Mrz mrz = Mrz.passport(Mrz.DOCUMENT_NUMBER);
  int pinTries = 3;
  int pinTriesLeft = Integer.MAX_VALUE;
  int pukReference = PUK;
  boolean pinDeactivated;
  int pukUses = 10;
  String authority = "UTCVCASIM00002";
  String previousAuthority = "UTCVCASIM00001";
  boolean explicitParameters;
  boolean startsInApplication;
  Consumer<byte[]> random = new SecureRandom()::nextBytes;

  void set(short option, int value) {
    options.putShort(2 * option, (short) value);
  }

  void enable(short option) {
    set(option, 1);
  }

  boolean has(short option) {
    return options.getShort(2 * option) != 0;
  }

  /** Returns the type of terminal that the card authenticates, or 0. */
  int terminalType() {
    return options.getShort(2 * Options.TERMINAL_TYPE);
  }

  boolean hasEid() {
    return terminalType() == Options.AUTHENTICATION_TERMINAL;
  }

  boolean is(Forgery forgery) {
    return forgeries.contains(forgery);
  }

  /** Notes a forgery, and makes its changes to the chip. {@link DocumentFiles} makes the rest. */
  void forge(Forgery forgery) {
    signed = true;
    forgeries.add(forgery);
    if (forgery == Forgery.REFUSED_PROOF) {
      enable(Options.REFUSES_PROOFS);
    } else if (forgery == Forgery.DOWNGRADE) {
      cardAccess.missing |= offers.isEmpty();
      Domain domain = offers.isEmpty() ? Domain.standard(13) : offers.get(0).domain;
      downgrade = new Offer(Mapping.GENERIC, Cipher.TRIPLE_DES, domain);
      offers.removeIf(downgrade::isSameAs);
      if (offers.isEmpty()) {
        offers.add(new Offer(Mapping.GENERIC, Cipher.AES_128, domain));
      }
      offers.add(downgrade);
    }
  }

  void offerOnly(Offer offer) {
    offers.clear();
    offers.add(offer);
  }

  void offerWeakerGroupFirst() {
    if (!offers.isEmpty()) {
      Offer first = offers.get(0);
      offers.add(0, Offer.standard(first.mapping, first.cipher, first.domain.isCurve() ? 8 : 0));
    }
  }

  void put(CardFile file) {
    files.put(file.key(), file);
  }

  void addTransportPin(int reference, String value) {
    passwords.put(reference, value);
    transportPins.add(reference);
  }
}
