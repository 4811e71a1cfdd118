/* Passwords, and what the card's status words say about them. */
#ifndef PACE_PASSWORD_H
#define PACE_PASSWORD_H

#include "pace.h"

/* Checks the password's form, and derives the key that hides the nonce. */
pace_status pace_password_key(uint8_t *key, size_t key_length, const pace_options *options);

typedef enum { PACE_AT_SET_AT, PACE_AT_KEY_EXCHANGE, PACE_AT_TOKEN } pace_moment;

/* The error that a response with another status than 9000 stands for. */
pace_status pace_refusal(const pace_message *response, pace_moment moment, unsigned reference);

#endif
