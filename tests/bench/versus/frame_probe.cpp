// Preloaded into a game that draws with SDL. At each frame it adds a line to the file named by
// FRAME_PROBE_FILE: the time of day and the process's CPU time in microseconds, and its peak
// memory in KiB. So both games are measured by the same means, and neither is changed.

#include <dlfcn.h>
#include <sys/resource.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>

struct SDL_Renderer;

namespace {

long long microseconds_on(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return now.tv_sec * 1'000'000LL + now.tv_nsec / 1000;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void SDL_RenderPresent(SDL_Renderer* renderer) {
  static const auto present =
      reinterpret_cast<decltype(&SDL_RenderPresent)>(dlsym(RTLD_NEXT, "SDL_RenderPresent"));
  static std::FILE* const log = std::fopen(std::getenv("FRAME_PROBE_FILE"), "w");
  present(renderer);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  std::fprintf(log, "%lld %lld %ld\n", microseconds_on(CLOCK_REALTIME),
               microseconds_on(CLOCK_PROCESS_CPUTIME_ID), usage.ru_maxrss);
  std::fflush(log);
}
