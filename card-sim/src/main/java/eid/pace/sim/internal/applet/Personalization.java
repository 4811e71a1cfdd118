package eid.pace.sim.internal.applet;

import javacard.framework.Shareable;

/** The issuer's data, which the applet copies while it is installed: tables of byte strings. */
public interface Personalization extends Shareable {
  /** The parameter that asks the runtime for this service. */
  byte SERVICE = 2;

  /** One row: the {@link Options} block, the date, and the MRZ's number with its check digit. */
  byte CARD = 0;

  /** Rows of p, order, generator, CAM private key or nothing, and for a curve a and b. */
  byte GROUPS = 1;

  /** Rows of OID, parameter id or nothing, and the group's row as one byte. */
  byte SUITES = 2;

  /** Rows of {reference, role, tries left, uses left, deactivated, most tries}, and the value. */
  byte PASSWORDS = 3;

  /** Rows of {id, id, short id or 0, directory, access}, then the content in pages. */
  byte FILES = 4;

  /** Rows of a directory as one byte, and the AID that selects it. */
  byte APPLICATIONS = 5;

  /** Rows of OID, key id, the group's row as one byte, private key, and a use as one byte. */
  byte STATIC_KEYS = 6;

  /**
   * At most one row, the key of Active Authentication: a private key, and then RSA's modulus or a
   * curve's row as one byte.
   */
  byte SIGNING_KEY = 7;

  /** Two rows, the newest first: a CVCA's name and the contents of its 7F49. Both may be empty. */
  byte TRUST_POINTS = 8;

  /** A static key for Chip Authentication version 1. */
  byte USE_CHIP_1 = 0;

  /** A static key for Chip Authentication version 2. */
  byte USE_CHIP_2 = 1;

  /** A static key for the identifier by which a card is revoked. */
  byte USE_REVOCATION = 2;

  /** A static key for the pseudonym, which needs a right. */
  byte USE_PSEUDONYM = 3;

  /** The directory that a reset selects. */
  byte MASTER_FILE = 0;

  /** The directory of the eMRTD application. */
  byte EMRTD = 1;

  /** The directory of an application that has the PINs and no files. */
  byte PINS = 2;

  /** The directory of the eID application. */
  byte EID = 3;

  /** Every page of a file has this size, except the last, which is shorter and may be empty. */
  short PAGE_SIZE = 0x4000;

  /** A password that opens the application and counts no tries. */
  byte ROLE_ACCESS = 0;

  /** The PIN. If it has three tries, the last of them needs the CAN. */
  byte ROLE_PIN = 1;

  /** The PUK, whose uses are unblockings. */
  byte ROLE_PUK = 2;

  /** A password with three tries that only sets the PIN, and whose uses are handshakes. */
  byte ROLE_TRANSPORT = 3;

  /** A second PIN, which counts tries and opens no file. */
  byte ROLE_SIGNATURE_PIN = 4;

  /** The use counter of a password that has none. */
  byte UNLIMITED = -1;

  /** A file that anyone may read. */
  byte ACCESS_ALWAYS = 0;

  /** A file that any secure channel may read. */
  byte ACCESS_CHANNEL = 1;

  /** A file for a channel whose password opens the application. */
  byte ACCESS_HOLDER = 2;

  /** A file that nobody may read. */
  byte ACCESS_NEVER = 3;

  /** A file for any terminal that has passed Terminal Authentication. */
  byte ACCESS_TERMINAL = 4;

  /**
   * Plus a bit's number: a file for a terminal with that right, once the chip has proved itself.
   */
  byte ACCESS_RIGHT = 16;

  /** Returns the number of rows in a table. */
  short rows(byte table);

  /** Returns the number of values in a row. */
  short columns(byte table, short row);

  /** Returns the length of a value. */
  short length(byte table, short row, short column);

  /** Copies a value to the start of an array. */
  void copy(byte table, short row, short column, byte[] out);
}
