#define ENTRY_BYTES 96
#define SECTION .text.pace_look_up_384
#define pace_look_up pace_look_up_384
#include "common/look_up_thumb.S"
