#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "property.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (!is_handled_well({data, data + size})) std::abort();
    return 0;
}
