/* The state of PACE with ECDH (ICAO Doc 9303 part 11, 4.4), and its stages for the step engine. */
#ifndef PACE_HANDSHAKE_H
#define PACE_HANDSHAKE_H

#include "eid/cipher.h"
#include "eid/exchange.h"
#include "eid/multiply.h"
#include "masked/shares.h"

enum { PACE_UNCOMPRESSED = 0x04, PACE_KEY_BYTES = 1 + PACE_POINT_BYTES, PACE_MAX_NONCE = 128 };

typedef struct {
  pace_exchange exchange;
  uint8_t nonce_length;
  uint8_t mapping_key_round; /* It outlasts a preparation. */
  uint8_t mapping_key_state;
  pace_keys keys; /* Until the nonce is known, `encryption` is the password's key. */
  uint8_t our_key[PACE_KEY_BYTES];
  uint8_t card_key[PACE_KEY_BYTES]; /* The ephemeral one. */
  pace_number nonce;                /* s, and then SK * s. Integrated Mapping: the bytes of s. */
  pace_number mapping_secret;       /* x, and then SK * x. Integrated Mapping: the bytes of t. */
  pace_number secret;               /* SK */
#if PACE_WITH_MASKING
  pace_number nonce_mask; /* The second share of `nonce`. */
#endif
  union {
    struct {
      pace_jacobian sum; /* The multiplier's, in which a preparation may be under way. */
      uint8_t chat[PACE_MAX_CHAT];
      uint8_t chain[PACE_BLOCK];
      uint8_t encrypted_nonce[PACE_MAX_NONCE];
#if PACE_WITH_MASKING
      pace_share shares[2];
      uint8_t phase, part, offset;
#endif
    } early;
    struct {
      pace_number u, x, root;
      pace_number powers[15];
    } encoding;
    pace_multiplier multiplier;
    struct {
      pace_mac card_token;
      pace_mac our_token;
      pace_card_info info;
    } end;
  } work;
} pace_run;

static inline const pace_curve *pace_curve_in(const pace_run *h) {
  return pace_curve_of(h->exchange.suite.curve);
}

static inline int pace_run_is_integrated(const pace_run *h) {
  return pace_is_integrated(&h->exchange.suite);
}

/* Integrated Mapping: each key comes from a block as long as s, so t cannot be longer. */
static inline uint8_t pace_expansion_key_length(const pace_run *h) {
  return h->keys.length < h->nonce_length ? h->keys.length : h->nonce_length;
}

/* The type that a pace_stage points to. The context is a pace_run. */
typedef pace_status pace_run_stage(void *context, pace_message *message, unsigned round);

/* nonce.c: all that touches the password's key, and s under Generic Mapping. */
void pace_nonce_take_password(pace_run *h, const pace_options *options);
pace_run_stage pace_nonce_receive, pace_nonce_decrypt;
void pace_nonce_times_secret(pace_run *h);

/* masked/nonce.c replaces all of those but pace_nonce_receive, and adds this. */
pace_status pace_masks_draw(pace_run *h, pace_random random, void *state);

/* generic_mapping.c */
pace_status pace_generic_draw(pace_run *h, pace_random random, void *state);
pace_run_stage pace_generic_compute_key, pace_generic_send, pace_generic_receive;

/* integrated_mapping.c */
pace_status pace_integrated_draw(pace_run *h, pace_random random, void *state);
pace_run_stage pace_integrated_send, pace_integrated_receive, pace_integrated_expand,
    pace_integrated_encode;

/* agreement.c. Either mapping leaves a point as the first entry of the multiplier's table. */
int pace_agreement_encode_key(pace_run *h);
pace_status pace_agreement_take_key(pace_run *h, const pace_message *message, uint32_t tag);
pace_run_stage pace_agreement_tabulate, pace_agreement_compute_key, pace_agreement_send_key,
    pace_agreement_receive_key, pace_agreement_compute_secret, pace_agreement_derive_keys,
    pace_agreement_send_token, pace_agreement_receive_token;

#endif
