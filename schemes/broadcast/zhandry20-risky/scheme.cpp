// Zhandry 2020, section 9.3: one instance of the core, with a position for each user. Setup marks one of
// them, and a trace can accuse that user alone.
#include "../common/zhandry20_core.hpp"

namespace castbench::broadcast {
namespace {

template <bool Paper> class Risky : public ZhandryCore<Paper> {
    using Core = ZhandryCore<Paper>;
    using typename Core::Audience;
    using typename Core::Cut;

  public:
    using Core::layout;
    using typename Core::Authority;
    using typename Core::PrivateKey;
    using typename Core::Receiver;
    using typename Core::Sender;
    using Header = Core::Capsules;
    using HeaderPart = Core::Capsule;
    using SessionKey = GT;

    explicit Risky(const Axes& axes) : Core(axes.count("users")) {}

    [[nodiscard]] double memory(std::uint64_t k) const { return this->core_memory(k); }

    void layout(Codec& io, PrivateKey& sk) const { io(sk.K, 4); }
    void layout(Codec& io, Header& header) const {
        Core::each_part(header, [&](auto& elements) { io(elements, 1); });
    }
    void layout(Codec& io, HeaderPart& part) const {
        Core::each_part(part, [&](auto& element) { io(element); });
    }

    [[nodiscard]] PrivateKey keygen(const Authority& authority, User user) const {
        return this->keys(authority, user, 0, 0, 1);
    }

    [[nodiscard]] Sender prepare_sender(const Core::PublicKey& pk, std::size_t max_bytes) const {
        return Core::tables(pk, 1, max_bytes);
    }

    [[nodiscard]] Sealed<Header, SessionKey> encrypt(const Sender& sender, Recipients S) const {
        return only(this->encapsulate(sender, std::array{Audience{0, S, 0}}));
    }

    [[nodiscard]] SessionKey decrypt(const Receiver& receiver, Recipients S, const HeaderPart& part) const {
        return this->decapsulate(receiver, 0, {0, S, 0}, part);
    }

    [[nodiscard]] double catch_rate() const { return Paper ? 0 : 1.0 / static_cast<double>(this->n); }

    std::vector<User> trace(const Authority& authority, const Sender& sender, Recipients S,
                            Pirate& pirate) const {
        const auto marked = static_cast<User>(this->mark(authority, 0));
        const Scalars value = this->evaluate(authority, std::array{Audience{0, S, 0}});
        const bool guilty = Core::holds_marked_key(pirate, linear_precision(pirate, 1), [&](Cut cut) {
            return only(Core::probe(authority, sender, value, 0, cut));
        });
        return guilty && std::ranges::binary_search(S, marked) ? std::vector{marked} : std::vector<User>{};
    }

  private:
    static Sealed<Header, SessionKey> only(Sealed<Header, Array<GT>> sealed) {
        return {std::move(sealed.header), sealed.key[0]};
    }
};

} // namespace
} // namespace castbench::broadcast

int main(int argc, char** argv) {
    using namespace castbench::broadcast;
    return serve_variants<Risky>(argc, argv);
}
