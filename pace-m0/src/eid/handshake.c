/* The order of PACE's stages, and the public functions that run them. */
#include "eid/handshake.h"

#include "eid/channel.h"
#include "eid/password.h"

PACE_STATIC_ASSERT(run_fits, sizeof(pace_run) <= sizeof(pace_handshake));

static pace_status send_set_at(void *context, pace_message *message, unsigned round) {
  const pace_run *h = context;
  (void)round;
  return pace_send_set_at(&h->exchange, message, h->work.early.chat);
}

static pace_status ask_for_nonce(void *context, pace_message *message, unsigned round) {
  pace_run *h = context;
  pace_status status = pace_judge_set_at(&h->exchange, message);
  if (status == PACE_REPEAT) {
    h->exchange.position.stage--; /* So this stage runs again. */
    return send_set_at(h, message, round);
  }
  return status == PACE_OK ? pace_send_object(&h->exchange, message, 0, NULL, 0) : status;
}

/* The two mappings take turns in one list of stages: each does nothing in the other's. */
#define MAPPING_STAGE(name, integrated, stage)                                                     \
  static pace_status name(void *h, pace_message *message, unsigned round) {                        \
    return pace_run_is_integrated(h) == (integrated) ? stage(h, message, round) : PACE_AGAIN;      \
  }

#if PACE_WITH_GENERIC_MAPPING
MAPPING_STAGE(compute_mapping_key, 0, pace_generic_compute_key)
MAPPING_STAGE(send_mapping_key, 0, pace_generic_send)
MAPPING_STAGE(receive_mapping_key, 0, pace_generic_receive)
#endif
#if PACE_WITH_INTEGRATED_MAPPING
MAPPING_STAGE(send_our_nonce, 1, pace_integrated_send)
MAPPING_STAGE(receive_acknowledgement, 1, pace_integrated_receive)
MAPPING_STAGE(expand_nonces, 1, pace_integrated_expand)
MAPPING_STAGE(encode_generator, 1, pace_integrated_encode)
#endif

/* clang-format off */
static const pace_stage stages[] = {
    send_set_at, ask_for_nonce, pace_nonce_receive, pace_nonce_decrypt,
#if PACE_WITH_GENERIC_MAPPING
    compute_mapping_key, send_mapping_key, receive_mapping_key,
#endif
#if PACE_WITH_INTEGRATED_MAPPING
    send_our_nonce, receive_acknowledgement, expand_nonces, encode_generator,
#endif
    pace_agreement_tabulate, pace_agreement_compute_key, pace_agreement_send_key,
    pace_agreement_receive_key, pace_agreement_tabulate, pace_agreement_compute_secret,
    pace_agreement_derive_keys, pace_agreement_send_token, pace_agreement_receive_token,
};
/* clang-format on */

enum { STACK_SIZE = PACE_BITS == 256 ? 768 : 1312 };

static const pace_protocol running = {
    .tag = PACE_RUNNING + PACE_BITS,
    .stages = stages,
    .stage_count = PACE_COUNT(stages),
    .context_size = sizeof(pace_handshake),
    .stack_size = STACK_SIZE,
};

/* Working ahead counts its own rounds. Having no stages, it refuses to be stepped or finished. */
static const pace_protocol preparing = {
    .tag = PACE_PREPARING + PACE_BITS,
    .context_size = sizeof(pace_handshake),
    .stack_size = STACK_SIZE,
};

/* Whose error wipes the context. */
static const pace_protocol *owner_of(const pace_handshake *context) {
  return context != NULL && pace_engine_is_at(&preparing, context, 0) ? &preparing : &running;
}

static pace_status draw_keys(pace_run *h, pace_random random, void *state) {
  pace_status status = pace_run_is_integrated(h) ? pace_integrated_draw(h, random, state)
                                                 : pace_generic_draw(h, random, state);
#if PACE_WITH_MASKING
  status = status == PACE_OK ? pace_masks_draw(h, random, state) : status;
#endif
  return status;
}

static pace_status take_options(pace_run *h, const pace_options *options, int has_keys) {
  pace_status status = options != NULL
                           ? pace_exchange_begin(&h->exchange, h->work.early.chat, options)
                           : PACE_E_ARGUMENT;
  if (status != PACE_OK) {
    return status;
  }
  h->keys.length = (uint8_t)pace_key_length(&options->suite);
  h->keys.is_des = pace_cipher_of(&options->suite) == PACE_3DES;
  if (pace_curve_in(h) == NULL || h->keys.length == 0) {
    return PACE_E_NO_USABLE_SUITE;
  }
  if (!pace_password_is_well_formed(options)) {
    return PACE_E_PASSWORD_FORMAT;
  }
  if (!has_keys) {
    status = draw_keys(h, options->random, options->random_state);
  }
  if (status == PACE_OK) {
    pace_nonce_take_password(h, options);
  }
  return status;
}

pace_status pace_handshake_start(pace_handshake *context, size_t size,
                                 const pace_options *options) {
  pace_status status = pace_engine_start(&running, context, size);
  if (status != PACE_OK) {
    return status;
  }
  return pace_engine_leave(&running, context, take_options((pace_run *)context, options, 0));
}

pace_status pace_handshake_step(pace_handshake *context, pace_message *message) {
  return pace_engine_step(owner_of(context), context, message);
}

pace_status pace_handshake_finish(pace_handshake *context, pace_channel *channel, size_t size,
                                  pace_card_info *info) {
  const pace_run *h = (const pace_run *)context;
  if (h == NULL) {
    return PACE_E_ARGUMENT;
  }
  pace_status status = pace_engine_is_at(&running, h, PACE_COUNT(stages))
                           ? pace_channel_open(channel, size, &h->keys)
                           : PACE_E_STATE;
  if (status == PACE_OK) {
    if (info != NULL) {
      pace_move(info, &h->work.end.info, sizeof *info);
    }
    pace_wipe(context, sizeof *context);
  }
  return pace_engine_leave(owner_of(context), context, status);
}

/* ---- Working ahead ---- */

pace_status pace_handshake_prepare(pace_handshake *context, size_t size, unsigned curve,
                                   pace_random random, void *random_state) {
  pace_run *h = (pace_run *)context;
  pace_status status = pace_engine_start(&preparing, context, size);
  if (status != PACE_OK) {
    return status;
  }
  h->exchange.suite.curve = (uint8_t)curve;
  if (random == NULL) {
    status = PACE_E_ARGUMENT;
  } else if (pace_run_is_integrated(h) || pace_curve_of(curve) == NULL) {
    status = PACE_E_NO_USABLE_SUITE;
  } else {
    status = draw_keys(h, random, random_state);
  }
  return pace_engine_leave(&preparing, context, status);
}

/* A handshake that is under way is wiped, as after any other error. */
static pace_status check_prepared(pace_handshake *context) {
  if (context == NULL) {
    return PACE_E_ARGUMENT;
  }
  int prepared = PACE_WITH_GENERIC_MAPPING ? pace_engine_is_at(&preparing, context, 0) : 0;
  return prepared ? PACE_OK : pace_engine_leave(&running, context, PACE_E_STATE);
}

pace_status pace_handshake_prepare_step(pace_handshake *context) {
  pace_status status = check_prepared(context);
  if (status != PACE_OK || pace_run_is_integrated((pace_run *)context)) {
    return status;
  }
  status = pace_generic_compute_key(context, NULL, 0) == PACE_REPEAT ? PACE_AGAIN : PACE_OK;
  return pace_engine_leave(&preparing, context, status);
}

pace_status pace_handshake_start_prepared(pace_handshake *context, const pace_options *options) {
  pace_run *h = (pace_run *)context;
  pace_status status = check_prepared(context);
  if (status != PACE_OK) {
    return status;
  }
  int has_keys = options != NULL && options->suite.curve == h->exchange.suite.curve &&
                 !pace_is_integrated(&options->suite);
  if (!has_keys) {
    pace_wipe(context, sizeof *context);
  }
  h->exchange.position.tag = running.tag;
  return pace_engine_leave(&running, context, take_options(h, options, has_keys));
}
