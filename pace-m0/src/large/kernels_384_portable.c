#include "large/names.h"

#if PACE_HAS_384_BITS
/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "common/kernels_portable.c"
#include "eid/reduce_portable.c"
/* NOLINTEND(bugprone-suspicious-include) */
#endif
