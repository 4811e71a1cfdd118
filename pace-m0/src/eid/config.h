/* Define any of these as 0 to leave it out. The public header does not depend on them.
 * With PACE_WITH_ALL as 0, a build has only those that are defined as 1. */
#ifndef PACE_CONFIG_H
#define PACE_CONFIG_H

#ifndef PACE_WITH_ALL
#define PACE_WITH_ALL 1
#endif

#ifndef PACE_WITH_BRAINPOOL_P256R1
#define PACE_WITH_BRAINPOOL_P256R1 PACE_WITH_ALL
#endif
#ifndef PACE_WITH_P256
#define PACE_WITH_P256 PACE_WITH_ALL
#endif
#ifndef PACE_WITH_BRAINPOOL_P384R1
#define PACE_WITH_BRAINPOOL_P384R1 PACE_WITH_ALL
#endif
#ifndef PACE_WITH_P384
#define PACE_WITH_P384 PACE_WITH_ALL
#endif
#ifndef PACE_WITH_3DES
#define PACE_WITH_3DES PACE_WITH_ALL
#endif
#ifndef PACE_WITH_AES128
#define PACE_WITH_AES128 PACE_WITH_ALL
#endif
#ifndef PACE_WITH_AES192
#define PACE_WITH_AES192 PACE_WITH_ALL
#endif
#ifndef PACE_WITH_AES256
#define PACE_WITH_AES256 PACE_WITH_ALL
#endif
#ifndef PACE_WITH_GENERIC_MAPPING
#define PACE_WITH_GENERIC_MAPPING PACE_WITH_ALL
#endif
#ifndef PACE_WITH_INTEGRATED_MAPPING
#define PACE_WITH_INTEGRATED_MAPPING PACE_WITH_ALL
#endif
#ifndef PACE_WITH_BAC
#define PACE_WITH_BAC PACE_WITH_ALL
#endif

/* Define it as 1 to protect the password against power analysis: see src/masked/. */
#ifndef PACE_WITH_MASKING
#define PACE_WITH_MASKING 0
#endif

#define PACE_HAS_256_BITS (PACE_WITH_BRAINPOOL_P256R1 | PACE_WITH_P256)
#define PACE_HAS_384_BITS (PACE_WITH_BRAINPOOL_P384R1 | PACE_WITH_P384)
#define PACE_HAS_AES (PACE_WITH_AES128 | PACE_WITH_AES192 | PACE_WITH_AES256)
#define PACE_HAS_DES (PACE_WITH_3DES | PACE_WITH_BAC)

#if !PACE_WITH_BAC &&                                                                              \
    !((PACE_HAS_256_BITS || PACE_HAS_384_BITS) && (PACE_HAS_AES || PACE_WITH_3DES) &&              \
      (PACE_WITH_GENERIC_MAPPING || PACE_WITH_INTEGRATED_MAPPING))
#error "A build needs BAC, or at least one curve, one cipher and one mapping"
#endif

#endif
