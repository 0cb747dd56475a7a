// What worker.ts does for the library.
#pragma once

#include <cstddef>

#ifdef __wasm__
#define CHERYL_FROM_WORKER(name) [[clang::import_name(name)]]
#else
#define CHERYL_FROM_WORKER(name)
#endif

extern "C" {

/// It does not return.
CHERYL_FROM_WORKER("out_of_memory") void out_of_memory();

CHERYL_FROM_WORKER("progress") void tell_progress(double done);

/// `out` has room for four times the bytes. It gives the size of the text, or -1.
CHERYL_FROM_WORKER("convert")
int convert_in_browser(const char* bytes, std::size_t size, const char* encoding, char* out);
}
