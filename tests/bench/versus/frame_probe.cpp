// Preloaded into a game that draws with SDL. At each frame it adds a line to the file named by
// FRAME_PROBE_FILE: the time of day, the process's CPU time, its peak memory in KiB, and how long
// the frame took from reading input to being shown. Times are in microseconds. So both games are
// measured by the same means, and neither is changed.

#include <dlfcn.h>
#include <sys/resource.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <utility>

struct SDL_Renderer;
union SDL_Event;

namespace {

long long microseconds_on(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return now.tv_sec * 1'000'000LL + now.tv_nsec / 1000;
}

/// Zero between a frame's end and the next look at the input.
long long& frame_start() {
  static long long microseconds = 0;
  return microseconds;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int SDL_PollEvent(SDL_Event* event) {
  static const auto poll =
      reinterpret_cast<decltype(&SDL_PollEvent)>(dlsym(RTLD_NEXT, "SDL_PollEvent"));
  if (frame_start() == 0) frame_start() = microseconds_on(CLOCK_REALTIME);
  return poll(event);
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void SDL_RenderPresent(SDL_Renderer* renderer) {
  static const auto present =
      reinterpret_cast<decltype(&SDL_RenderPresent)>(dlsym(RTLD_NEXT, "SDL_RenderPresent"));
  static std::FILE* const log = std::fopen(std::getenv("FRAME_PROBE_FILE"), "w");
  present(renderer);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  const long long now = microseconds_on(CLOCK_REALTIME);
  const long long start = std::exchange(frame_start(), 0);
  std::fprintf(log, "%lld %lld %ld %lld\n", now, microseconds_on(CLOCK_PROCESS_CPUTIME_ID),
               usage.ru_maxrss, start == 0 ? 0 : now - start);
  std::fflush(log);
}
