#pragma once

// x86-64 compares 64-bit numbers in vectors only from AVX2 on, so loops over columns are compiled
// twice, and one version is chosen at start-up. Sanitizer builds leave this out, because the choice
// is made before a sanitizer is ready for it.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_ADDRESS__)                   \
    && !defined(__SANITIZE_THREAD__)
#define RINGSIDE_WIDE_VECTORS [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define RINGSIDE_WIDE_VECTORS
#endif
