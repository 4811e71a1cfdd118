/* Calls any function of the library for targets.py. Each buffer is an allocation of its own, so
 * that the sanitizer sees any access beyond it. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include "supply.h"

enum { ARGUMENTS = 4, NUMBER = 'n', BUFFER = 'b', SOURCE = 'r', SAME_AS = '=' };

typedef struct {
  uint32_t kind, number; /* Or a size, or another argument's index. */
} header;

static void require(int condition) {
  if (!condition) {
    abort();
  }
}

static void serve(int (*function)(uintptr_t, uintptr_t, uintptr_t, uintptr_t)) {
  header headers[ARGUMENTS];
  void *memory[ARGUMENTS] = {NULL};
  uintptr_t values[ARGUMENTS] = {0};
  pairing_random source = {fill_from_supply, NULL};
  for (int i = 0; i < ARGUMENTS; i++) {
    header *h = &headers[i];
    require(fread(h, sizeof *h, 1, stdin) == 1);
    if (h->kind == BUFFER || h->kind == SOURCE) {
      memory[i] = malloc(h->number);
      require(memory[i] != NULL && fread(memory[i], 1, h->number, stdin) == h->number);
      values[i] = (uintptr_t)memory[i];
    } else {
      values[i] = h->kind == NUMBER ? h->number : values[h->number];
    }
    if (h->kind == SOURCE) {
      source.state = memory[i];
      values[i] = (uintptr_t)&source;
    }
  }
  int32_t result = function(values[0], values[1], values[2], values[3]);
  require(fwrite(&result, sizeof result, 1, stdout) == 1);
  for (int i = 0; i < ARGUMENTS; i++) {
    size_t size = headers[i].number;
    require(headers[i].kind != BUFFER || fwrite(memory[i], 1, size, stdout) == size);
    free(memory[i]);
  }
  require(fflush(stdout) == 0);
}

int main(void) {
  void *self = dlopen(NULL, RTLD_NOW);
  char name[64];
  while (fread(name, sizeof name, 1, stdin) == 1) {
    int (*function)(uintptr_t, uintptr_t, uintptr_t, uintptr_t) = NULL;
    *(void **)&function = dlsym(self, name);
    require(function != NULL);
    serve(function);
  }
  return 0;
}
