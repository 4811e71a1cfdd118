package examples;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.builtin.BuiltInGroups;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.api.Test;

class LadderTest {
  @Test
  void agreesWithBouncyCastle() {
    X9ECParameters oracle = ECNamedCurveTable.getByName("brainpoolP256r1");
    Group group = new BuiltInGroups().newGroup(DomainParameters.standardized(13));
    Element point = group.decode(oracle.getG().getEncoded(false));
    BigInteger last = oracle.getN().subtract(BigInteger.ONE);
    for (BigInteger k :
        List.of(BigInteger.ZERO, BigInteger.ONE, last, new BigInteger(255, new Random(1)))) {
      Element product = new Ladder().multiply(group, BigIntegers.asUnsignedByteArray(k), point);
      assertArrayEquals(oracle.getG().multiply(k).getEncoded(false), group.encode(product));
    }
  }
}
