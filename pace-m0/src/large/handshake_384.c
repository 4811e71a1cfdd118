#include "large/names.h"

#if PACE_HAS_384_BITS
/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "eid/agreement.c"
#include "eid/generic_mapping.c"
#include "eid/handshake.c"
#include "eid/integrated_mapping.c"
#include "eid/nonce.c"
#include "masked/nonce.c"
/* NOLINTEND(bugprone-suspicious-include) */
#endif
