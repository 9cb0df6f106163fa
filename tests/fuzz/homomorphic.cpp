#include "fuzz.hpp"
#include "homomorphic/party.hpp"

namespace castbench::homomorphic {

int serve_homomorphic(int argc, char** argv, MakeScheme make_scheme) {
    return fuzz::serve_decoders(
        argc, argv, [&](const Job& /*job*/, const Axes& axes, const fuzz::Fuzz& fuzz) {
            const auto scheme = make_scheme(axes);
            const State generators = scheme->setup();
            const Party party =
                Party::of(*scheme, generators, scheme->keygen(generators), Sizes(axes).entries());

            const auto item = [&](Item kind, const State& value) {
                return fuzz::canonical(scheme->encode(kind, value), [&, kind](ByteView bytes) {
                    return scheme->encode(kind, scheme->decode(kind, bytes));
                });
            };
            std::vector decoders{item(Item::secret_key, party.keys.secret_key),
                                 item(Item::public_key, party.keys.public_key)};
            for (const Level level : levels) {
                decoders.push_back(item(item_at(level), party.enc(level, 1).c.value));
                decoders.push_back({decoders.back().valid, [&, level](ByteView bytes) {
                                        std::ignore =
                                            party.dec({level, scheme->decode(item_at(level), bytes)}, 1);
                                    }});
            }
            fuzz(decoders);
        });
}

} // namespace castbench::homomorphic
