#ifndef PACE_CHANNEL_H
#define PACE_CHANNEL_H

#include "eid/aes.h"

typedef struct {
  uint8_t encryption[PACE_MAX_KEY];
  uint8_t mac[PACE_MAX_KEY];
  uint8_t length;
} pace_keys;

/* Starts secure messaging with a counter of 0. */
pace_status pace_channel_open(pace_channel *channel, size_t size, const pace_keys *keys);

#endif
