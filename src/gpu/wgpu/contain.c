// Rust aborts rather than unwind into C, so no `catch` can stop a panic. But before it unwinds
// anything, it asks each caller's "personality" function for a handler, and ours jumps clear.
#include "gpu/wgpu/contain.h"

#include <setjmp.h>

static _Thread_local jmp_buf safety;
static _Atomic bool has_panicked;

// Not static, because link-time optimisation may rename a static function.
__attribute__((used)) void txs_jump_clear(void) { longjmp(safety, 1); }

bool txs_contain_panic(void (*call)(void *context), void *context) {
#if defined(__ELF__) && defined(__GCC_HAVE_DWARF2_CFI_ASM)
  __asm__(".cfi_personality 0x1b, txs_jump_clear"); // 0x1b: a 32-bit relative address
#endif
  if (setjmp(safety) != 0) {
    has_panicked = true;
    return false;
  }
  call(context);
  return true;
}

bool txs_has_panicked(void) { return has_panicked; }
