// A radix sort on the leading bits leaves each timer near its place, and an insertion sort ends the
// job. A comparison sort would mispredict a branch at about every second comparison.
#include "timers/deadline_sort.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace refloop::detail {
namespace {

constexpr size_t longest_insertion_run = 16;
constexpr int most_bucket_bits = 11;

int bits_in(uint64_t value) { return static_cast<int>(std::bit_width(value)); }

// NOLINTNEXTLINE(misc-no-recursion): each level uses up at least five bits of the deadlines.
void sort_into_buckets(std::span<DueTimer> timers, DueTimer* scratch) {
  uint64_t earliest_ms = UINT64_MAX;
  uint64_t latest_ms = 0;
  for (const DueTimer& timer : timers) {
    earliest_ms = std::min(earliest_ms, timer.deadline_ms);
    latest_ms = std::max(latest_ms, timer.deadline_ms);
  }
  const int bucket_bits = std::min(bits_in(timers.size()), most_bucket_bits);
  const int shift = std::max(bits_in(latest_ms - earliest_ms) - bucket_bits, 0);
  const auto bucket_of = [&](uint64_t deadline_ms) {
    return static_cast<size_t>((deadline_ms - earliest_ms) >> shift);
  };

  // Each is its bucket's size, then its start, and at last its end.
  std::array<uint32_t, size_t{1} << most_bucket_bits> storage;
  const auto buckets = std::span(storage).first(bucket_of(latest_ms) + 1);
  std::ranges::fill(buckets, 0);
  for (const DueTimer& timer : timers) ++buckets[bucket_of(timer.deadline_ms)];
  uint32_t start = 0;
  uint32_t largest = 0;
  for (uint32_t& bucket : buckets) {
    largest = std::max(largest, bucket);
    start += std::exchange(bucket, start);
  }
  for (const DueTimer& timer : timers) scratch[buckets[bucket_of(timer.deadline_ms)]++] = timer;
  std::copy_n(scratch, timers.size(), timers.begin());

  if (shift == 0 || largest <= longest_insertion_run) return;
  start = 0;
  for (const uint32_t end : buckets) {
    const std::span<DueTimer> bucket = timers.subspan(start, end - start);
    if (bucket.size() > longest_insertion_run) sort_into_buckets(bucket, scratch);
    start = end;
  }
}

void insertion_sort(std::span<DueTimer> timers) {
  for (size_t next = 1; next < timers.size(); ++next) {
    if (timers[next - 1].deadline_ms <= timers[next].deadline_ms) continue;
    const DueTimer timer = timers[next];
    size_t place = next;
    for (; place > 0 && timers[place - 1].deadline_ms > timer.deadline_ms; --place) {
      timers[place] = timers[place - 1];
    }
    timers[place] = timer;
  }
}

}  // namespace

void sort_by_deadline(std::span<DueTimer> timers, std::vector<DueTimer>& scratch) {
  if (std::ranges::is_sorted(timers, {}, &DueTimer::deadline_ms)) return;
  if (timers.size() > longest_insertion_run) {
    if (scratch.size() < timers.size()) scratch.resize(timers.size());
    sort_into_buckets(timers, scratch.data());
  }
  insertion_sort(timers);
}

}  // namespace refloop::detail
