// The core of Zhandry 2020, section 9.3: many instances of a risky broadcast scheme for n positions each,
// under one public key. The exponents are those of Chhatrapati et al., who found that the paper's do not
// decrypt.
//
// A header vector C lies in G1 along the row B[0] of a secret basis, and a key in G2 in the dual basis D. A
// key's middle coordinates tell its side of the instance's secret mark, and a probe adds noise along B[1] and
// B[2].
//
// `Paper` is the layout of Chhatrapati et al., with V a vector in G2. Then two public pairings tell a probe
// from an ordinary header, so it has no trace. The other layout is ours and has no proof: V is one element of
// G1, which moves the helper powers Y to G2.
#pragma once

#include "broadcast/plugin.hpp"

namespace castbench::broadcast {

template <bool Paper> class ZhandryCore {
    using VGroup = std::conditional_t<Paper, G2, G1>;
    using YGroup = std::conditional_t<Paper, G1, G2>;
    static constexpr std::size_t width = Paper ? 4 : 1;
    using Matrix = std::array<Scalars, 4>;

  public:
    struct Authority {
        Scalar gamma, tau;
        Matrix B, D;
        Prf marks;
        FixedBase<G1> P;
        FixedBase<G2> Q;
    };
    struct PublicPart {
        std::array<Array<YGroup>, width> Y;
        Array<G1> h;
    };
    struct PublicKey {
        GT Z;
        Array<VGroup> V;
        std::array<Array<G1>, 4> W;
        PublicPart receivers;
    };
    struct Sender {
        FixedBase<GT> Z;
        std::vector<FixedBase<VGroup>> V;
        std::array<FixedBases<G1>, 4> W;
    };
    // Four elements for each instance.
    struct PrivateKey {
        Array<G2> K;
    };
    struct Receiver {
        const PublicPart& pk;
        const Array<G2>& K;
        std::vector<Lines> lines;
        User user;
    };
    template <template <class> class Of> struct Parts {
        std::array<Of<VGroup>, width> V;
        std::array<Of<G1>, 4> C;
    };
    using Capsules = Parts<Array>;
    using Capsule = Parts<std::type_identity_t>;
    // The users from `first` on take the positions of one instance.
    struct Audience {
        std::uint64_t instance;
        Recipients members;
        std::uint64_t first;
    };
    // Whether a probe shuts out the positions before the mark, or the marked one as well.
    enum class Cut : std::uint8_t { none, before_mark, after_mark };

    explicit ZhandryCore(std::uint64_t positions) : n(positions) {}

    [[nodiscard]] double core_memory(std::uint64_t k) const {
        return memory_of<G1>(4 * n) + memory_of<YGroup>(4 * width * n) + memory_of<Scalar>(2 * n) +
               (1000 * static_cast<double>(std::min(k, n)));
    }

    void layout(Codec& io, PublicPart& part) const {
        for (auto& Y : part.Y) {
            io(Y, Paper ? n + 1 : n - 1);
        }
        io(part.h, Paper ? 4 : 0);
    }
    void layout(Codec& io, PublicKey& pk) const {
        io(pk.Z);
        io(pk.V, width);
        for (auto& W : pk.W) {
            io(W, n + 1);
        }
        layout(io, pk.receivers);
    }
    static void each_part(auto& parts, auto visit) {
        std::ranges::for_each(parts.V, visit);
        std::ranges::for_each(parts.C, visit);
    }

    [[nodiscard]] Keys<Authority, PublicKey> setup() const {
        const auto [gamma, tau] = std::array{random_scalar(), random_scalar()};
        const Matrix B{random_scalars(4), random_scalars(4), random_scalars(4), random_scalars(4)};
        const FixedBase P(G1::generator(), (Paper ? 8 : 4) * (n + 1));
        const FixedBase Q(G2::generator(), (Paper ? 0 : n) + expected_operations);
        Authority authority{gamma, tau, B, dual(B), {}, P, Q};

        const Scalars gammas = powers(gamma, n + 1);
        PublicKey pk;
        for (std::size_t c = 0; c < 4; ++c) {
            pk.W[c] = scaled(B[0][c], gammas) * P;
        }
        if constexpr (Paper) {
            const Scalar beta = random_scalar();
            pk.Z = pow(GT::generator(), beta);
            pk.V = scaled(gamma, authority.D[0]) * Q;
            pk.receivers.h = scaled((beta - tau) * inverse(gamma), B[0]) * P;
            for (std::size_t c = 0; c < 4; ++c) {
                pk.receivers.Y[c] = scaled(tau * B[0][c], gammas) * P;
            }
        } else {
            pk.Z = pow(GT::generator(), tau);
            pk.V = {gamma * P};
            pk.receivers.Y[0] = scaled(tau, ScalarView(gammas).first(n - 1)) * Q;
        }
        return {std::move(authority), std::move(pk)};
    }

    [[nodiscard]] static PublicPart public_part(const PublicKey& pk, User /*user*/) { return pk.receivers; }

    [[nodiscard]] static Receiver prepare_receiver(const Held<PrivateKey, PublicPart>& held) {
        Receiver receiver{held.pk, held.sk.K, {}, held.user};
        Lines first(held.sk.K[0]);
        const std::size_t each = sizeof(Lines) + (first.coefficients.capacity() * sizeof(Lines::Line));
        if (held.sk.K.size() * each <= held.max_bytes) {
            receiver.lines.reserve(held.sk.K.size());
            receiver.lines.push_back(std::move(first));
            for (std::size_t i = 1; i < held.sk.K.size(); ++i) {
                receiver.lines.emplace_back(held.sk.K[i]);
            }
        }
        return receiver;
    }

  protected:
    [[nodiscard]] std::uint64_t mark(const Authority& authority, std::uint64_t instance) const {
        return authority.marks.below(n, instance);
    }

    // Keys for one position in the instances first, first + step, ...
    [[nodiscard]] PrivateKey keys(const Authority& authority, std::uint64_t position, std::uint64_t first,
                                  std::uint64_t step, std::size_t count) const {
        Scalars factors(count);
        for (std::size_t i = 0; i < count; ++i) {
            factors[i] = (identity(first + (i * step), position) * authority.gamma) + 1;
        }
        factors = inverses(factors);
        Scalars logarithms;
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint64_t star = mark(authority, first + (i * step));
            const Scalars coordinates{authority.tau * factors[i], noise(position <= star),
                                      noise(position < star), random_scalar()};
            for (std::size_t c = 0; c < 4; ++c) {
                logarithms.push_back(dot(coordinates, column(authority.D, c)));
            }
        }
        return {logarithms * authority.Q};
    }

    [[nodiscard]] static Sender tables(const PublicKey& pk, std::size_t capsules, std::size_t max_bytes) {
        const std::size_t uses = capsules * expected_operations;
        Sender sender{FixedBase(pk.Z, uses, max_bytes / 8), tables_for(pk.V, uses, max_bytes / 8), {}};
        for (std::size_t c = 0; c < 4; ++c) {
            sender.W[c] = FixedBases(pk.W[c], uses, max_bytes * 3 / 16);
        }
        return sender;
    }

    // A capsule and its key for each audience.
    [[nodiscard]] Sealed<Capsules, Array<GT>> encapsulate(const Sender& sender,
                                                          std::span<const Audience> audiences) const {
        const Scalars alpha = random_scalars(audiences.size());
        std::vector<Scalars> rows(audiences.size());
        for (std::size_t j = 0; j < audiences.size(); ++j) {
            rows[j] = scaled(alpha[j], polynomial(audiences[j]));
        }
        Capsules capsules;
        for (std::size_t c = 0; c < width; ++c) {
            capsules.V[c] = alpha * sender.V[c];
        }
        for (std::size_t c = 0; c < 4; ++c) {
            capsules.C[c] = sender.W[c].combine(rows);
        }
        return {std::move(capsules), pow(sender.Z, alpha)};
    }

    // `slot` says which of the receiver's keys belongs to the audience's instance.
    [[nodiscard]] GT decapsulate(const Receiver& receiver, std::size_t slot, const Audience& audience,
                                 const Capsule& capsule) const {
        std::vector<User> others(audience.members.begin(), audience.members.end());
        std::erase(others, receiver.user);
        const Scalars f = polynomial({audience.instance, others, audience.first});
        const ScalarView higher_terms = ScalarView(f).subspan(1);

        std::vector<Pair> factors;
        for (std::size_t c = 0; c < 4; ++c) {
            const std::size_t k = (4 * slot) + c;
            factors.push_back(receiver.lines.empty() ? Pair(capsule.C[c], receiver.K[k])
                                                     : Pair(capsule.C[c], receiver.lines.at(k)));
        }
        for (std::size_t c = 0; c < width; ++c) {
            const YGroup J = msm(higher_terms, receiver.pk.Y[c]);
            if constexpr (Paper) {
                factors.emplace_back(receiver.pk.h[c] - J, capsule.V[c]);
            } else {
                factors.emplace_back(-capsule.V[c], J);
            }
        }
        return pair_product(factors);
    }

    // Each audience's polynomial at gamma: with it, the tracer needs no MSM.
    [[nodiscard]] Scalars evaluate(const Authority& authority, std::span<const Audience> audiences) const {
        Scalars values(audiences.size(), 1);
        for (std::size_t j = 0; j < audiences.size(); ++j) {
            for (const User member : audiences[j].members) {
                values[j] *=
                    (identity(audiences[j].instance, member - audiences[j].first) * authority.gamma) + 1;
            }
        }
        return values;
    }

    // As `encapsulate`, but capsule number `probed` has the cut.
    [[nodiscard]] static Sealed<Capsules, Array<GT>> probe(const Authority& authority, const Sender& sender,
                                                           ScalarView values, std::size_t probed, Cut cut) {
        const Scalars alpha = random_scalars(values.size());
        const Scalars added{0, noise(cut == Cut::after_mark), noise(cut != Cut::none), 0};
        Capsules capsules;
        capsules.V[0] = alpha * sender.V[0];
        for (std::size_t c = 0; c < 4; ++c) {
            Scalars logarithms = scaled(authority.B[0][c], alpha);
            std::ranges::transform(logarithms, values, logarithms.begin(), std::multiplies{});
            if (cut != Cut::none) {
                logarithms.at(probed) += dot(added, column(authority.B, c));
            }
            capsules.C[c] = logarithms * authority.P;
        }
        return {std::move(capsules), pow(sender.Z, alpha)};
    }

    // Only the marked position's key tells the two cuts apart.
    static bool holds_marked_key(Pirate& pirate, Precision precision,
                                 const std::function<Broadcast(Cut)>& make) {
        const auto rate = [&](Cut cut) { return pirate.rate([&] { return make(cut); }, precision); };
        return rate(Cut::before_mark) - rate(Cut::after_mark) >= precision.gap / 2;
    }

    std::uint64_t n;

  private:
    [[nodiscard]] Scalar identity(std::uint64_t instance, std::uint64_t position) const {
        return static_cast<std::int64_t>((instance * n) + position + 1);
    }

    // The product of (1 + identity z), which is that of (z + identity) backwards.
    [[nodiscard]] Scalars polynomial(const Audience& audience) const {
        Scalars roots(audience.members.size());
        std::ranges::transform(audience.members, roots.begin(), [&](User member) {
            return -identity(audience.instance, member - audience.first);
        });
        Scalars coefficients = from_roots(roots);
        std::ranges::reverse(coefficients);
        return coefficients;
    }

    static Scalar noise(bool present) { return present ? random_scalar() : 0; }
    static std::array<Scalar, 4> column(const Matrix& M, std::size_t c) {
        return {M[0][c], M[1][c], M[2][c], M[3][c]};
    }

    // The rows D with <B[i], D[j]> = [i = j]. A random matrix meets a zero pivot with a chance of about 4 /
    // r.
    static Matrix dual(const Matrix& B) {
        Matrix D{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
        for (std::size_t i = 0; i < 4; ++i) {
            D[i] = scaled(inverse(dot(B[i], D[i])), D[i]);
            for (std::size_t j = 0; j < 4; ++j) {
                const Scalar excess = j == i ? 0 : dot(B[i], D[j]);
                for (std::size_t c = 0; c < 4; ++c) {
                    D[j][c] -= excess * D[i][c];
                }
            }
        }
        return D;
    }
};

// The whole of `main`, for a scheme that has both layouts.
template <template <bool> class S> int serve_variants(int argc, char** argv) {
    return serve_broadcast(argc, argv, [](const Job&, const Axes& axes) {
        return axes.choice("variant") == "paper" ? adapt(axes, S<true>(axes)) : adapt(axes, S<false>(axes));
    });
}

} // namespace castbench::broadcast
