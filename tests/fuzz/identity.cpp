#include "fuzz.hpp"
#include "identity/checks.hpp"

namespace castbench::identity {

int serve_identity(int argc, char** argv, MakeScheme make_scheme) {
    return fuzz::serve_decoders(
        argc, argv, [&](const Job& /*job*/, const Axes& axes, const fuzz::Fuzz& fuzz) {
            const auto scheme = make_scheme(axes);
            Stopwatch untimed;
            const Deployment deployment(*scheme, untimed);
            const std::size_t depth = scheme->hierarchy ? axes.count("depth") : 1;
            const Trial trial(deployment, depth, 0);

            const auto item = [&](Item kind, const State& value, std::size_t level) {
                return fuzz::canonical(
                    to_bytes(*scheme, kind, value, level), [&, kind, level](ByteView bytes) {
                        return to_bytes(*scheme, kind, from_bytes(*scheme, kind, bytes, Origin::wire, level),
                                        level);
                    });
            };
            fuzz({
                item(Item::public_key, deployment.system.public_key, 0),
                item(Item::private_key, trial.receiver.keys.private_key, depth),
                item(Item::header, from_wire(*scheme, trial.wire, depth).header, depth),
                {trial.wire,
                 [&](ByteView wire) {
                     const bool accepted =
                         try_to_read(*scheme, trial.receiver, trial.envelope, wire).accepted;
                     require(!scheme->integrity || accepted == std::ranges::equal(wire, trial.wire),
                             "an altered ciphertext is accepted");
                 }},
            });
        });
}

} // namespace castbench::identity
