package eid.pace;

import eid.pace.internal.agreement.MappingProof;

/** What a handshake learned besides the keys. After BAC every field is null. */
final class HandshakeResult {
  Suite suite;
  CardAccess cardAccess;
  byte[] idPicc;
  byte[] currentCar;
  byte[] previousCar;
  Algorithms algorithms;

  /** Our ephemeral public key, as it was sent. */
  byte[] terminalKey;

  MappingProof mappingProof;
  ChipAuthentication chipAuthentication;
}
