#include "harness/stopwatch.hpp"

#include <algorithm>

#include "algebra/counts.hpp"

namespace castbench {
namespace {

constexpr double slow_seconds = 1;
constexpr double seconds_to_fill = 0.025;
// Three rounds of two samples are the fewest that give a 95% interval. With five, that leaves out one
// outlier of each round, such as the first call on fresh memory.
constexpr double enough_samples = 5;
constexpr double seconds_for_enough = 0.75;
// Three rounds of these stay within 50 samples a case.
constexpr std::size_t most_samples = 16;

} // namespace

std::size_t samples_for(double seconds) {
    const double fewest = std::clamp(seconds_for_enough / seconds, 1.0, enough_samples);
    return static_cast<std::size_t>(std::clamp<double>(seconds_to_fill / seconds, fewest, most_samples));
}

void Stopwatch::before() { take_operation_counts(); }

void Stopwatch::record(std::string_view operation, double seconds, std::size_t repeats) {
    if (!wants(operation)) {
        return;
    }
    const auto [entry, first] = readings_.try_emplace(std::string(operation));
    Readings& readings = entry->second;
    if (first) {
        readings.slow = seconds > slow_seconds;
        readings.counts = take_operation_counts();
        for (auto& [primitive, count] : readings.counts) {
            count /= repeats;
        }
    }
    if (readings.slow ? first : !first && readings.samples.size() < most_samples) {
        readings.samples.push_back(seconds / static_cast<double>(repeats));
    }
}

std::size_t Stopwatch::sample_count(std::string_view operation) const {
    const auto found = readings_.find(operation);
    return found == readings_.end() ? 0 : found->second.samples.size();
}

void Stopwatch::report(Observations& into) const {
    for (const auto& [operation, readings] : readings_) {
        require(!readings.samples.empty(), operation + " was warmed up and never sampled");
        into.push_back({operation, "s", readings.samples});
        for (const auto& [primitive, count] : readings.counts) {
            into.push_back({operation, "count", {static_cast<double>(count)}, "", primitive});
        }
    }
}

} // namespace castbench
