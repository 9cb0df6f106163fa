#include "broadcast/measure.hpp"

#include "algebra/random.hpp"

namespace castbench::broadcast {
namespace {

struct Sent {
    std::vector<User> recipients;
    Broadcast broadcast;
};

Sent send(const Deployment& deployment, const Receiver& receiver, const Draw& draw, Stopwatch& watch) {
    std::vector<User> recipients = draw.with(receiver.user);
    Broadcast broadcast =
        watch.time("encrypt", [&] { return deployment.scheme.encrypt(deployment.sender.state, recipients); });
    return {std::move(recipients), std::move(broadcast)};
}

void verify(const Deployment& deployment, const Receiver& receiver, const Draw& draw) {
    Stopwatch untimed;
    const Sent sent = send(deployment, receiver, draw, untimed);
    require(opens(deployment.scheme, receiver, sent.recipients, sent.broadcast),
            "a recipient decrypted the wrong session key");
}

// Each party takes all its samples in a row, so that none runs in the cache that another left behind.
// Returns how long one broadcast took from end to end.
double measure_broadcasts(const Deployment& deployment, const Receiver& receiver, const Draw& draw,
                          const Operations& operations, Observations& into) {
    const Scheme& scheme = deployment.scheme;
    Stopwatch watch(operations);
    const Elapsed elapsed;
    const auto sent = samples_of("encrypt", watch, [&] { return send(deployment, receiver, draw, watch); });

    auto wires = watch.each("encode", sent, [&](const Sent& one) {
        return scheme.header_names_recipients()
                   ? Wire{{}, to_bytes(scheme, Item::header, one.broadcast.header, {one.recipients})}
                   : encode_broadcast(scheme, one.recipients, one.broadcast.header);
    });
    const std::size_t list_size = wires.back().list.size();
    std::vector<Wire> parts;
    for (std::size_t i = 0; i < sent.size(); ++i) {
        if (scheme.header_names_recipients()) {
            wires[i].list = encode_list(sent[i].recipients, {0, scheme.users}); // only to cut out the part
        }
        require(decode_list(wires[i].list, {0, scheme.users}) == sent[i].recipients,
                "the list did not decode");
        parts.push_back(part_for(scheme, wires[i], receiver.user));
    }
    const auto deliveries = watch.each(
        "decode", parts, [&](const Wire& part) { return decode_part(scheme, part, receiver.user); });
    const auto keys = watch.each("decrypt", deliveries, [&](const Delivery& delivery) {
        return scheme.decrypt(receiver.tables.state, delivery.recipients, delivery.header_part);
    });

    std::set<Bytes> seen;
    for (std::size_t i = 0; i < sent.size(); ++i) {
        const Bytes key = to_bytes(scheme, Item::session_key, keys[i]);
        require(key == to_bytes(scheme, Item::session_key, sent[i].broadcast.session_key),
                "a recipient decrypted the wrong session key");
        require(seen.insert(key).second, "two headers carried the same session key");
    }

    watch.report(into);
    const Sent& last = sent.back();
    into.push_back(size_of(
        "header", walk(Codec::sizer(), scheme, Item::header, last.broadcast.header, {last.recipients})));
    into.push_back({"recipient_list", "B", {static_cast<double>(list_size)}});
    Observation part = size_of("receiver_header",
                               walk(Codec::sizer(), scheme, Item::header_part, deliveries.back().header_part,
                                    {deliveries.back().recipients, receiver.user}));
    if (const std::size_t list_bytes = parts.back().list.size(); list_bytes > 0) {
        part.values[0] += static_cast<double>(list_bytes);
        part.elements += " + list";
    }
    into.push_back(std::move(part));
    return elapsed.seconds() / static_cast<double>(sent.size());
}

} // namespace

Deployment::Deployment(const Scheme& of, Stopwatch& watch)
    : scheme(of), system(watch.sample("setup", [&] { return of.setup(); })),
      sender(prepare_sender(of, system, watch)) {}

Receiver Deployment::admit(Stopwatch& watch) const {
    KeyFile file;
    for (bool sampled = false; !sampled;) {
        const auto user = static_cast<User>(random_below(scheme.users));
        const State key = watch.time("keygen", [&] { return scheme.keygen(system, user); });
        sampled = !watch.lacks_sample("keygen");
        if (sampled) {
            file = pack_keys(scheme, system, user, key);
        }
    }
    return load_receiver(scheme, file, watch);
}

Round::Round(std::unique_ptr<Scheme> scheme, const Operations& operations)
    : scheme_(std::move(scheme)), operations_(operations), key_watch_(operations),
      deployment_(*scheme_, key_watch_), seconds_to_deploy_(since_start_.seconds()),
      receiver_(deployment_.admit(key_watch_)),
      seconds_to_admit_(since_start_.seconds() - seconds_to_deploy_) {}

Observations Round::measure(const Draw& draw) {
    Observations seen;
    const double seconds_a_broadcast = measure_broadcasts(deployment_, receiver_, draw, operations_, seen);
    if (!keys_sampled_) {
        sample_keys_again(draw, seconds_a_broadcast);
        keys_sampled_ = true;
    }
    report_keys(seen);
    measure_tracing(deployment_, receiver_, draw, operations_, seen);
    measure_epochs(deployment_, draw, operations_, seen);
    measure_sums(deployment_, receiver_, draw, operations_, seen);
    return seen;
}

// A further sample of the keys costs a broadcast to verify it, so only now is it known how many will fit.
void Round::sample_keys_again(const Draw& draw, double seconds_to_verify) {
    // The first deployment and receiver ran everything twice, for the warm-up.
    const double seconds_a_receiver = (seconds_to_admit_ / 2) + seconds_to_verify;
    const double seconds_a_deployment = (seconds_to_deploy_ / 2) + seconds_a_receiver;
    for (std::size_t left = samples_for(seconds_a_receiver) - 1; left > 0; --left) {
        verify(deployment_, deployment_.admit(key_watch_), draw);
    }
    for (std::size_t left = samples_for(seconds_a_deployment) - 1; left > 0; --left) {
        const Deployment another(*scheme_, key_watch_);
        Stopwatch untimed;
        verify(another, another.admit(untimed), draw);
    }
}

void Round::report_keys(Observations& into) const {
    const Scheme& scheme = *scheme_;
    const Audience owner{.user = receiver_.user};
    const Codec private_key = walk(Codec::sizer(), scheme, Item::private_key, receiver_.private_key, owner);
    key_watch_.report(into);
    into.insert(
        into.end(),
        {size_of("public_key", walk(Codec::sizer(), scheme, Item::public_key, deployment_.system.public_key)),
         size_of("private_key", private_key),
         size_of("receiver_keys", walk(private_key, scheme, Item::public_part, receiver_.public_part, owner)),
         {"sender_tables", "B", {static_cast<double>(deployment_.sender.bytes)}},
         {"receiver_tables", "B", {static_cast<double>(receiver_.tables.bytes)}}});
}

} // namespace castbench::broadcast
