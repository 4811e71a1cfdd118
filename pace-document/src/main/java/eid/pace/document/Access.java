package eid.pace.document;

/** How the chip was opened. */
public enum Access {
  PACE,

  /** Basic Access Control. Whoever recorded the exchange can search for the MRZ offline. */
  BAC,

  /** The chip gives its data to anyone, in the clear. */
  NONE
}
