// Each file beside this one replaces its family's `serve_...`, so that a scheme's own `main` runs libFuzzer
// on its decoders. The runner reads a job as usual, and takes libFuzzer's flags and then a folder for the
// corpus.
#pragma once

#include <functional>

#include "harness/codec.hpp"

namespace castbench::fuzz {

struct Decoder {
    Bytes valid;
    // It may throw DecodeError. Any other exception is a fault.
    std::function<void(ByteView)> read;
};
// Does not return.
using Fuzz = std::function<void(const std::vector<Decoder>&)>;

// Whatever `recode` accepts must come back unchanged, so that no value has two encodings.
Decoder canonical(Bytes valid, const std::function<Bytes(ByteView)>& recode);

int serve_decoders(int argc, char** argv,
                   const std::function<void(const Job&, const Axes&, const Fuzz&)>& offer);

} // namespace castbench::fuzz
