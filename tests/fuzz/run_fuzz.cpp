#include "fuzzing.hpp"
#include "hollowrun/formats/recorded_run.hpp"
#include "hollowrun/replay/playback.hpp"
#include "playing.hpp"

namespace hollowrun::fuzz {
namespace {

constexpr int kMostStepsPlayed = 300;

void try_run(std::string_view bytes) {
  const auto run = unless_refused([&] { return formats::parse_run(bytes, "the run"); });
  if (!run) return;
  const auto written =
      unless_refused([&] { return formats::write_run(run->level, run->recording); });
  promise(!written || formats::parse_run(*written, "the copy").recording == run->recording,
          "a run reads back equal");
  const auto world = unless_refused([&] {
    return run->recording.enemies ? sim::World(run->level, bestiary()) : sim::World(run->level);
  });
  if (!world) return;
  for (const auto by : {replay::Playback::By::rules, replay::Playback::By::poses}) {
    replay::Playback playback(run->recording, *world, by);
    for (sim::Events events; !playback.is_over() && playback.steps_taken() < kMostStepsPlayed;)
      playback.step(events);
  }
}

}  // namespace
}  // namespace hollowrun::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hollowrun;
  fuzz::try_run(fuzz::as_text(data, size));
  // The checksum would turn nearly everything away, so the same bytes also go in packed.
  fuzz::try_run(formats::pack_run(fuzz::as_text(data, size)));
  return 0;
}
