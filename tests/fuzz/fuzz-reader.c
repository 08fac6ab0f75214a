/* libFuzzer's entry. SB_FUZZ_TARGET names the reader. */
#include "sb-fuzz.h"

int LLVMFuzzerTestOneInput(const guint8 *bytes, gsize size);

int LLVMFuzzerTestOneInput(const guint8 *bytes, gsize size)
{
  const SbFuzzTarget *target = sb_fuzz_targets;
  while (target->name != NULL && g_strcmp0(target->name, g_getenv("SB_FUZZ_TARGET")) != 0)
    target++;
  g_assert_nonnull(target->name);
  sb_fuzz(target, bytes, size);
  return 0;
}
