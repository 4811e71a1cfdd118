package de.flexiprovider.common.math;

/** For the compiler only: the signatures of FlexiProvider 1.7p7 that this project calls. */
public final class FlexiBigInt {
  public FlexiBigInt(int signum, byte[] magnitude) {}

  public native FlexiBigInt add(FlexiBigInt other);

  public native FlexiBigInt subtract(FlexiBigInt other);

  public native FlexiBigInt multiply(FlexiBigInt other);

  public native FlexiBigInt mod(FlexiBigInt other);

  public native FlexiBigInt modInverse(FlexiBigInt other);

  public native FlexiBigInt modPow(FlexiBigInt exponent, FlexiBigInt modulus);

  public native byte[] toByteArray();
}
