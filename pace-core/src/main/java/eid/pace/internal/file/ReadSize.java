package eid.pace.internal.file;

import eid.pace.internal.link.Limits;

/** How much one READ BINARY asks for: the caller's wish, within the card's and the link's limit. */
final class ReadSize {
  /** Zero asks for what a short APDU holds, which depends on the cipher. */
  private int wish;

  private int cardLimit = Integer.MAX_VALUE;

  int on(Limits link) {
    int size = wish == 0 ? link.shortResponseData : Math.min(wish, link.responseData);
    return Math.max(Math.min(size, cardLimit), 1);
  }

  /** The caller's word also overrides what was learned. */
  void set(int bytes) {
    wish = bytes;
    cardLimit = Integer.MAX_VALUE;
  }

  void learnLimit(int bytes) {
    cardLimit = Math.min(cardLimit, bytes);
  }
}
