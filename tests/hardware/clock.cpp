// A clock for the game's main thread that stands still except while it sleeps.

#include <ctime>
#include <random>
#include <ratio>

#include "hardware/preload.hpp"

namespace hollowrun::hardware {
namespace {

constexpr std::int64_t kSecond = std::nano::den;
constexpr std::int64_t kLongestOversleep = kSecond / 2000;

std::int64_t slept = 0;

bool is_clock_fake() { return panel().refresh_hertz > 0 && gettid() == getpid(); }

}  // namespace

std::int64_t nanoseconds_slept() { return slept; }

extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
  if (clock != CLOCK_MONOTONIC || !is_clock_fake()) return REAL(clock_gettime)(clock, time);
  *time = {slept / kSecond, slept % kSecond};
  return 0;
}

extern "C" int nanosleep(const timespec* length, timespec* left) {
  if (!is_clock_fake()) return REAL(nanosleep)(length, left);
  static std::minstd_rand lateness;
  slept += length->tv_sec * kSecond + length->tv_nsec + lateness() % kLongestOversleep;
  return 0;
}

}  // namespace hollowrun::hardware
