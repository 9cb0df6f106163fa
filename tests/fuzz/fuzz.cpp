#include "fuzz.hpp"

#include <filesystem>
#include <fstream>
#include <iterator>

#include "harness/check_encoding.hpp"
#include "harness/serve.hpp"
#include "threshold/group.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerRunDriver(int* argc, char*** argv, int (*test)(const std::uint8_t*, std::size_t));

namespace castbench::fuzz {
namespace {

std::span<const Decoder> all_decoders;

// The first byte chooses the decoder.
int test_one(const std::uint8_t* data, std::size_t size) noexcept { // NOLINT(bugprone-exception-escape)
    if (size > 0) {
        is_refused([&] { all_decoders[data[0] % all_decoders.size()].read({data + 1, size - 1}); });
    }
    return 0;
}

void run(int argc, char** argv, const std::vector<Decoder>& decoders) {
    for (std::size_t i = 0; i < decoders.size(); ++i) {
        decoders[i].read(decoders[i].valid);
        std::ofstream file(std::filesystem::path(argv[argc - 1]) / std::to_string(i), std::ios::binary);
        std::ranges::copy(decoders[i].valid, std::ostreambuf_iterator(file.put(static_cast<char>(i))));
    }
    all_decoders = decoders;
    LLVMFuzzerRunDriver(&argc, &argv, test_one);
}

class Fuzzing final : public Family {
  public:
    explicit Fuzzing(std::function<void(const Job&, const Axes&)> start) : start_(std::move(start)) {}

    void enter(const Job& job) override {
        job.curve == "secp256k1" ? threshold::use_secp256k1() : Family::enter(job);
    }
    std::vector<std::string> check(const Job& job, const Case& current) override {
        start_(job, current.axes);
        return {};
    }
    Observations measure(const Job& /*job*/, const Case& /*current*/) override {
        throw Declined("it only fuzzes");
    }

  private:
    std::function<void(const Job&, const Axes&)> start_;
};

} // namespace

Decoder canonical(Bytes valid, const std::function<Bytes(ByteView)>& recode) {
    return {std::move(valid), [recode](ByteView bytes) {
                require(std::ranges::equal(recode(bytes), bytes), "two encodings decode to one value");
            }};
}

int serve_decoders(int argc, char** argv,
                   const std::function<void(const Job&, const Axes&, const Fuzz&)>& offer) {
    Fuzzing family(
        [&](const Job& job, const Axes& axes) { offer(job, axes, std::bind_front(run, argc, argv)); });
    return serve(family, std::span(argv, argc));
}

} // namespace castbench::fuzz
