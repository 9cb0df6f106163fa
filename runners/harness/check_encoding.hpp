// What every family asks of an encoding.
#pragma once

#include <functional>

#include "harness/codec.hpp"

namespace castbench {

// Whether it throws DecodeError.
bool is_refused(const std::function<void()>& decode);

// `recode` decodes bytes and encodes the value again. It must give back `good`, and refuse other lengths.
void check_encoding(const std::string& name, const Bytes& good, const Codec& sized,
                    const std::function<Bytes(ByteView)>& recode);

} // namespace castbench
