// Zhandry 2020: the risky core under his compilers for user expansion and risk mitigation.
//
// The users form T blocks of n. Each block has L instances with their own marks, and a user holds a key for
// each. The session key is split into XOR shares. Each share picks one of the L at random, and is wrapped
// once a block.
#include <cmath>

#include "../common/zhandry20_core.hpp"

namespace castbench::broadcast {
namespace {

// floor(N^a). Chhatrapati et al. take it in double precision, which falls one short at exact powers.
std::uint64_t wanted_blocks(const Axes& axes, bool as_published) {
    const auto [numerator, denominator] = axes.fraction("a");
    if (denominator == 0 || numerator > denominator) {
        throw Declined("the exponent a must be from 0 to 1");
    }
    const double blocks =
        std::pow(axes.count("users"), static_cast<double>(numerator) / static_cast<double>(denominator));
    return static_cast<std::uint64_t>(as_published ? blocks : blocks * (1 + 1e-13));
}

template <bool Paper> class Zhandry20 : public ZhandryCore<Paper> {
    using Core = ZhandryCore<Paper>;
    using Core::n;
    using typename Core::Audience;
    using typename Core::Capsules;
    using typename Core::Cut;

  public:
    using Core::layout;
    using typename Core::Authority;
    using typename Core::PrivateKey;
    using typename Core::Receiver;
    using typename Core::Sender;
    struct Share {
        std::uint32_t X = 0;
        Capsules capsules;
        std::vector<Digest> wraps;
    };
    struct SharePart {
        std::uint32_t X = 0;
        Core::Capsule capsule;
        Digest wrap{};
    };
    using Header = std::vector<Share>;
    using HeaderPart = std::vector<SharePart>;
    using SessionKey = Digest;

    explicit Zhandry20(const Axes& axes)
        : Core(ceil_div(axes.count("users"), wanted_blocks(axes, Paper))), N(axes.count("users")),
          T(Paper ? wanted_blocks(axes, Paper) : ceil_div(N, n)), L(n > 1 ? axes.count("kappa") * n : 1),
          shares(axes.count("shares")) {}

    [[nodiscard]] double memory(std::uint64_t k) const {
        return this->core_memory(k) + memory_of<G2>(14 * L) +
               memory_of<GT>(6 * shares * (Paper ? T : std::min(T, k))) + memory_of<Scalar>(k);
    }
    [[nodiscard]] Range listens_to(User u) const { return {u - (u % n), std::min(N, u - (u % n) + n)}; }

    void layout(Codec& io, PrivateKey& sk) const { io(sk.K, 4 * L); }
    void layout(Codec& io, Header& header, Recipients S) const {
        const std::size_t sent = blocks_sent(S, T);
        header.resize(shares);
        for (auto& [X, capsules, wraps] : header) {
            io(X);
            Core::each_part(capsules, [&](auto& elements) { io(elements, sent); });
            io(wraps, sent);
        }
    }
    void layout(Codec& io, HeaderPart& part, Recipients S, User u) const {
        const std::size_t sent = blocks_sent(S, T);
        const std::size_t own = blocks_sent(S, u / n);
        part.resize(shares);
        for (auto& [X, capsule, wrap] : part) {
            io(X);
            Core::each_part(capsule, [&](auto& element) { io.pick(element, own, sent); });
            io.pick(wrap, own, sent);
        }
    }

    [[nodiscard]] PrivateKey keygen(const Authority& authority, User u) const {
        return this->keys(authority, u % n, u / n, T, L);
    }

    [[nodiscard]] Sender prepare_sender(const Core::PublicKey& pk, std::size_t max_bytes) const {
        return Core::tables(pk, shares * T, max_bytes);
    }

    [[nodiscard]] Sealed<Header, SessionKey> encrypt(const Sender& sender, Recipients S) const {
        Sealed<Header, SessionKey> sealed{};
        while (sealed.header.size() < shares) {
            const std::uint64_t X = random_below(L);
            add_share(sealed, X, this->encapsulate(sender, audiences(S, X)), 0);
        }
        return sealed;
    }

    [[nodiscard]] SessionKey decrypt(const Receiver& receiver, Recipients S, const HeaderPart& part) const {
        const std::uint64_t j = receiver.user / n;
        Digest key{};
        for (const auto& [X, capsule, wrap] : part) {
            const GT K = this->decapsulate(receiver, X, {(X * T) + j, S, j * n}, capsule);
            key = key ^ wrap ^ digests(Array{K})[0];
        }
        return key;
    }

    // A lone traitor escapes if none of its block's instances marks it.
    [[nodiscard]] double catch_rate() const {
        return Paper ? 0 : 1 - std::pow(1 - (1.0 / static_cast<double>(n)), L);
    }

    // For each share and instance: find the blocks that the decoder depends on, and test the marked user of
    // each.
    std::vector<User> trace(const Authority& authority, const Sender& sender, Recipients S,
                            Pirate& pirate) const {
        const Precision precision{1.0 / static_cast<double>(2 * shares * pirate.traitors()),
                                  static_cast<double>(shares * L * T)};
        for (std::size_t traced = 0; traced < shares; ++traced) {
            for (std::uint64_t X = 0; X < L; ++X) {
                const std::vector<Audience> blocks = audiences(S, X);
                const Scalars values = this->evaluate(authority, blocks);
                const auto make = [&](std::size_t block, Cut cut) {
                    Sealed<Header, SessionKey> sealed{};
                    while (sealed.header.size() < shares) {
                        if (sealed.header.size() == traced) {
                            add_share(sealed, X, Core::probe(authority, sender, values, block, cut), block);
                        } else {
                            const std::uint64_t other = random_below(L);
                            add_share(sealed, other, this->encapsulate(sender, audiences(S, other)), 0);
                        }
                    }
                    return sealed;
                };
                const auto by_block = [&](std::uint64_t block) { return make(block, Cut::none); };
                for (const std::size_t j : find_drops(pirate, blocks.size(), precision, by_block)) {
                    const std::uint64_t marked = blocks[j].first + this->mark(authority, blocks[j].instance);
                    if (std::ranges::binary_search(blocks[j].members, marked) &&
                        Core::holds_marked_key(pirate, precision, [&](Cut cut) { return make(j, cut); })) {
                        return {static_cast<User>(marked)};
                    }
                }
            }
        }
        return {};
    }

  private:
    // The published layout sends every block, and ours only those with a member.
    [[nodiscard]] std::vector<Audience> audiences(Recipients S, std::uint64_t X) const {
        std::vector<Audience> blocks;
        for (std::uint64_t j = 0; Paper ? j < T : !S.empty(); ++j) {
            j = Paper ? j : S[0] / n;
            const std::size_t members = rank_of(S.first(std::min(S.size(), n)), (j + 1) * n);
            blocks.push_back({(X * T) + j, S.first(members), j * n});
            S = S.subspan(members);
        }
        return blocks;
    }

    // How many of the blocks before `end` a header holds.
    [[nodiscard]] std::size_t blocks_sent(Recipients S, std::uint64_t end) const {
        return Paper ? end : audiences(within(S, {0, end * n}), 0).size();
    }

    // The first `spoilt` blocks get a random wrap.
    static void add_share(Sealed<Header, SessionKey>& sealed, std::uint64_t X,
                          Sealed<Capsules, Array<GT>> core, std::size_t spoilt) {
        const Digest share = random_digest();
        std::vector<Digest> wraps = digests(core.key);
        for (std::size_t j = 0; j < wraps.size(); ++j) {
            wraps[j] = j < spoilt ? random_digest() : wraps[j] ^ share;
        }
        sealed.header.push_back({static_cast<std::uint32_t>(X), std::move(core.header), std::move(wraps)});
        sealed.key = sealed.key ^ share;
    }

    std::uint64_t N, T, L, shares;
};

} // namespace
} // namespace castbench::broadcast

int main(int argc, char** argv) {
    using namespace castbench::broadcast;
    return serve_variants<Zhandry20>(argc, argv);
}
