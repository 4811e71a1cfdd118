/* DES without secret branches or secret addresses. */
#ifndef PACE_DES_H
#define PACE_DES_H

#include "common/bytes.h"

enum { PACE_DES_BLOCK = 8, PACE_DES_ROUNDS = 16, PACE_DES_BOXES = 8 };

/* The schedules of K1 and K2: six bits for each round and S-box. */
typedef struct {
  uint8_t round_keys[2][PACE_DES_ROUNDS][PACE_DES_BOXES];
} pace_des;

/* The parity bits are ignored. */
void pace_des_expand(pace_des *des, const uint8_t key[16]);

typedef enum { PACE_DES_ENCRYPT_WITH_K1, PACE_3DES_ENCRYPT, PACE_3DES_DECRYPT } pace_des_operation;

void pace_des_run(const pace_des *des, pace_des_operation operation, uint8_t block[PACE_DES_BLOCK]);

/* The initial permutation, and the final one. */
void pace_des_permute(uint32_t halves[2], const uint8_t block[PACE_DES_BLOCK]);
void pace_des_unpermute(uint8_t block[PACE_DES_BLOCK], const uint32_t halves[2]);

/* The round function, S-boxes and permutation in one. generator/des.py writes it. */
uint32_t pace_des_round(uint32_t right, const uint8_t round_key[PACE_DES_BOXES]);

#endif
