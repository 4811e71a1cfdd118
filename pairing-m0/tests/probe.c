/* The field interface and the tower, on raw words. test_field.py lists the same operations. */
#include "constants.h"
#include "fp12.h"

enum {
  ONE,
  FP_ADD,
  FP_SUBTRACT,
  FP_MULTIPLY,
  FP_INVERT,
  FP2_ADD,
  FP2_SUBTRACT,
  FP2_MULTIPLY,
  FP2_SQUARE,
  FP2_TIMES_XI,
  FP12_MULTIPLY,
  FP12_SQUARE,
  FP12_MULTIPLY_BY_LINE,
  FP12_INVERT,
  FP12_FROBENIUS,
  CYCLOTOMIC_POWER_U,
  FINAL_EXPONENTIATION,
  READ_TOO_EARLY
};

int NAME(probe)(int operation, void *r, void *a, const void *b);
int NAME(probe)(int operation, void *r, void *a, const void *b) {
  field_session session;
  int status = field_open(&session, 0) ? 0 : -1;
  switch (operation) {
    // clang-format off
  case ONE: field_copy(r, &field_one, sizeof field_one); break;
  case FP_ADD: fp_add(r, a, b); break;
  case FP_SUBTRACT: fp_subtract(r, a, b); break;
  case FP_MULTIPLY: fp_multiply(r, a, b); break;
  case FP_INVERT: fp_invert(r, a); break;
  case FP2_ADD: fp2_add(r, a, b); break;
  case FP2_SUBTRACT: fp2_subtract(r, a, b); break;
  case FP2_MULTIPLY: fp2_multiply(r, a, b); break;
  case FP2_SQUARE: fp2_square(r, a); break;
  case FP2_TIMES_XI: fp2_times_xi(r, a); break;
  case FP12_MULTIPLY: fp12_multiply(r, a); break;
  case FP12_SQUARE: fp12_square(r); break;
  case FP12_MULTIPLY_BY_LINE: fp12_multiply_by_line(r, a); break;
  case FP12_INVERT: fp12_invert(r); break;
  case FP12_FROBENIUS: fp12_frobenius(r); break;
  case CYCLOTOMIC_POWER_U: cyclotomic_power_u(r, a); break;
  case FINAL_EXPONENTIATION: final_exponentiation(r); break;
  case READ_TOO_EARLY: fp_add(r, a, b); status = *(volatile int *)r; break;
  default: status = -1;
    // clang-format on
  }
  field_close(&session);
  return status;
}
