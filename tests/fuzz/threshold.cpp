#include "fuzz.hpp"
#include "threshold/blocks.hpp"
#include "threshold/committee.hpp"
#include "threshold/subsets.hpp"

namespace castbench::threshold {
namespace {

// This family refuses bad bytes with several kinds of runtime_error.
fuzz::Decoder refusing(Bytes valid, const std::function<void(ByteView)>& read) {
    read(valid);
    return {std::move(valid), [read](ByteView bytes) {
                try {
                    read(bytes);
                } catch (const std::runtime_error& refusal) {
                    throw DecodeError(refusal.what());
                }
            }};
}

} // namespace

int serve_threshold(int argc, char** argv, MakeScheme make_scheme) {
    return fuzz::serve_decoders(
        argc, argv, [&](const Job& /*job*/, const Axes& axes, const fuzz::Fuzz& fuzz) {
            const auto scheme = make_scheme(axes);
            const auto dealer = scheme->setup();
            const Quorum quorum = parties_from(1, scheme->t);
            const Committee committee(*scheme, *dealer, quorum);
            const Bytes share = dealer->share(1);
            const Bytes public_key = dealer->public_key();
            const Blocks inputs = random_blocks(2);
            const auto prepare = [&](ByteView own, ByteView shared) {
                std::ignore = scheme->prepare({1, quorum, own, shared, 0});
            };
            fuzz({
                refusing(share, [&](ByteView bytes) { prepare(bytes, public_key); }),
                refusing(public_key, [&](ByteView bytes) { prepare(share, bytes); }),
                refusing(committee.member(2).eval(inputs),
                         [&](ByteView reply) {
                             std::ignore = committee.member(1).begin(inputs)->accept(2, reply);
                         }),
                refusing(committee.run(1, Task::encrypt, Texts::random(1, 4)).bytes,
                         [&](ByteView bytes) {
                             Texts ciphertext(1, bytes.size());
                             std::ranges::copy(bytes, ciphertext.bytes.begin());
                             std::ignore = committee.run(2, Task::decrypt, ciphertext);
                         }),
            });
        });
}

} // namespace castbench::threshold
