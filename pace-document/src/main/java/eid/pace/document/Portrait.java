package eid.pace.document;

import eid.pace.document.internal.lds.Image;

/** The holder's face, from DG2. */
public final class Portrait extends Picture {
  Portrait(Image image) {
    super(image);
  }
}
