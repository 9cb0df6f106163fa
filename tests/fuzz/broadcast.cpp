#include "broadcast/checks.hpp"
#include "fuzz.hpp"

namespace castbench::broadcast {

int serve_broadcast(int argc, char** argv, MakeScheme make_scheme) {
    return fuzz::serve_decoders(argc, argv, [&](const Job& job, const Axes& axes, const fuzz::Fuzz& fuzz) {
        const auto made = make_scheme(job, axes);
        const Scheme& scheme = *made;
        const Population population(scheme);
        const System& system = population.system;
        const std::vector<User> recipients = population.subsets().front();
        const User user = recipients.back();
        const Audience audience{recipients, user};
        const Receiver receiver = population.receiver(user);
        const State header = population.encrypt(recipients).header;
        const Wire whole = encode_broadcast(scheme, recipients, header);

        const auto item = [&](Item kind, const State& value, Origin origin) {
            return fuzz::canonical(to_bytes(scheme, kind, value, audience), [&, kind,
                                                                             origin](ByteView bytes) {
                return to_bytes(scheme, kind, from_bytes(scheme, kind, bytes, origin, audience), audience);
            });
        };
        const auto open = [&](const Wire& wire) {
            try_to_open(scheme, receiver,
                        [&] { return decode_part(scheme, part_for(scheme, wire, user), user); });
        };
        std::vector<fuzz::Decoder> decoders{
            item(Item::public_key, system.public_key, Origin::wire),
            item(Item::sender_secret, system.sender_secret, Origin::authority),
            item(Item::public_part, receiver.public_part, Origin::authority),
            item(Item::private_key, receiver.private_key, Origin::authority),
            item(Item::header, header, Origin::wire),
            {whole.header, [&](ByteView bytes) { open({whole.list, {bytes.begin(), bytes.end()}}); }},
            {whole.list, [&](ByteView bytes) { open({{bytes.begin(), bytes.end()}, whole.header}); }},
        };
        if (scheme.has_epochs()) {
            decoders.push_back(item(Item::long_term_key, scheme.enrol(system, user), Origin::authority));
            decoders.push_back(
                item(Item::epoch_update, scheme.key_update(system, recipients, current_epoch), Origin::wire));
        }
        fuzz(decoders);
    });
}

} // namespace castbench::broadcast
