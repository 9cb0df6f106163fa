#include <doctest/doctest.h>

#include "harness/memory.hpp"
#include "harness/stopwatch.hpp"

using namespace castbench;

namespace {

std::vector<double> kept_of(const std::vector<double>& readings) {
    Stopwatch watch({"work"});
    for (const double seconds : readings) {
        watch.add("work", seconds);
    }
    Observations seen;
    watch.report(seen);
    return seen.at(0).values;
}

} // namespace

TEST_CASE("the warm-up is dropped") { CHECK(kept_of({0.9, 0.2, 0.3}) == std::vector{0.2, 0.3}); }

TEST_CASE("an operation over a second has no warm-up and one sample") {
    CHECK(kept_of({1.5, 1.2}) == std::vector{1.5});
}

TEST_CASE("a round keeps at most 16 samples") { CHECK(kept_of(std::vector(40, 1e-6)).size() == 16); }

TEST_CASE("a warm-up alone is no figure") { CHECK_THROWS(kept_of({0.1})); }

TEST_CASE("the warm-up fixes the number of samples") {
    CHECK(samples_for(0) == 16);
    CHECK(samples_for(0.0024) == 10);
    CHECK(samples_for(0.1) == 5);
    CHECK(samples_for(0.3) == 2);
    CHECK(samples_for(0.4) == 1);
    CHECK(samples_for(100) == 1);
}

TEST_CASE("a sample is the call after the warm-up, and an operation that is not wanted runs once") {
    Stopwatch watch({"wanted"});
    int calls = 0;
    CHECK(watch.sample("wanted", [&] { return ++calls; }) == 2);
    CHECK(watch.sample("wanted", [&] { return ++calls; }) == 3);
    CHECK(watch.sample("other", [&] { return ++calls; }) == 4);
    CHECK(watch.sample_count("wanted") == 2);
    CHECK(watch.sample_count("other") == 0);
}

TEST_CASE("the memory meter counts what is kept, and not the scratch") {
    const auto allocate = [](std::size_t size) {
        Bytes bytes(size);
        asm volatile("" : : "r"(bytes.data()) : "memory");
        return bytes;
    };
    const MemoryMeter meter;
    allocate(1 << 20);
    const Bytes kept = allocate(5000);
    const std::size_t measured = meter.kept_bytes();
    CHECK(measured >= 5000);
    CHECK(measured < 5100);
}
