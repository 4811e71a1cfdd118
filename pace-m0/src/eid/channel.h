#ifndef PACE_CHANNEL_H
#define PACE_CHANNEL_H

#include "eid/cipher.h"

/* Starts secure messaging with a counter of 0. */
pace_status pace_channel_open(pace_channel *channel, size_t size, const pace_keys *keys);

/* Of an open channel with 3DES. */
void pace_channel_set_counter(pace_channel *channel, const uint8_t counter[PACE_DES_BLOCK]);

/* Of the cipher of an open channel: 8 or 16. */
size_t pace_channel_block_size(const pace_channel *channel);

#endif
