package eid.pace.sim.internal.applet;

import javacard.framework.Util;

/** A transparent file. It is kept in pages, because an array ends at 32,767 bytes. */
final class ElementaryFile {
  final short id;
  final byte shortId;
  final byte directory;
  final byte access;

  private final Object[] pages;

  ElementaryFile(Personalization issuer, short row) {
    byte[] head = Memory.load(issuer, Personalization.FILES, row, (short) 0);
    id = Util.getShort(head, (short) 0);
    shortId = head[2];
    directory = head[3];
    access = head[4];
    pages = new Object[(short) (issuer.columns(Personalization.FILES, row) - 1)];
    for (short i = 0; i < (short) pages.length; i++) {
      pages[i] = Memory.load(issuer, Personalization.FILES, row, (short) (i + 1));
    }
  }

  /** Returns the start of the content, for the one short file that the card itself rewrites. */
  byte[] firstPage() {
    return (byte[]) pages[0];
  }

  /** Tells whether the file has a byte at this offset, which may reach into later pages. */
  boolean contains(short page, short offset) {
    short index = (short) (page + (short) (offset / Personalization.PAGE_SIZE));
    return index < (short) pages.length
        && (short) (offset % Personalization.PAGE_SIZE) < (short) ((byte[]) pages[index]).length;
  }

  /** Copies up to the wanted number of bytes from an offset inside a page; returns how many. */
  short read(short page, short offset, short wanted, byte[] out) {
    short copied = 0;
    short from = offset;
    for (short i = page; i < (short) pages.length && copied < wanted; i++) {
      byte[] content = (byte[]) pages[i];
      short available = (short) (content.length - from);
      short missing = (short) (wanted - copied);
      copied =
          Util.arrayCopyNonAtomic(
              content, from, out, copied, available < missing ? available : missing);
      from = 0;
    }
    return copied;
  }

  /** Tells whether a read of this many bytes took the file's last one. */
  boolean endsAfter(short page, short offset, short count) {
    return !contains(
        (short) (page + (short) (count / Personalization.PAGE_SIZE)),
        (short) (offset + (short) (count % Personalization.PAGE_SIZE)));
  }
}
