package eid.pace.provider;

/**
 * The numbers of the two curves that most cards use, as text that is decoded only when needed. The
 * others have a class of their own, because loading them takes a tenth of a phone's heap.
 */
final class StandardGroups {
  private StandardGroups() {}

  /** The name, then p, g and the order, or p, a, b, gx, gy and the order. */
  static String[] standardized(int id) {
    switch (id) {
      case 12:
        return new String[] {
          "P-256",
          "FFFFFFFF00000001000000000000000000000000FFFFFFFFFFFFFFFFFFFFFFFF",
          "FFFFFFFF00000001000000000000000000000000FFFFFFFFFFFFFFFFFFFFFFFC",
          "5AC635D8AA3A93E7B3EBBD55769886BC651D06B0CC53B0F63BCE3C3E27D2604B",
          "6B17D1F2E12C4247F8BCE6E563A440F277037D812DEB33A0F4A13945D898C296",
          "4FE342E2FE1A7F9B8EE7EB4A7C0F9E162BCE33576B315ECECBB6406837BF51F5",
          "FFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551"
        };
      case 13:
        return new String[] {
          "brainpoolP256r1",
          "A9FB57DBA1EEA9BC3E660A909D838D726E3BF623D52620282013481D1F6E5377",
          "7D5A0975FC2C3057EEF67530417AFFE7FB8055C126DC5C6CE94A4B44F330B5D9",
          "26DC5C6CE94A4B44F330B5D9BBD77CBF958416295CF7E1CE6BCCDC18FF8C07B6",
          "8BD2AEB9CB7E57CB2C4B482FFC81B7AFB9DE27E1E3BD23C23A4453BD9ACE3262",
          "547EF835C3DAC4FD97F8461A14611DC9C27745132DED8E545C1D54C72F046997",
          "A9FB57DBA1EEA9BC3E660A909D838D718C397AA3B561A6F7901E0E82974856A7"
        };
      default:
        return LessUsedGroups.standardized(id);
    }
  }
}
