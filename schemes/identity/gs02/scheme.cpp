// Gentry and Silverberg, "Hierarchical ID-Based Cryptography": BasicHIDE, with its pairing value hashed into
// a key for GCM. The points of a path lie in G1, so the part of a header that grows is in the small group.
#include "../common/boneh_franklin.hpp"

using namespace castbench;
using namespace castbench::identity;

namespace {

class GentrySilverberg {
  public:
    struct Authority {
        Scalar s_0;
        FixedBase<G2> P;
    };

    // At depth t: S is the sum of s_(i-1) P_i up to t, Q holds s_i P for i from 1 to t - 1, and s is s_t.
    struct PrivateKey {
        G1 S;
        Array<G2> Q;
        Scalar s;
    };
    static void layout(Codec& io, PrivateKey& key, std::size_t t) {
        io(key.S);
        io(key.Q, t - 1);
        io(key.s);
    }

    // U holds r P_i for i from 2 to t.
    struct Header {
        G2 U_0;
        Array<G1> U;
        Tag tag;
    };
    static void layout(Codec& io, Header& header, std::size_t t) {
        io(header.U_0);
        io(header.U, t - 1);
        io(header.tag);
    }

    // A key with its own Q_t added, as all its children get it.
    using Parent = PrivateKey;
    using Sender = PairingSender;
    using Hashed = Array<G1>; // P_1 to P_t
    struct Peer {
        FixedBase<GT> g;
        Array<G1> below_first;
    };
    struct Receiver {
        const G1& S;
        std::vector<Lines> Q;
    };

    explicit GentrySilverberg(const Axes& axes) : depth_(axes.count("depth")) {}

    // A key takes a multiple of P for each level below the first, so a flat system needs no table.
    [[nodiscard]] Keys<Authority, G2> setup() const {
        const std::size_t uses = depth_ > 1 ? expected_operations : 0;
        const Authority authority{random_scalar(), FixedBase<G2>(G2::generator(), uses)};
        return {authority, authority.s_0 * authority.P};
    }

    // The root stands in for every level between.
    static PrivateKey extract(const Authority& authority, const Path& name) {
        const std::size_t t = name.size();
        Scalars s = random_scalars(t);
        s[0] = authority.s_0;
        return {msm<G1>(s, points(name)), ScalarView(s).subspan(1) * authority.P, random_scalar()};
    }

    static Parent prepare_parent(const PrivateKey& key) {
        Array<G2> Q(key.Q.size() + 1);
        Q.set(0, key.Q);
        Q.set(key.Q.size(), key.s * G2::generator());
        return {key.S, std::move(Q), key.s};
    }

    static PrivateKey delegate(const Parent& parent, const Path& child) {
        return {parent.S + parent.s * point(child), parent.Q, random_scalar()};
    }

    static Sender prepare_sender(const G2& Q_0, std::size_t max_bytes) { return {Q_0, max_bytes}; }

    static Hashed hash(const Sender& /*sender*/, const Path& to) { return points(to); }

    static Header encrypt(const Sender& sender, const Path& to, const Hashed& P, Text text) {
        const Scalar r = random_scalar();
        const Array<G1> rP = r * P;
        return header_for(to, r * sender.P, without_first(rP), pair_product({{rP[0], sender.P_pub}}), text);
    }

    static Peer prepare_to(const Sender& sender, const Path& /*to*/, const Hashed& P, std::size_t max_bytes) {
        return {sender.pairing_with(P[0], max_bytes - (P.size() * Array<G1>::element_bytes())),
                without_first(P)};
    }

    static Header encrypt_prepared(const Sender& sender, const Path& to, const Peer& peer, Text text) {
        const Scalar r = random_scalar();
        return header_for(to, r * sender.P, r * peer.below_first, pow(peer.g, r), text);
    }

    static Receiver prepare_receiver(const Held<PrivateKey>& held) {
        Receiver receiver{held.sk.S, std::vector<Lines>(held.sk.Q.size())};
        std::size_t kept = receiver.Q.size() * sizeof(Lines);
        for (std::size_t i = 0; i < receiver.Q.size(); ++i) {
            Lines lines(held.sk.Q[i]);
            kept += lines.coefficients.size() * sizeof(Lines::Line);
            receiver.Q[i].point = lines.point;
            if (kept <= held.max_bytes) { // A deep path's last points go without lines.
                receiver.Q[i] = std::move(lines);
            }
        }
        return receiver;
    }

    // g^r = e(S, U_0) / the product of e(U_i, Q_(i-1)). An ancestor uses as many U_i as it has Q_i.
    static bool decrypt(const Receiver& receiver, const Envelope& envelope, const Header& header, Text text) {
        if (receiver.Q.size() > header.U.size()) {
            return release_if(false, text);
        }
        std::vector<Pair> factors{{receiver.S, header.U_0}};
        for (std::size_t i = 0; i < receiver.Q.size(); ++i) {
            factors.emplace_back(-header.U[i], receiver.Q[i]);
        }
        return unseal(key(envelope.to, header, pair_product(factors)), header.tag, text);
    }

  private:
    static G1 point(const Path& path) { return point_of<G1>("gs02/id", path); }

    static Array<G1> points(const Path& path) {
        std::vector<G1> P;
        P.reserve(path.size());
        for (Path prefix; const std::string& name : path) {
            prefix.push_back(name);
            P.push_back(point(prefix));
        }
        return Array<G1>(P);
    }

    static Array<G1> without_first(const Array<G1>& P) { return Array<G1>(P.slice(1, P.size() - 1)); }

    static Digest key(const Path& to, const Header& header, const GT& g_r) {
        return Hash("gs02/key", to, header.U_0, header.U, g_r).digest();
    }

    static Header header_for(const Path& to, const G2& U_0, Array<G1> U, const GT& g_r, Text text) {
        Header header{U_0.normalised(), std::move(U), {}};
        header.tag = seal(key(to, header, g_r), text);
        return header;
    }

    std::uint64_t depth_;
};

} // namespace

int main(int argc, char** argv) { return serve_identity<GentrySilverberg>(argc, argv); }
