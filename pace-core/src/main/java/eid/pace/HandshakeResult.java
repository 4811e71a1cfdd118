package eid.pace;

/** What a handshake learned besides the keys. After BAC every field is null. */
final class HandshakeResult {
  Suite suite;
  CardAccess cardAccess;
  byte[] idPicc;
  byte[] currentCar;
  byte[] previousCar;
  ChipAuthentication chipAuthentication;
}
