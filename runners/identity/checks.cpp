#include "identity/checks.hpp"

#include <format>

#include "algebra/random.hpp"
#include "harness/check_encoding.hpp"
#include "harness/serve.hpp"

namespace castbench::identity {
namespace {

constexpr std::size_t block_bytes = 16;

Path renamed(Path path, std::size_t level, std::string name) {
    path.at(level) = std::move(name);
    return path;
}

bool shows_message(const Trial& trial, const Reading& reading) {
    return !std::ranges::search(reading.text, std::span(trial.message).first(block_bytes)).empty();
}

// Without integrity, noise in place of the message is as good as a refusal.
void require_refusal(const Trial& trial, const Reading& reading, const std::string& what) {
    require(!reading.accepted || !(trial.scheme.integrity || shows_message(trial, reading)),
            what + " is accepted");
    require(!shows_message(trial, reading), what + " is refused, but its plaintext is left in the output");
}

// The receiver's reading in each way that the scheme has.
std::vector<Reading> readings(const Scheme& scheme, const Party& receiver, const Envelope& envelope,
                              ByteView wire) {
    std::vector<Reading> all{try_to_read(scheme, receiver, envelope, wire)};
    if (scheme.authenticates) {
        const State link = scheme.prepare_from(receiver.tables.state, envelope);
        all.push_back(try_to_read(scheme, receiver, envelope, wire, link));
    }
    return all;
}

void require_refused(const Trial& trial, const Party& receiver, const Envelope& envelope, ByteView wire,
                     const std::string& what) {
    for (const Reading& reading : readings(trial.scheme, receiver, envelope, wire)) {
        require_refusal(trial, reading, what);
    }
}

void require_read(const Scheme& scheme, const Party& receiver, const Envelope& envelope, ByteView wire,
                  ByteView message, const std::string& what) {
    for (const Reading& reading : readings(scheme, receiver, envelope, wire)) {
        require(reading.is(message), what + " is not recovered");
    }
}

// An outsider may go by its own name, or load its key under the addressee's, which may fail.
void require_kept_out(const Trial& trial, KeyFile keys, const std::string& whose) {
    const std::set<Path> names{keys.name, trial.envelope.to};
    for (const Path& name : names) {
        keys.name = name;
        try {
            require_refused(trial, trial.deployment.receiver(keys), trial.envelope, trial.wire,
                            "the key of " + whose);
        } catch (const DecodeError&) {
            continue;
        }
    }
}

void check_item(const Scheme& scheme, Item item, const char* name, const State& value, std::size_t depth) {
    check_encoding(name, to_bytes(scheme, item, value, depth),
                   walk(Codec::sizer(), scheme, item, value, depth), [&](ByteView bytes) {
                       return to_bytes(scheme, item, from_bytes(scheme, item, bytes, Origin::wire, depth),
                                       depth);
                   });
}

// Both ends of each part of the ciphertext, and some places at random.
std::set<std::size_t> places_to_alter(const Trial& trial) {
    const std::size_t depth = trial.envelope.to.size();
    const Codec header = walk(Codec::sizer(), trial.scheme, Item::header,
                              from_wire(trial.scheme, trial.wire, depth).header, depth);
    std::set<std::size_t> places{0, trial.wire.size() - 1};
    std::size_t end = 0;
    for (const Codec::Run& run : header.runs()) {
        if (end += run.count* run.element_bytes; end > 0) {
            places.insert({end - 1, end});
        }
    }
    for (int i = 0; i < 16; ++i) {
        places.insert(random_below(trial.wire.size()));
    }
    return places;
}

} // namespace

Trial::Trial(const Deployment& of, std::size_t depth, std::size_t length)
    : deployment(of), scheme(of.scheme), envelope(of.envelope(random_path(depth))),
      receiver(of.receiver(envelope.to)), message(random_bytes(std::max(length, 3 * block_bytes))),
      wire(of.wire(envelope.to, message)) {}

void check_round_trips(const Trial& trial) {
    const Deployment& deployment = trial.deployment;
    const std::size_t depth = trial.envelope.to.size();
    const std::array odd_names{std::string(), std::string("a\0\xFF", 3), std::string(1000, 'x')};
    const std::array<std::size_t, 8> lengths{0, 1, 15, 16, 17, 32, 65, trial.message.size()};
    for (std::size_t i = 0; i < lengths.size(); ++i) {
        const Path to = i < odd_names.size() ? Path(depth, odd_names.at(i)) : random_path(depth);
        const Party receiver = deployment.receiver(to);
        const Bytes message = random_bytes(lengths.at(lengths.size() - 1 - i));
        Stopwatch untimed;
        for (const State& peer : {State(), deployment.peer(to, untimed).state}) {
            require_read(trial.scheme, receiver, deployment.envelope(to), deployment.wire(to, message, peer),
                         message,
                         std::format("a{} message of {} bytes", peer ? " prepared" : "", message.size()));
        }
    }
}

void check_outsiders(const Trial& trial) {
    const Deployment& deployment = trial.deployment;
    const Path& to = trial.envelope.to;
    for (std::size_t level = 0; level < to.size(); ++level) {
        for (const std::string& name : {random_path(1).front(), to[level] + '\0', to[level].substr(1)}) {
            require_kept_out(trial, deployment.keys_of(renamed(to, level, name)), "another name");
        }
    }
    if (to.size() > 1) {
        const Path moved = renamed(renamed(to, 0, to[0] + to[1].front()), 1, to[1].substr(1));
        require_kept_out(trial, deployment.keys_of(moved), "a path that is split in another place");
    }
    Stopwatch untimed;
    require_kept_out(trial, Deployment(trial.scheme, untimed).keys_of(to), "another setup");
}

void check_fresh_randomness(const Trial& trial) {
    const Path& to = trial.envelope.to;
    std::set<Bytes> seen;
    const auto all_new = [&](ByteView bytes) {
        bool fresh = true;
        for (; bytes.size() >= block_bytes; bytes = bytes.subspan(block_bytes)) {
            fresh = seen.emplace(bytes.begin(), bytes.begin() + block_bytes).second && fresh;
        }
        return fresh;
    };
    all_new(trial.message);
    Stopwatch untimed;
    const State peer = trial.deployment.peer(to, untimed).state;
    for (const State& way : {State(), State(), peer, peer}) {
        const Sealed sealed = send(trial.scheme, trial.deployment.sender, to, way, trial.message, untimed);
        require(all_new(to_bytes(trial.scheme, Item::header, sealed.header, to.size())) &&
                    all_new(sealed.body),
                "a ciphertext repeats a block of another or of the message");
    }
}

void check_encodings(const Trial& trial) {
    const Scheme& scheme = trial.scheme;
    const std::size_t depth = trial.envelope.to.size();
    check_item(scheme, Item::public_key, "the public key", trial.deployment.system.public_key, 0);
    check_item(scheme, Item::private_key, "the private key", trial.receiver.keys.private_key, depth);
    check_item(scheme, Item::header, "the header", from_wire(scheme, trial.wire, depth).header, depth);
    const Bytes ones(trial.wire.size(), 0xFF);
    require(!try_to_read(scheme, trial.receiver, trial.envelope, ones).accepted,
            "a ciphertext of unreduced numbers is accepted");
}

void check_fresh_process(const Trial& trial, const Job& job, const Case& current) {
    const KeyFile keys = trial.deployment.keys_of(trial.envelope.to);
    std::vector<Bytes> inputs{keys.private_key, keys.public_key, trial.wire};
    for (const Path& path : {trial.envelope.from, trial.envelope.to}) {
        for (const std::string& name : path) {
            inputs.emplace_back(name.begin(), name.end());
        }
    }
    require(ask_fresh_process(job, current, inputs) == trial.message,
            "a fresh process does not recover the message from the encoded keys and ciphertext");
}

Bytes decrypt_from_bytes(const Scheme& scheme, const std::vector<Bytes>& inputs) {
    Envelope envelope;
    for (const Bytes& name : std::span(inputs).subspan(3)) {
        (envelope.from.empty() ? envelope.from : envelope.to).emplace_back(name.begin(), name.end());
    }
    Stopwatch untimed;
    const Party receiver = load_receiver(scheme, {envelope.to, inputs.at(0), inputs.at(1)}, untimed);
    Reading reading = try_to_read(scheme, receiver, envelope, inputs.at(2));
    return reading.accepted ? std::move(reading.text) : Bytes{};
}

void check_integrity(const Trial& trial) {
    const auto require_noticed = [&](ByteView wire, const std::string& change) {
        require_refused(trial, trial.receiver, trial.envelope, wire, "a ciphertext " + change);
    };
    for (const std::size_t place : places_to_alter(trial)) {
        // The top bit of a point's last byte negates it, which no decoding can refuse.
        for (const std::uint8_t bit : {0x01, 0x80}) {
            Bytes altered = trial.wire;
            altered.at(place) ^= bit;
            require_noticed(altered, std::format("with byte {} of {} altered", place, altered.size()));
        }
    }
    Bytes longer = trial.wire;
    longer.push_back(0);
    require_noticed(longer, "with a byte added");
    for (const std::size_t length : {trial.wire.size() - 1, trial.wire.size() / 2, std::size_t{0}}) {
        require_noticed(std::span(trial.wire).first(length), std::format("cut to {} bytes", length));
    }
}

void check_hierarchy(const Trial& trial) {
    const Deployment& deployment = trial.deployment;
    const Scheme& scheme = trial.scheme;
    const Path& to = trial.envelope.to;
    const auto delegate = [&](const Party& parent, const std::string& name) {
        const Path child = child_of(parent.keys.name, name);
        return deployment.pack(child, scheme.delegate(scheme.prepare_parent(parent.keys), child));
    };
    Party holder = deployment.receiver(Path{to.front()});
    for (std::size_t level = 1;; ++level) {
        require_read(scheme, holder, trial.envelope, trial.wire, trial.message,
                     std::format("at level {} of {}, the message", level, to.size()));
        if (level == to.size()) {
            break;
        }
        require_kept_out(trial, delegate(holder, "sibling"), "a sibling");
        holder = deployment.receiver(delegate(holder, to[level]));
    }
    const KeyFile below = delegate(holder, "child");
    require_kept_out(trial, below, "a descendant");
    require_read(scheme, deployment.receiver(below), deployment.envelope(below.name),
                 deployment.wire(below.name, trial.message), trial.message, "a child's own message");
}

void check_sender_authentication(const Trial& trial) {
    const Deployment& deployment = trial.deployment;
    const Scheme& scheme = trial.scheme;
    const auto& [from, to] = trial.envelope;
    const Path stranger = random_path(1);
    Stopwatch untimed;
    require_refused(trial, trial.receiver, {stranger, to}, trial.wire,
                    "a message under another sender's name");

    const Party forger = deployment.sender_as(from, stranger, untimed);
    const Bytes forged =
        to_wire(scheme, send(scheme, forger, to, nullptr, trial.message, untimed), to.size());
    require_refused(trial, trial.receiver, trial.envelope, forged, "a message made with a stranger's key");

    const Party sender = deployment.receiver(from);
    require_refused(trial, sender, {stranger, from}, deployment.wire(stranger, trial.message),
                    "a message that is reflected to its sender");
    require_read(scheme, sender, {from, from}, deployment.wire(from, trial.message), trial.message,
                 "a message to oneself");
}

} // namespace castbench::identity
