/* The public functions of eid/handshake.c, as compiled for 384 bits. */
#ifndef PACE_HANDSHAKE_384_H
#define PACE_HANDSHAKE_384_H

#include "pace.h"

pace_status pace_handshake_start_384(pace_large_handshake *context, size_t size,
                                     const pace_options *options);
pace_status pace_handshake_step_384(pace_large_handshake *context, pace_message *message);
pace_status pace_handshake_finish_384(pace_large_handshake *context, pace_channel *channel,
                                      size_t size, pace_large_card_info *info);
pace_status pace_handshake_prepare_384(pace_large_handshake *context, size_t size, unsigned curve,
                                       pace_random random, void *random_state);
pace_status pace_handshake_prepare_step_384(pace_large_handshake *context);
pace_status pace_handshake_start_prepared_384(pace_large_handshake *context,
                                              const pace_options *options);

#endif
