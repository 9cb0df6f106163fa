#include "broadcast/checks.hpp"

#include <format>

#include "algebra/random.hpp"
#include "harness/check_encoding.hpp"
#include "harness/serve.hpp"

namespace castbench::broadcast {
namespace {

std::string describe(Recipients recipients) {
    if (recipients.size() > exhaustive_users) {
        return std::format("{} recipients", recipients.size());
    }
    std::string text;
    for (const User user : recipients) {
        text += std::format("{}{}", text.empty() ? "" : ", ", user);
    }
    return "{" + text + "}";
}

State through_bytes(const Scheme& scheme, Item item, const State& value, Audience audience = {}) {
    return from_bytes(scheme, item, to_bytes(scheme, item, value, audience), Origin::wire, audience);
}

// Every user if they are few. Else the ends, and some on either side of the set.
std::set<User> users_to_try(std::uint64_t users, Recipients recipients) {
    std::set<User> tried{0, static_cast<User>(users - 1), recipients.front(), recipients.back()};
    for (User user = 0, outsiders = 0; user < users; ++user) {
        if (users <= exhaustive_users ||
            (!std::ranges::binary_search(recipients, user) && outsiders++ == 0)) {
            tried.insert(user);
        }
    }
    return tried;
}

// Whether the receiver gets the key from the part of the broadcast that is meant for `reader`.
bool finds(const Bytes& key, const Scheme& scheme, const Receiver& receiver, const Wire& whole, User reader) {
    const auto deliver = [&] { return decode_part(scheme, part_for(scheme, whole, reader), reader); };
    return try_to_open(scheme, receiver, deliver) == key;
}

// An outsider may read the header as it is, pretend to be listed, or take a recipient's part.
bool outsider_gets_in(const Scheme& scheme, const Receiver& outsider, Recipients recipients,
                      const Wire& whole, const Bytes& key) {
    const auto finds_key = [&](const Wire& wire, User reader) {
        return finds(key, scheme, outsider, wire, reader);
    };
    const auto listed_with = [&](Recipients others) {
        std::vector<User> claimed(others.begin(), others.end());
        claimed.insert(std::ranges::lower_bound(claimed, outsider.user), outsider.user);
        return Wire{encode_list(claimed, {0, scheme.users}), whole.header};
    };
    return finds_key(whole, outsider.user) || finds_key(listed_with(recipients), outsider.user) ||
           finds_key(listed_with(recipients.subspan(1)), outsider.user) ||
           finds_key(whole, recipients.front());
}

// The encoded elements, without the neutral ones and the short indices, which may well repeat.
std::set<Bytes> random_elements(const Scheme& scheme, Item item, const State& value, Audience audience = {}) {
    Codec io = walk(Codec::encoder(), scheme, item, value, audience);
    const Bytes bytes = io.finish();
    std::set<Bytes> elements;
    auto next = bytes.begin();
    for (const Codec::Run& run : io.runs()) {
        for (std::size_t i = 0; i < run.count; ++i) {
            const Bytes element(next, next + static_cast<std::ptrdiff_t>(run.element_bytes));
            next += std::ssize(element);
            if (element.size() >= 16 && std::ranges::count(element, 0) < std::ssize(element) / 2) {
                elements.insert(element);
            }
        }
    }
    return elements;
}

void check_item(const Scheme& scheme, Item item, const char* name, const State& value, Audience audience) {
    check_encoding(name, to_bytes(scheme, item, value, audience),
                   walk(Codec::sizer(), scheme, item, value, audience), [&](ByteView bytes) {
                       return to_bytes(scheme, item, from_bytes(scheme, item, bytes, Origin::wire, audience),
                                       audience);
                   });
}

} // namespace

Population::Population(const Scheme& of) : scheme(of), system(of.setup()) {
    system.public_key = through_bytes(scheme, Item::public_key, system.public_key);
    system.sender_secret = through_bytes(scheme, Item::sender_secret, system.sender_secret);
    Stopwatch untimed;
    sender = prepare_sender(scheme, system, untimed);
}

Receiver Population::receiver(User user) const {
    return receiver_with(scheme, system, user, scheme.keygen(system, user));
}

std::vector<std::vector<User>> Population::subsets() const {
    const std::uint64_t users = scheme.users;
    std::vector<std::vector<User>> all;
    if (users <= exhaustive_users) {
        for (unsigned mask = 1; mask < 1U << users; ++mask) {
            all.emplace_back();
            for (User user = 0; user < users; ++user) {
                if ((mask >> user & 1U) != 0) {
                    all.back().push_back(user);
                }
            }
        }
    } else {
        all.push_back(draw_clustered(users, 2 * users / 3, static_cast<User>(random_below(users))));
        for (const std::uint64_t count : {std::uint64_t{1}, std::uint64_t{3}, users / 2, users - 2, users}) {
            all.push_back(draw_recipients(users, count, static_cast<User>(random_below(users))));
        }
    }
    std::erase_if(all, [&](const auto& subset) { return !scheme.refusal(subset.size()).empty(); });
    require(!all.empty(), "the scheme refuses every set of recipients");
    return all;
}

void check_recipients_decrypt(const Population& population) {
    const Scheme& scheme = population.scheme;
    std::map<User, Receiver> receivers;
    for (const std::vector<User>& recipients : population.subsets()) {
        const Broadcast broadcast = population.encrypt(recipients);
        const Wire whole = encode_broadcast(scheme, recipients, broadcast.header);
        const Bytes key = to_bytes(scheme, Item::session_key, broadcast.session_key);
        for (const User user : users_to_try(scheme.users, recipients)) {
            if (!receivers.contains(user)) {
                receivers.emplace(user, population.receiver(user));
            }
            const std::string who = std::format("user {} of {}", user, scheme.users);
            if (std::ranges::binary_search(recipients, user)) {
                require(opens(scheme, receivers.at(user), recipients, broadcast),
                        std::format("{} gets the wrong key from a header for {}", who, describe(recipients)));
            } else {
                require(!outsider_gets_in(scheme, receivers.at(user), recipients, whole, key),
                        std::format("{}, an outsider, opens a header for {}", who, describe(recipients)));
            }
        }
    }
}

void check_fresh_randomness(const Population& population) {
    const Scheme& scheme = population.scheme;
    const std::vector<User> recipients = population.subsets().back();
    std::set<Bytes> seen;
    for (int i = 0; i < 4; ++i) {
        const Broadcast broadcast = population.encrypt(recipients);
        std::set<Bytes> elements = random_elements(scheme, Item::header, broadcast.header, {recipients});
        elements.insert(to_bytes(scheme, Item::session_key, broadcast.session_key));
        seen.merge(elements);
        require(elements.empty(), "two headers share an element or a session key, so randomness is reused");
    }
    const Population other(scheme);
    require(!opens(scheme, other.receiver(recipients.front()), recipients, population.encrypt(recipients)),
            "a key from another setup opens the header, so randomness is reused");
}

void check_encodings(const Population& population) {
    const Scheme& scheme = population.scheme;
    const std::vector<User> recipients = population.subsets().back();
    const Audience audience{recipients, recipients.back()};
    const Receiver receiver = population.receiver(audience.user);
    check_item(scheme, Item::public_key, "the public key", population.system.public_key, {});
    check_item(scheme, Item::private_key, "the private key", receiver.private_key, audience);
    check_item(scheme, Item::header, "the header", population.encrypt(recipients).header, audience);
}

void check_fresh_process(const Population& population, const Job& job, const Case& current) {
    const Scheme& scheme = population.scheme;
    const std::vector<User> recipients = population.subsets().back();
    const User user = recipients.back();
    const Broadcast broadcast = population.encrypt(recipients);
    const KeyFile keys = pack_keys(scheme, population.system, user, scheme.keygen(population.system, user));
    const Wire part = part_for(scheme, encode_broadcast(scheme, recipients, broadcast.header), user);
    const Bytes name = encode_list(std::array{user}, {0, scheme.users});
    require(
        ask_fresh_process(job, current, {name, keys.private_key, keys.public_part, part.list, part.header}) ==
            to_bytes(scheme, Item::session_key, broadcast.session_key),
        "a fresh process gets the wrong key from the encoded keys and header");
}

Bytes decrypt_from_bytes(const Scheme& scheme, const std::vector<Bytes>& inputs) {
    const User user = decode_list(inputs.at(0), {0, scheme.users}).at(0);
    Stopwatch untimed;
    return try_to_open(scheme, load_receiver(scheme, {user, inputs.at(1), inputs.at(2)}, untimed),
                       [&] { return decode_part(scheme, {inputs.at(3), inputs.at(4)}, user); });
}

// Both parties carry their sums through one set after another, so that an error would pile up. Each is held
// against the other party's ordinary operation.
void check_update(const Population& population) {
    const Scheme& scheme = population.scheme;
    const State& sender = population.sender.state;
    const auto sets = population.subsets();
    Recipients before = sets.back();
    State sender_sum = scheme.sum(Party::sender, sender, before);
    std::map<User, std::pair<Receiver, State>> followers;
    for (const std::vector<User>& after : sets) {
        for (const User user : users_to_try(scheme.users, after)) {
            if (!followers.contains(user)) {
                const Receiver receiver = population.receiver(user);
                const Recipients heard = within(before, scheme.listens_to(user));
                followers[user] = {receiver, scheme.sum(Party::receiver, receiver.tables.state, heard)};
            }
        }
        const Change change = change_between(before, after);
        const std::string step = std::format("a change from {} to {}", describe(before), describe(after));
        sender_sum = scheme.update(Party::sender, sender, sender_sum, change);
        const Broadcast updated = scheme.encrypt_from_sum(sender, sender_sum, after);
        const Bytes key = to_bytes(scheme, Item::session_key, updated.session_key);
        require(key != to_bytes(scheme, Item::session_key,
                                scheme.encrypt_from_sum(sender, sender_sum, after).session_key),
                "two headers from one sum share a session key, so randomness is reused");
        const Wire updated_wire = encode_broadcast(scheme, after, updated.header);
        const Broadcast ordinary = population.encrypt(after);
        const Wire ordinary_wire = encode_broadcast(scheme, after, ordinary.header);

        for (auto& [user, follower] : followers) {
            auto& [receiver, sum] = follower;
            sum = scheme.update(Party::receiver, receiver.tables.state, sum, change);
            if (!std::ranges::binary_search(after, user)) {
                // It may also act as if nothing had changed.
                const Wire stale{encode_list(before, {0, scheme.users}), updated_wire.header};
                require(!outsider_gets_in(scheme, receiver, after, updated_wire, key) &&
                            !finds(key, scheme, receiver, stale, user),
                        std::format("user {}, an outsider, opens the header after {}", user, step));
                continue;
            }
            require(opens(scheme, receiver, after, updated),
                    std::format("the sender's sum gives user {} the wrong key after {}", user, step));
            const Delivery delivery = decode_part(scheme, part_for(scheme, ordinary_wire, user), user);
            const State found = scheme.decrypt_from_sum(receiver.tables.state, sum, delivery.header_part);
            require(to_bytes(scheme, Item::session_key, found) ==
                        to_bytes(scheme, Item::session_key, ordinary.session_key),
                    std::format("its own sum gives user {} the wrong key after {}", user, step));
        }
        before = after;
    }
}

void check_epochs(const Population& population) {
    const Scheme& scheme = population.scheme;
    const System& system = population.system;
    const auto derive = [&](User user, Recipients kept, std::uint32_t epoch) {
        const State long_term =
            through_bytes(scheme, Item::long_term_key, scheme.enrol(system, user), {.user = user});
        const State update =
            through_bytes(scheme, Item::epoch_update, scheme.key_update(system, kept, epoch));
        return scheme.derive(scheme.public_part(system.public_key, user), long_term, update, user, epoch);
    };
    const auto works = [&](User user, const State& key) {
        const std::array alone{user};
        return key &&
               opens(scheme, receiver_with(scheme, system, user, key), alone, population.encrypt(alone));
    };
    for (const std::vector<User>& kept : population.subsets()) {
        const auto user = static_cast<User>(random_below(scheme.users));
        const State key = derive(user, kept, current_epoch);
        require(std::ranges::binary_search(kept, user) ? works(user, key) : !key,
                std::format("an update for {} treats user {} wrongly", describe(kept), user));
    }
    require(!derive(0, {}, current_epoch), "a user derives a key when all are revoked");
    const State stale = derive(0, std::array{User{0}}, current_epoch - 1);
    require(stale && !works(0, stale), "the key of an earlier epoch opens the header");
}

} // namespace castbench::broadcast
