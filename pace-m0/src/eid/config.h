/* Define any of these as 0 to leave it out. The public header does not depend on them. */
#ifndef PACE_CONFIG_H
#define PACE_CONFIG_H

#ifndef PACE_WITH_BRAINPOOL_P256R1
#define PACE_WITH_BRAINPOOL_P256R1 1
#endif
#ifndef PACE_WITH_P256
#define PACE_WITH_P256 1
#endif
#ifndef PACE_WITH_AES128
#define PACE_WITH_AES128 1
#endif
#ifndef PACE_WITH_AES192
#define PACE_WITH_AES192 1
#endif
#ifndef PACE_WITH_AES256
#define PACE_WITH_AES256 1
#endif

#if !(PACE_WITH_BRAINPOOL_P256R1 || PACE_WITH_P256) ||                                             \
    !(PACE_WITH_AES128 || PACE_WITH_AES192 || PACE_WITH_AES256)
#error "A build needs at least one curve and one cipher"
#endif

#endif
