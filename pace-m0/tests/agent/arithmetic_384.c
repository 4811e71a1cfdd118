#include "agent.h"

#include "large/names.h"

#define SUFFIX "_384"
#define arithmetic_operations arithmetic_384_operations
#include "arithmetic.c" /* NOLINT(bugprone-suspicious-include) */
