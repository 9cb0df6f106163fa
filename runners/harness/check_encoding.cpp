#include "harness/check_encoding.hpp"

#include <format>

namespace castbench {

bool is_refused(const std::function<void()>& decode) {
    try {
        decode();
    } catch (const DecodeError&) {
        return true;
    }
    return false;
}

void check_encoding(const std::string& name, const Bytes& good, const Codec& sized,
                    const std::function<Bytes(ByteView)>& recode) {
    require(good.size() == sized.bytes(), name + " is not as long as its layout says");
    require(recode(good) == good, name + " changes when it is decoded and encoded again");
    for (const std::size_t size :
         {good.size() + 1, std::max<std::size_t>(good.size(), 1) - 1, std::size_t{0}}) {
        Bytes resized = good;
        resized.resize(size);
        require(size == good.size() || is_refused([&] { recode(resized); }),
                std::format("{} is accepted with {} of {} bytes", name, size, good.size()));
    }
}

} // namespace castbench
