#include "kem.h"

typedef uint8_t scalar[PAIRING_BN254_SCALAR_BYTES];

/* Makes a call, unless an earlier one has failed. */
#define THEN(call) (status = status != PAIRING_OK ? status : (call))

static void wipe(void *memory, size_t size) {
  for (volatile uint8_t *byte = memory; size > 0; size--) {
    *byte++ = 0;
  }
}

pairing_status kem_set_up(kem_parameters *parameters, kem_master_key *master,
                          const pairing_random *random) {
  struct {
    scalar alpha, beta, gamma;
  } secret;
  pairing_bn254_g1 g1;
  pairing_bn254_g2 g2;
  pairing_status status = pairing_bn254_random_scalar(secret.alpha, random);
  THEN(pairing_bn254_random_scalar(secret.beta, random));
  THEN(pairing_bn254_random_scalar(secret.gamma, random));
  THEN(pairing_bn254_g1_generator(&g1));
  THEN(pairing_bn254_g2_generator(&g2));

  THEN(pairing_bn254_g2_multiply(&master->a, &g2, secret.alpha, random));
  THEN(pairing_bn254_g2_multiply(&master->c, &g2, secret.gamma, random));
  THEN(pairing_bn254_g2_multiply(&master->ab, &master->a, secret.beta, random));
  THEN(pairing_bn254_g1_multiply(&parameters->a, &g1, secret.alpha, random));
  THEN(pairing_bn254_g1_multiply(&parameters->c, &g1, secret.gamma, random));
  THEN(pairing_bn254_pair(&parameters->v, &g1, &master->ab, random));
  wipe(&secret, sizeof secret);
  return status;
}

pairing_status kem_extract(kem_key *key, const kem_master_key *master,
                           const uint8_t identity[KEM_IDENTITY_BYTES],
                           const pairing_random *random) {
  scalar rho;
  pairing_status status = pairing_bn254_random_scalar(rho, random);
  THEN(pairing_bn254_g2_multiply(&key->d0, &master->a, identity, random));
  THEN(pairing_bn254_g2_add(&key->d0, &key->d0, &master->c));
  THEN(pairing_bn254_g2_multiply(&key->d0, &key->d0, rho, random));
  THEN(pairing_bn254_g2_add(&key->d0, &key->d0, &master->ab));
  THEN(pairing_bn254_g2_generator(&key->d1));
  THEN(pairing_bn254_g2_multiply(&key->d1, &key->d1, rho, random));
  wipe(rho, sizeof rho);
  return status;
}

pairing_status kem_encapsulate(kem_encapsulation *result, const kem_parameters *parameters,
                               const uint8_t identity[KEM_IDENTITY_BYTES],
                               const pairing_random *random) {
  struct {
    scalar s;
    pairing_bn254_gt key;
  } secret;
  pairing_bn254_g1 point;
  pairing_status status = pairing_bn254_random_scalar(secret.s, random);
  THEN(pairing_bn254_g1_generator(&point));
  THEN(pairing_bn254_g1_multiply(&point, &point, secret.s, random));
  THEN(pairing_bn254_g1_encode(result->ciphertext, &point));

  THEN(pairing_bn254_g1_multiply(&point, &parameters->a, identity, random));
  THEN(pairing_bn254_g1_add(&point, &point, &parameters->c));
  THEN(pairing_bn254_g1_multiply(&point, &point, secret.s, random));
  THEN(pairing_bn254_g1_encode(result->ciphertext + PAIRING_BN254_G1_BYTES, &point));

  THEN(pairing_bn254_gt_power(&secret.key, &parameters->v, secret.s));
  THEN(pairing_bn254_gt_encode(result->secret, &secret.key));
  wipe(&secret, sizeof secret);
  return status;
}

/* No sender makes infinity, and a ciphertext of two would give every key the secret 1. */
static pairing_status decode_finite(pairing_bn254_g1 *point, const uint8_t *bytes) {
  uint8_t any = 0;
  for (int i = 0; i < PAIRING_BN254_G1_BYTES; i++) {
    any |= bytes[i];
  }
  return any != 0 ? pairing_bn254_g1_decode(point, bytes) : PAIRING_E_NOT_ON_CURVE;
}

/* e(C0, D0) / e(C1, D1) = e(C0, D0) e(C1, -D1) */
pairing_status kem_decapsulate(uint8_t secret[KEM_SECRET_BYTES], const kem_key *key,
                               const uint8_t ciphertext[KEM_CIPHERTEXT_BYTES],
                               const pairing_random *random) {
  pairing_bn254_term terms[2];
  pairing_bn254_gt value;
  for (size_t i = 0; i < sizeof key->d0; i++) { /* An assignment would call memcpy. */
    ((uint8_t *)&terms[0].q)[i] = ((const uint8_t *)&key->d0)[i];
  }
  pairing_status status = pairing_bn254_g2_negate(&terms[1].q, &key->d1);
  THEN(decode_finite(&terms[0].p, ciphertext));
  THEN(decode_finite(&terms[1].p, ciphertext + PAIRING_BN254_G1_BYTES));
  THEN(pairing_bn254_pair_product(&value, terms, 2, random));
  THEN(pairing_bn254_gt_encode(secret, &value));
  wipe(terms, sizeof terms);
  wipe(&value, sizeof value);
  return status;
}
