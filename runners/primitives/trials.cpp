#include "primitives/trials.hpp"

#include <numeric>

#include "algebra/context.hpp"
#include "primitives/reference.hpp"

namespace castbench::primitives {
namespace {

// A field operation takes about as long as reading the clock, so a sample covers at least so many.
constexpr std::size_t fewest_field_elements = 1024;

std::vector<std::uint32_t> random_indices(std::size_t count, std::size_t length) {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t i = 0; indices.size() < count; ++i) {
        if (random_below(length - i) < count - indices.size()) {
            indices.push_back(i);
        }
    }
    return indices;
}

template <class F> std::vector<F> random_nonzero(std::size_t count) {
    std::vector<F> values(count);
    for (F& value : values) {
        std::array<std::uint8_t, sizeof(F)> bytes{};
        fill_random(bytes);
        value.setArrayMask(bytes.data(), bytes.size());
        value = value.isZero() ? 1 : value;
    }
    return values;
}

template <class Call> auto tabulate(std::size_t count, const Call& call) {
    std::vector<decltype(call(count))> values;
    values.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        values.push_back(call(i));
    }
    return values;
}

} // namespace

Trials::Trials(const Case& current, Inputs inputs, Stopwatch& stopwatch)
    : length_(current.axes.count("length")), chosen_(current.axes.count("chosen")), inputs_(inputs),
      remaining_(current.operations), stopwatch_(&stopwatch) {
    require(chosen_ >= 1 && chosen_ <= length_, "chosen must be from 1 to length");
}

bool Trials::wants_any(std::initializer_list<std::string> operations) const {
    return std::ranges::any_of(operations,
                               [&](const std::string& name) { return remaining_.contains(name); });
}

void Trials::repeat(const std::string& operation, const std::function<bool()>& trial) {
    if (remaining_.erase(operation) == 0) {
        return;
    }
    const auto verify = [&] { require(trial(), operation + " gave a wrong result"); };
    const Elapsed warm_up;
    verify();
    for (std::size_t left = stopwatch_->lacks_sample(operation) ? samples_for(warm_up.seconds()) : 0;
         left > 0; --left) {
        verify();
    }
}

void Trials::time(const std::string& operation, const std::function<void()>& call, std::size_t repeats) {
    stopwatch_->time(
        operation,
        [&] {
            call();
            return true;
        },
        repeats);
}

template <class F, class Make> void Trials::field(const std::string& prefix, const Make& make_calls) {
    const auto each_value = [&](const std::string& operation, const auto& call, const auto& is_right) {
        repeat(operation, [&] {
            const auto calls = make_calls();
            const F factor = random_nonzero<F>(1)[0];
            const std::size_t repeats = (fewest_field_elements + length_ - 1) / length_;
            const auto batches = tabulate(repeats, [&](std::size_t) { return random_nonzero<F>(length_); });
            std::vector<std::vector<F>> results(repeats);
            time(
                operation,
                [&] {
                    std::ranges::transform(batches, results.begin(),
                                           [&](const auto& batch) { return call(*calls, factor, batch); });
                },
                repeats);
            return std::ranges::equal(batches, results, [&](const auto& batch, const auto& result) {
                return std::ranges::equal(batch, result, std::bind_front(is_right, factor));
            });
        });
    };
    each_value(
        prefix + "_mul",
        [](FieldCalls<F>& calls, const F& factor, const std::vector<F>& batch) {
            return calls.mul(factor, batch);
        },
        // By squarings, which share no code with the product under test.
        [](const F& factor, const F& value, const F& product) {
            const auto square = [](F x) {
                F::sqr(x, x);
                return x;
            };
            return product + product == square(factor + value) - square(factor) - square(value);
        });
    each_value(
        prefix + "_inverse",
        [](FieldCalls<F>& calls, const F&, const std::vector<F>& batch) { return calls.inverse(batch); },
        [](const F&, const F& value, const F& inverted) { return value * inverted == 1; });
}

void Trials::polynomials(Library& library) {
    repeat("from_roots", [&] {
        const Scalars roots = Known(PairingReference<G1>(), inputs_, 1).numbers(length_);
        Scalars f;
        time("from_roots", [&] { f = library.from_roots(roots); });
        const Scalar x = random_scalar();
        Scalar value = 1;
        for (const Scalar& root : roots) {
            value *= x - root;
        }
        return f.size() == length_ + 1 && dot(f, powers(x, f.size())) == value;
    });
}

void Trials::pairings(Library& library) {
    if (!wants_any({"pair_product", "prepare_lines", "pair_product_fixed"})) {
        return;
    }
    const auto calls = library.pairing();
    const Known p(PairingReference<G1>(), inputs_, length_);
    const Known q(PairingReference<G2>(), inputs_, length_);
    const GT expected = pow(GT::generator(), dot(p.logarithms, q.logarithms));
    repeat("pair_product", [&] {
        calls->load(p.elements, q.elements);
        GT product;
        time("pair_product", [&] { product = calls->product(); });
        return product == expected;
    });
    repeat("prepare_lines", [&] {
        calls->load(p.elements, q.elements);
        time("prepare_lines", [&] { calls->prepare_lines(); });
        return calls->product_from_lines() == expected;
    });
    repeat("pair_product_fixed", [&] {
        calls->load(p.elements, q.elements);
        calls->prepare_lines();
        GT product;
        time("pair_product_fixed", [&] { product = calls->product_from_lines(); });
        return product == expected;
    });
}

template <class Reference, class Calls>
void Trials::additions(const GroupOperations& names, const Reference& reference, Calls& calls) {
    const Known bases(reference, inputs_, 2 * length_);
    const auto sums = tabulate(length_, [&](std::size_t i) {
        return reference.add(bases.logarithms[i], bases.logarithms[length_ + i]);
    });
    calls.load(bases.elements);
    repeat(names.add, [&] {
        calls.reset();
        time(names.add, [&] { calls.add(); });
        return bases.agree(calls.results(), sums);
    });
    repeat(names.normalise, [&] {
        calls.reset();
        calls.add();
        time(names.normalise, [&] { calls.normalise(); });
        const auto results = calls.results();
        return bases.agree(results, sums) && std::ranges::all_of(results, [&](const auto& result) {
                   return reference.is_normalised(result);
               });
    });
}

template <class Reference, class Calls>
void Trials::multiples(const GroupOperations& names, const Reference& reference, Calls& calls) {
    const Known bases(reference, inputs_, length_);
    calls.load(bases.elements);
    const auto products = [&](const auto& scalars) {
        return tabulate(length_,
                        [&](std::size_t i) { return reference.multiply(scalars[i], bases.logarithms[i]); });
    };
    const auto results_of = [&](const std::string& operation, const std::function<void()>& call) {
        calls.reset();
        time(operation, call);
        return calls.results();
    };
    repeat(names.mul, [&] {
        const auto scalars = bases.numbers(length_);
        return bases.agree(results_of(names.mul, [&] { calls.mul(scalars); }), products(scalars));
    });
    repeat(names.common_mul, [&] {
        const auto scalar = bases.numbers(1)[0];
        return bases.agree(results_of(names.common_mul, [&] { calls.common_mul(scalar); }),
                           products(std::vector(length_, scalar)));
    });
    repeat(names.fixed_mul, [&] {
        const auto scalars = bases.numbers(length_);
        return bases.agree(results_of(names.fixed_mul, [&] { calls.fixed_mul(scalars); }), scalars);
    });
    repeat(names.sum, [&] {
        const std::vector<std::uint32_t> chosen = random_indices(chosen_, length_);
        const auto results = results_of(names.sum, [&] { calls.sum(chosen); });
        return bases.agree(
            results,
            {bases.total(tabulate(chosen_, [&](std::size_t i) { return bases.logarithms[chosen[i]]; }))});
    });
    repeat(names.msm, [&] {
        const auto scalars = bases.numbers(length_);
        const auto results = results_of(names.msm, [&] { calls.msm(scalars); });
        return bases.agree(results, {bases.total(products(scalars))});
    });
}

template <class Reference, class Make>
void Trials::group(const GroupOperations& names, const Reference& reference, const Make& make_calls) {
    if (wants_any({names.add, names.normalise})) {
        additions(names, reference, *make_calls());
    }
    if (wants_any({names.mul, names.common_mul, names.fixed_mul, names.sum, names.msm})) {
        multiples(names, reference, *make_calls());
    }
}

void Trials::run(Library& library, const std::string& curve) {
    const auto point_operations = [](const std::string& group) -> GroupOperations {
        return {group + "_add",       group + "_normalise", group + "_mul", group + "_common_mul",
                group + "_fixed_mul", group + "_sum",       group + "_msm"};
    };
    repeat("empty", [&] {
        time("empty", [] {});
        return true;
    });
    if (is_pairing_curve(curve)) {
        field<mcl::Fp>("fp", [&] { return library.base_field(); });
        field<Scalar>("scalar", [&] { return library.scalars(); });
        polynomials(library);
        group(point_operations("g1"), PairingReference<G1>(), [&] { return library.g1(); });
        group(point_operations("g2"), PairingReference<G2>(), [&] { return library.g2(); });
        group({.add = "gt_mul", .mul = "gt_pow", .fixed_mul = "gt_fixed_pow"}, PairingReference<GT>(),
              [&] { return library.gt(); });
        pairings(library);
    } else {
        group(point_operations("g1"), NistReference(curve), [&] { return library.nist_group(); });
    }
    if (!remaining_.empty()) {
        throw Declined(curve + " has no operation " + *remaining_.begin());
    }
}

} // namespace castbench::primitives
