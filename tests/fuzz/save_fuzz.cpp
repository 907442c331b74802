#include "fuzzing.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/formats/save.hpp"
#include "hollowrun/sim/bookmark.hpp"
#include "playing.hpp"

namespace hollowrun::fuzz {
namespace {

void try_save(std::string_view text) {
  const auto campaign = unless_refused([&] { return formats::parse_save(text); });
  if (!campaign) return;
  const std::string written = formats::write_save(*campaign);
  promise(formats::write_save(formats::parse_save(written)) == written, "a save reads back equal");
  for (const campaign::Visit& visit : campaign->visits) {
    const auto world = unless_refused(
        [&] { return sim::World(formats::parse_level(*visit.map, "the map"), bestiary()); });
    if (!world) continue;
    const auto state = unless_refused(
        [&] { return resume(*world, bookmark_to_resume(*campaign, visit, *world)); });
    if (state) play_a_little(*state, *world);
  }
}

}  // namespace
}  // namespace hollowrun::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hollowrun;
  fuzz::try_save(fuzz::as_text(data, size));
  // The checksum would turn nearly everything away, so the same bytes also go in behind it.
  fuzz::try_save(formats::seal_save(fuzz::as_text(data, size)));
  return 0;
}
