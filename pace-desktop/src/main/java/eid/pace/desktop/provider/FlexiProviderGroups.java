package eid.pace.desktop.provider;

import eid.pace.desktop.internal.FlexiProviderLoader;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.GroupProvider;
import eid.pace.provider.builtin.BuiltInGroups;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Every curve and modular group on FlexiProvider, in <b>variable time</b>: for comparisons, not for
 * a real password. That holds under the constant-time strategies too, and secrets cannot be wiped.
 *
 * <p>Points that are off the curve are rejected, though FlexiProvider itself accepts them. Modular
 * groups run on {@link java.math.BigInteger}, which FlexiProvider's numbers wrap.
 */
public final class FlexiProviderGroups implements GroupProvider {
  private static final String ADAPTER = "eid.pace.desktop.internal.flexi.FlexiCurves";
  private static final int BRAINPOOL_P256 = 13;

  private final GroupProvider curves;

  private FlexiProviderGroups(GroupProvider curves) {
    this.curves = curves;
  }

  /**
   * A provider on this jar of FlexiProvider 1.7p7, which need not be on the class path. The jar's
   * code runs in this process, so name only one that you trust. Each call loads it anew and keeps
   * it open: call once, and share the provider.
   *
   * @throws IOException if there is no such jar, or it is not a FlexiProvider that works
   */
  public static FlexiProviderGroups fromJar(Path jar) throws IOException {
    return new FlexiProviderGroups(
        FlexiProviderLoader.load(jar, ADAPTER, GroupProvider.class, FlexiProviderGroups::works));
  }

  @Override
  public Group newGroup(DomainParameters parameters) {
    return parameters.isEllipticCurve()
        ? curves.newGroup(parameters)
        : new BigIntegerGroup(parameters);
  }

  private static boolean works(GroupProvider curves) {
    return Arrays.equals(useEveryOperation(curves), useEveryOperation(new BuiltInGroups()));
  }

  /** The JVM links a call when it first runs, which must not be in the middle of a handshake. */
  private static byte[] useEveryOperation(GroupProvider provider) {
    Group group = provider.newGroup(DomainParameters.standardized(BRAINPOOL_P256));
    Element generator = group.decode(group.parameters().generator());
    Element point = group.newElement();
    group.twice(point, generator);
    group.normalize(new Element[] {point});
    group.negate(point, point);
    group.subtract(point, point, generator);
    return group.encode(point);
  }
}
