/* A large context runs the code for 384 bits, or that for 256 in its first part. */
#include "eid/exchange.h"
#include "large/handshake_384.h"

/* A build with one width names no function of the other. */
#if PACE_HAS_256_BITS && PACE_HAS_384_BITS
#define BY_WIDTH(is_large, for_384, for_256) ((is_large) ? (for_384) : (for_256))
#elif PACE_HAS_384_BITS
#define BY_WIDTH(is_large, for_384, for_256) (for_384)
#else
#define BY_WIDTH(is_large, for_384, for_256) (for_256)
#endif

static inline int has_tag(const pace_large_handshake *context, uint32_t tag) {
  return context != NULL && ((const pace_position *)context)->tag == tag;
}

static inline int holds_large(const pace_large_handshake *context) {
  return has_tag(context, PACE_RUNNING + 384) || has_tag(context, PACE_PREPARING + 384);
}

static inline pace_handshake *first_part(pace_large_handshake *context) {
  return (pace_handshake *)context;
}

/* Wipes the whole context, and returns the size to claim for its first part: a wrong one if the
 * caller's is wrong. */
static inline size_t clear(pace_large_handshake *context, size_t size) {
  if (size != sizeof *context) {
    return 0;
  }
  pace_wipe(context, size);
  return sizeof(pace_handshake);
}

pace_status pace_large_handshake_start(pace_large_handshake *context, size_t size,
                                       const pace_options *options) {
  return BY_WIDTH(options != NULL && pace_is_large(options->suite.curve),
                  pace_handshake_start_384(context, size, options),
                  pace_handshake_start(first_part(context), clear(context, size), options));
}

pace_status pace_large_handshake_step(pace_large_handshake *context, pace_message *message) {
  return BY_WIDTH(holds_large(context), pace_handshake_step_384(context, message),
                  pace_handshake_step(first_part(context), message));
}

static inline pace_status finish_384(pace_large_handshake *context, pace_channel *channel,
                                     size_t size, pace_large_card_info *info) {
  pace_status status = pace_handshake_finish_384(context, channel, size, info);
  if (status == PACE_OK && info != NULL) {
    info->id_picc_length = sizeof info->id_picc;
  }
  return status;
}

static inline pace_status finish_256(pace_large_handshake *context, pace_channel *channel,
                                     size_t size, pace_large_card_info *info) {
  /* The smaller structure has the same fields, so those after its id move up. */
  pace_card_info *small = (pace_card_info *)info;
  pace_status status = pace_handshake_finish(first_part(context), channel, size, small);
  if (status == PACE_OK && info != NULL) {
    pace_move(info->car_length, small->car_length, sizeof small->car_length);
    pace_move(info->car, small->car, sizeof small->car);
    pace_wipe(info->id_picc + sizeof small->id_picc, sizeof info->id_picc - sizeof small->id_picc);
    info->id_picc_length = sizeof small->id_picc;
  }
  return status;
}

pace_status pace_large_handshake_finish(pace_large_handshake *context, pace_channel *channel,
                                        size_t size, pace_large_card_info *info) {
  return BY_WIDTH(holds_large(context), finish_384(context, channel, size, info),
                  finish_256(context, channel, size, info));
}

int pace_large_handshake_try_may_be_spent(const pace_large_handshake *context,
                                          const pace_message *answer) {
  return pace_handshake_try_may_be_spent((const pace_handshake *)context, answer);
}

pace_status pace_large_handshake_prepare(pace_large_handshake *context, size_t size, unsigned curve,
                                         pace_random random, void *random_state) {
  return BY_WIDTH(pace_is_large(curve),
                  pace_handshake_prepare_384(context, size, curve, random, random_state),
                  pace_handshake_prepare(first_part(context), clear(context, size), curve, random,
                                         random_state));
}

pace_status pace_large_handshake_prepare_step(pace_large_handshake *context) {
  return BY_WIDTH(holds_large(context), pace_handshake_prepare_step_384(context),
                  pace_handshake_prepare_step(first_part(context)));
}

pace_status pace_large_handshake_start_prepared(pace_large_handshake *context,
                                                const pace_options *options) {
  /* Keys for the other width are of no use. */
  if (options != NULL &&
      has_tag(context, PACE_PREPARING + (pace_is_large(options->suite.curve) ? 256 : 384))) {
    return pace_large_handshake_start(context, sizeof *context, options);
  }
  return BY_WIDTH(holds_large(context), pace_handshake_start_prepared_384(context, options),
                  pace_handshake_start_prepared(first_part(context), options));
}
