/* Boneh and Boyen's identity-based key encapsulation, on BN254: the library's worked example.
 *
 * Anyone who has an authority's public parameters can make a secret for an identity, such as a
 * device's serial number. Only the holder of that identity's key, and the authority, can recover
 * it.
 *
 * This is the bare scheme. An application hashes its identities to 32 bytes, and derives its keys
 * from the secret and the ciphertext. The scheme does not withstand chosen ciphertexts. */
#ifndef KEM_H
#define KEM_H

#include "pairing.h"

enum {
  KEM_IDENTITY_BYTES = PAIRING_BN254_SCALAR_BYTES,
  KEM_CIPHERTEXT_BYTES = 2 * PAIRING_BN254_G1_BYTES,
  KEM_SECRET_BYTES = PAIRING_BN254_GT_BYTES
};

/* With the authority's secrets alpha, beta and gamma, and the generators g1 and g2. */
typedef struct {
  pairing_bn254_g1 a; /* alpha g1 */
  pairing_bn254_g1 c; /* gamma g1 */
  pairing_bn254_gt v; /* e(alpha g1, beta g2) */
} kem_parameters;

typedef struct {
  pairing_bn254_g2 a;  /* alpha g2 */
  pairing_bn254_g2 c;  /* gamma g2 */
  pairing_bn254_g2 ab; /* alpha beta g2 */
} kem_master_key;

typedef struct {
  pairing_bn254_g2 d0; /* (alpha beta + rho (alpha id + gamma)) g2 */
  pairing_bn254_g2 d1; /* rho g2 */
} kem_key;

typedef struct {
  uint8_t ciphertext[KEM_CIPHERTEXT_BYTES]; /* s g1 and s (alpha id + gamma) g1, to be sent */
  uint8_t secret[KEM_SECRET_BYTES];         /* v^s, to be kept */
} kem_encapsulation;

/* After an error, a result must not be used. */
pairing_status kem_set_up(kem_parameters *parameters, kem_master_key *master,
                          const pairing_random *random);
pairing_status kem_extract(kem_key *key, const kem_master_key *master,
                           const uint8_t identity[KEM_IDENTITY_BYTES],
                           const pairing_random *random);
pairing_status kem_encapsulate(kem_encapsulation *result, const kem_parameters *parameters,
                               const uint8_t identity[KEM_IDENTITY_BYTES],
                               const pairing_random *random);
pairing_status kem_decapsulate(uint8_t secret[KEM_SECRET_BYTES], const kem_key *key,
                               const uint8_t ciphertext[KEM_CIPHERTEXT_BYTES],
                               const pairing_random *random);

#endif
