// What ahm18 and freeman10 share. A ciphertext of level 1 holds its message twice, in a vector of G1 and in
// one of G2. A product pairs the first vector of one factor with the second of the other.
#pragma once

#include "homomorphic/plugin.hpp"

namespace castbench::homomorphic {

template <class G> using Vector = std::array<G, 2>;
// Element 2 i + j belongs to element i of a vector of G1 and element j of one of G2.
using Tensor = std::array<GT, 4>;

template <class G> Vector<G> plus(const Vector<G>& a, const Vector<G>& b) {
    return {a[0] + b[0], a[1] + b[1]};
}
inline Tensor plus(const Tensor& a, const Tensor& b) {
    return {a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]};
}

inline Tensor tensor(const Vector<G1>& a, const Vector<G2>& b) {
    const VectorPair term{a, b};
    return tensor_product({&term, 1});
}

// `f` of each element.
template <class T, std::size_t N, class F> auto each(const std::array<T, N>& values, const F& f) {
    return std::apply([&](const auto&... value) { return std::array{f(value)...}; }, values);
}

template <class G> FixedBase<G> table_of(const G& base) {
    // An operation takes up to two multiples of a base, singly, and so each at twice the cost of one in a
    // batch.
    constexpr std::size_t uses = 4 * expected_operations;
    constexpr std::size_t most_bases = 16;
    return {base, uses, sender_table_bytes / most_bases};
}
template <class G, std::size_t N> std::array<FixedBase<G>, N> tables_of(const std::array<G, N>& bases) {
    return each(bases, table_of<G>);
}
template <class G, std::size_t N>
std::array<G, N> times(const Scalar& k, const std::array<FixedBase<G>, N>& bases) {
    return each(bases, [&](const FixedBase<G>& base) { return base.times(k); });
}

// A uniform encryption of zero at level 2, from the tensor product of the two vectors that hide level 1.
inline Tensor random_zero(const std::array<FixedBase<GT>, 4>& bases) {
    const Scalar a = random_scalar();
    const Scalar b = random_scalar();
    const Scalar c = random_scalar();
    return {pow(bases[0], a), pow(bases[1], b), pow(bases[2], c), pow(bases[3], b + c - a)};
}

template <class G, std::size_t N> void lay_out(Codec& io, std::array<G, N>& elements) {
    Array<G> packed{std::span<const G>(elements)};
    io(packed, N);
    for (std::size_t i = 0; i < N; ++i) {
        elements[i] = packed[i];
    }
}

template <class G, std::size_t N> void lay_out_key(Codec& io, std::array<G, N>& elements) {
    lay_out(io, elements);
    if (std::ranges::count(elements, G()) > 0) {
        throw DecodeError("a key holds a neutral element");
    }
}

// The members of a scheme that need no key.
struct VectorScheme {
    struct Generators {
        FixedBase<G1> P;
        FixedBase<G2> Q;
        FixedBase<GT> Z;
    };
    struct Level1 {
        Vector<G1> g1;
        Vector<G2> g2;
    };
    using Level2 = Tensor;

    static double memory(std::uint64_t entries) { return 100e6 + (2 * 12 * static_cast<double>(entries)); }

    static Generators setup() {
        return {table_of(G1::generator()), table_of(G2::generator()), table_of(GT::generator())};
    }

    static Level1 add(const Level1& c, const Level1& d) { return {plus(c.g1, d.g1), plus(c.g2, d.g2)}; }
    static Level2 add(const Level2& c, const Level2& d) { return plus(c, d); }

    static Level1 scale(std::int64_t k, const Level1& c) { return {scaled_by(k, c.g1), scaled_by(k, c.g2)}; }
    static Level2 scale(std::int64_t k, const Level2& c) { return scaled_by(k, c); }

    static Level2 inner_product(std::span<const Factors<Level1>> terms) {
        std::vector<VectorPair> pairs;
        pairs.reserve(terms.size());
        for (const auto& [c, d] : terms) {
            pairs.push_back({c.g1, d.g2});
        }
        return tensor_product(pairs);
    }

    static void normalise(Level1& c) {
        G1::normalise(c.g1);
        G2::normalise(c.g2);
    }

    static void layout(Codec& io, Level1& c) {
        lay_out(io, c.g1);
        lay_out(io, c.g2);
    }
    static void layout(Codec& io, Level2& c) { lay_out(io, c); }

    // The same bytes as the layouts give. Packing so few elements first would cost more than writing them.
    static Bytes encode(const Level1& c) { return concatenated(c.g1[0], c.g1[1], c.g2[0], c.g2[1]); }
    static Bytes encode(const Level2& c) { return concatenated(c[0], c[1], c[2], c[3]); }

  private:
    template <class G, std::size_t N>
    static std::array<G, N> scaled_by(std::int64_t k, const std::array<G, N>& elements) {
        return each(elements, [&](const G& element) { return short_multiple(k, element); });
    }

    template <class... G> static Bytes concatenated(const G&... elements) {
        Bytes bytes((encoded_size<G>() + ...));
        std::span<std::uint8_t> rest = bytes;
        const auto append = [&]<class One>(const One& element) {
            encode_element(element, rest.first(encoded_size<One>()));
            rest = rest.subspan(encoded_size<One>());
        };
        (append(elements), ...);
        return bytes;
    }
};

} // namespace castbench::homomorphic
