#include "large/names.h"

#if PACE_HAS_384_BITS
/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "common/divsteps.c"
#include "common/number.c"
#include "eid/field.c"
#include "eid/multiply.c"
#include "eid/point.c"
#include "eid/scalar.c"
#include "masked/coordinates.c"
/* NOLINTEND(bugprone-suspicious-include) */
#endif
