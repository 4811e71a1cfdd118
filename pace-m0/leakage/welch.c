/* Welch's t-test at every point of two groups of traces. */
#include <math.h>
#include <stddef.h>
#include <stdint.h>

/* `moments` has the sums of `count` points, and then the sums of their squares. A sample is at most
 * 32, so four million traces fit. */
void welch_add(uint32_t *restrict moments, const uint8_t *restrict samples, size_t count);
void welch_add(uint32_t *restrict moments, const uint8_t *restrict samples, size_t count) {
  for (size_t i = 0; i < count; i++) {
    moments[i] += samples[i];
    moments[count + i] += (uint16_t)(samples[i] * samples[i]);
  }
}

/* Each group has `traces`. Writes |t|, and returns how many points are not constant. */
size_t welch_test(float *t, const uint32_t *a, const uint32_t *b, size_t count, double traces);
size_t welch_test(float *t, const uint32_t *a, const uint32_t *b, size_t count, double traces) {
  size_t varying = 0;
  for (size_t i = 0; i < count; i++) {
    double difference = fabs((double)a[i] - b[i]) / traces;
    double squares = (double)a[count + i] + b[count + i];
    double spread = squares - ((double)a[i] * a[i] + (double)b[i] * b[i]) / traces;
    t[i] = difference == 0 ? 0 : (float)(difference / sqrt(spread / (traces - 1) / traces));
    varying += difference > 0 || spread > 0;
  }
  return varying;
}
