#include <format>

#include "algebra/random.hpp"
#include "harness/check_encoding.hpp"
#include "homomorphic/checks.hpp"

namespace castbench::homomorphic {
namespace {

bool is_point(const Element& element) { return element.kind == "G1" || element.kind == "G2"; }

// The algebra layer is the judge.
bool is_outside_its_group(const Element& element, const Bytes& whole) {
    const ByteView bytes = ByteView(whole).subspan(element.offset, element.size);
    return is_refused([&] {
        if (element.kind == "G1") {
            decode<G1>(bytes, Origin::wire);
        } else if (element.kind == "G2") {
            decode<G2>(bytes, Origin::wire);
        } else if (element.kind == "GT") {
            decode<GT>(bytes, Origin::wire);
        }
    });
}

void check_item(const Scheme& scheme, Item item, const State& value, const std::string& name) {
    const auto refuses = [&](ByteView bytes) {
        return is_refused([&] { std::ignore = scheme.decode(item, bytes); });
    };
    const Bytes good = scheme.encode(item, value);
    const Codec shape = scheme.shape(item, value);
    check_encoding(name, good, shape,
                   [&](ByteView bytes) { return scheme.encode(item, scheme.decode(item, bytes)); });
    for (const Element& element : elements_of(shape)) {
        // Half of all damaged points are on the curve, where only a test of the order can refuse them.
        for (int trial = 0; trial < (is_point(element) ? 5 : 1); ++trial) {
            Bytes damaged = good;
            damaged[element.offset] ^= 1 + random_below(255);
            require(!is_outside_its_group(element, damaged) || refuses(damaged),
                    std::format("{} is accepted with an element outside {}", name, element.kind));
        }
        if (is_point(element)) {
            Bytes zeroed = good;
            std::fill_n(&zeroed[element.offset], element.size, 0);
            const bool is_key = item == Item::secret_key || item == Item::public_key;
            require(refuses(zeroed) == is_key,
                    std::format("{} is {} with a zero point", name, is_key ? "accepted" : "refused"));
        }
    }
}

} // namespace

std::vector<Element> elements_of(const Codec& shape) {
    std::vector<Element> elements;
    std::size_t offset = 0;
    for (const Codec::Run& run : shape.runs()) {
        for (std::size_t i = 0; i < run.count; ++i, offset += run.element_bytes) {
            elements.push_back({run.name, offset, run.element_bytes});
        }
    }
    return elements;
}

void check_encodings(const Party& party) {
    check_item(*party.scheme, Item::secret_key, party.keys.secret_key, "the secret key");
    check_item(*party.scheme, Item::public_key, party.keys.public_key, "the public key");
    for (const Level level : levels) {
        check_item(*party.scheme, item_at(level), party.enc(level, 1).c.value,
                   numbered("a ciphertext of level ", level));
    }
}

} // namespace castbench::homomorphic
