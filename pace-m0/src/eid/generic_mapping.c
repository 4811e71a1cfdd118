/* Generic Mapping (ICAO Doc 9303 part 11, 4.4.3.3.1).
 *
 * With the nonce s, our keys x and SK, and the card's mapping key Y, our ephemeral key is
 * SK * (s * G + x * Y) = (SK * s) * G + (SK * x) * Y. So the mapped generator is never formed. */
#include "eid/handshake.h"
#include "eid/scalar.h"

/* Values of `mapping_key_state`. */
enum { MULTIPLYING, MULTIPLIED, ENCODED };

pace_status pace_generic_draw(pace_run *h, pace_random random, void *state) {
  const pace_curve *curve = pace_curve_in(h);
  pace_status status = pace_scalar_draw(h->mapping_secret, random, state, curve);
  return status == PACE_OK ? pace_scalar_draw(h->secret, random, state, curve) : status;
}

/* X = x * G. It counts its own rounds, to go on from wherever a preparation has got. */
pace_status pace_generic_compute_key(void *context, pace_message *message, unsigned round) {
  pace_run *h = context;
  (void)message;
  (void)round;
  if (h->mapping_key_state == MULTIPLYING) {
    if (pace_multiply_round(&h->work.multiplier, h->mapping_secret, NULL, pace_curve_in(h),
                            h->mapping_key_round++) != PACE_REPEAT) {
      h->mapping_key_state = MULTIPLIED;
    }
    return PACE_REPEAT;
  }
  if (h->mapping_key_state == MULTIPLIED) {
    (void)pace_agreement_encode_key(h); /* x is not 0, so X is finite. */
    h->mapping_key_state = ENCODED;
  }
  return PACE_AGAIN;
}

pace_status pace_generic_send(void *context, pace_message *message, unsigned round) {
  pace_run *h = context;
  (void)round;
  return pace_send_object(&h->exchange, message, PACE_TAG_TERMINAL_MAPPING, h->our_key,
                          PACE_KEY_BYTES);
}

pace_status pace_generic_receive(void *context, pace_message *message, unsigned round) {
  pace_run *h = context;
  (void)round;
  pace_nonce_times_secret(h);
  pace_scalar_multiply(h->mapping_secret, h->mapping_secret, h->secret, pace_curve_in(h));
  return pace_agreement_take_key(h, message, PACE_TAG_CARD_MAPPING);
}
