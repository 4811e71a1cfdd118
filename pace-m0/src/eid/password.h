/* Passwords, as they enter a key. */
#ifndef PACE_PASSWORD_H
#define PACE_PASSWORD_H

#include "pace.h"

int pace_password_is_well_formed(const pace_options *options);

/* Derives the key that hides the nonce from a well-formed password. */
void pace_password_key(uint8_t *key, size_t key_length, const pace_options *options);

#endif
