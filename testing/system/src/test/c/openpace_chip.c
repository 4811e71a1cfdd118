/*
 * OpenPACE as the cryptography of a chip with PACE, Terminal Authentication 2 and Chip
 * Authentication 2. The test that starts it handles the APDUs.
 *
 * Each line of standard input is an operation and its arguments in hex, with "-" for no bytes. The
 * answer is a line of hex, or "failed".
 *
 * Usage: openpace_chip
 */
#include <eac/ca.h>
#include <eac/eac.h>
#include <eac/pace.h>
#include <eac/ta.h>
#include <openssl/buffer.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LINE = 8192, MAX_ARGUMENTS = 4 };

static BUF_MEM *succeeded(int result) { return result == 1 ? BUF_MEM_new() : NULL; }

static const unsigned char *bytes_of(const BUF_MEM *buffer) {
  return (const unsigned char *)buffer->data;
}

static BUF_MEM *from_hex(const char *hex) {
  BUF_MEM *buffer = BUF_MEM_new();
  if (buffer != NULL && hex != NULL && strcmp(hex, "-") != 0) {
    long length = 0;
    buffer->data = (char *)OPENSSL_hexstr2buf(hex, &length);
    buffer->length = buffer->max = (size_t)length;
  }
  return buffer;
}

static BUF_MEM *encrypted_nonce(const EAC_CTX *chip, const BUF_MEM *pin) {
  PACE_SEC *secret = PACE_SEC_new(pin->data, pin->length, PACE_PIN);
  BUF_MEM *nonce = PACE_STEP1_enc_nonce(chip, secret);
  PACE_SEC_clear_free(secret);
  return nonce;
}

static BUF_MEM *map_generator(const EAC_CTX *chip, const BUF_MEM *terminal_key) {
  BUF_MEM *own_key = PACE_STEP3A_generate_mapping_data(chip);
  if (PACE_STEP3A_map_generator(chip, terminal_key) != 1) {
    BUF_MEM_free(own_key);
    return NULL;
  }
  return own_key;
}

/* Returns the nonce, and then the token. */
static BUF_MEM *authenticate_chip(const EAC_CTX *chip, const BUF_MEM *terminal_key) {
  BUF_MEM *nonce = NULL;
  BUF_MEM *token = NULL;
  if (CA_STEP4_compute_shared_secret(chip, terminal_key) != 1 ||
      CA_STEP5_derive_keys(chip, terminal_key, &nonce, &token) != 1) {
    return NULL;
  }
  size_t end = nonce->length;
  if (BUF_MEM_grow(nonce, end + token->length) != 0) {
    memcpy(nonce->data + end, token->data, token->length);
  }
  BUF_MEM_free(token);
  return nonce;
}

static BUF_MEM *copy_of(const BUF_MEM *original) {
  BUF_MEM *copy = BUF_MEM_new();
  if (copy != NULL && BUF_MEM_grow(copy, original->length) != 0) {
    memcpy(copy->data, original->data, original->length);
  }
  return copy;
}

/* OpenSSL keeps a DH private key that is there, so only the parameters may stay. */
static int forget_key(KA_CTX *agreement) {
  if (EVP_PKEY_base_id(agreement->key) == EVP_PKEY_EC) {
    return 1;
  }
  EVP_PKEY *old = agreement->key;
  agreement->key = EVP_PKEY_new();
  int copied = agreement->key != NULL && EVP_PKEY_copy_parameters(agreement->key, old) == 1;
  EVP_PKEY_free(old);
  return copied;
}

static BUF_MEM *run_pace(EAC_CTX *chip, const char *name, BUF_MEM *const *in) {
  if (strcmp(name, "pace-nonce") == 0) {
    return encrypted_nonce(chip, in[0]);
  }
  if (strcmp(name, "pace-map") == 0) {
    return map_generator(chip, in[0]);
  }
  if (strcmp(name, "pace-key") == 0) {
    return forget_key(chip->pace_ctx->ka_ctx) ? PACE_STEP3B_generate_ephemeral_key(chip) : NULL;
  }
  if (strcmp(name, "pace-agree") == 0) {
    int agreed = PACE_STEP3B_compute_shared_secret(chip, in[0]) && PACE_STEP3C_derive_keys(chip);
    return agreed ? copy_of(chip->pace_ctx->ka_ctx->shared_secret) : NULL;
  }
  if (strcmp(name, "pace-tokens") == 0 &&
      PACE_STEP3D_verify_authentication_token(chip, in[0]) == 1) {
    return PACE_STEP3D_compute_authentication_token(chip, in[1]);
  }
  if (strcmp(name, "pace-compress") == 0) {
    return EAC_Comp(chip, EAC_ID_PACE, in[0]);
  }
  return strcmp(name, "pace-start") == 0 ? succeeded(EAC_CTX_set_encryption_ctx(chip, EAC_ID_PACE))
                                         : NULL;
}

static BUF_MEM *run_ta(EAC_CTX *chip, const char *name, BUF_MEM *const *in) {
  if (strcmp(name, "ta-root") == 0) {
    TA_disable_checks(chip);
    return succeeded(EAC_CTX_init_ta(chip, NULL, 0, bytes_of(in[0]), in[0]->length));
  }
  if (strcmp(name, "ta-certificate") == 0) {
    return succeeded(TA_STEP2_import_certificate(chip, bytes_of(in[0]), in[0]->length));
  }
  if (strcmp(name, "ta-challenge") == 0) {
    return TA_STEP4_get_nonce(chip);
  }
  return strcmp(name, "ta-verify") == 0
             ? succeeded(TA_STEP6_verify(chip, in[0], in[1], in[2], in[3]))
             : NULL;
}

static BUF_MEM *run_ca(EAC_CTX *chip, const char *name, BUF_MEM *const *in) {
  if (strcmp(name, "ca-key") == 0) {
    KA_CTX *agreement = chip->ca_ctx->ka_ctx;
    return forget_key(agreement) ? agreement->generate_key(agreement->key, chip->bn_ctx) : NULL;
  }
  if (strcmp(name, "ca-secret") == 0) {
    return chip->ca_ctx->ka_ctx->compute_key(chip->ca_ctx->ka_ctx->key, in[0], chip->bn_ctx);
  }
  if (strcmp(name, "ca-compress") == 0) {
    return EAC_Comp(chip, EAC_ID_CA, in[0]);
  }
  if (strcmp(name, "ca-prove") == 0) {
    return authenticate_chip(chip, in[0]);
  }
  return strcmp(name, "ca-start") == 0 ? succeeded(EAC_CTX_set_encryption_ctx(chip, EAC_ID_CA))
                                       : NULL;
}

/* The data of secure messaging come padded. */
static BUF_MEM *run(EAC_CTX *chip, const char *name, BUF_MEM *const *in) {
  if (strcmp(name, "card-access") == 0) {
    return succeeded(EAC_CTX_init_ef_cardaccess(bytes_of(in[0]), in[0]->length, chip));
  }
  if (strcmp(name, "count") == 0) {
    return succeeded(EAC_increment_ssc(chip));
  }
  if (strcmp(name, "encrypt") == 0) {
    return EAC_encrypt(chip, in[0]);
  }
  if (strcmp(name, "decrypt") == 0) {
    return EAC_decrypt(chip, in[0]);
  }
  if (strcmp(name, "mac") == 0) {
    return EAC_authenticate(chip, in[0]);
  }
  if (name[0] == 'p') {
    return run_pace(chip, name, in);
  }
  return name[0] == 't' ? run_ta(chip, name, in) : run_ca(chip, name, in);
}

int main(void) {
  static char line[MAX_LINE];
  EAC_init();
  EAC_CTX *chip = EAC_CTX_new();
  while (chip != NULL && fgets(line, sizeof line, stdin) != NULL) {
    const char *name = strtok(line, " \n");
    BUF_MEM *arguments[MAX_ARGUMENTS];
    for (int i = 0; i < MAX_ARGUMENTS; i++) {
      arguments[i] = from_hex(strtok(NULL, " \n"));
    }
    BUF_MEM *result = name == NULL ? NULL : run(chip, name, arguments);
    for (size_t i = 0; result != NULL && i < result->length; i++) {
      printf("%02X", bytes_of(result)[i]);
    }
    if (puts(result == NULL ? "failed" : "") == EOF || fflush(stdout) != 0) {
      return EXIT_FAILURE;
    }
    BUF_MEM_free(result);
    for (int i = 0; i < MAX_ARGUMENTS; i++) {
      BUF_MEM_free(arguments[i]);
    }
  }
  return chip == NULL ? EXIT_FAILURE : EXIT_SUCCESS;
}
