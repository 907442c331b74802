#include "fuzzing.hpp"
#include "hollowrun/core/hash.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/proof/proof.hpp"
#include "playing.hpp"

namespace hollowrun::fuzz {
namespace {

constexpr std::size_t kLargestPlayedTiles = 4000;

void try_map(std::string_view text) {
  const auto level = unless_refused([&] { return formats::parse_level(text, "map"); });
  if (!level || level->tiles.values().size() > kLargestPlayedTiles) return;
  promise(formats::parse_level(formats::write_level(*level), "export") == *level,
          "an export reads back equal");
  // Proving and playing cost far more than reading, so only some maps go on to them.
  if (hash_text(text) % 4 != 0) return;
  if (const auto world = unless_refused([&] { return sim::World(*level, bestiary()); })) {
    proof::prove(*level, bestiary(), world->player_router().graph());
    play_a_little(begin(*world), *world);
  }
}

}  // namespace
}  // namespace hollowrun::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  hollowrun::fuzz::try_map(hollowrun::fuzz::as_text(data, size));
  return 0;
}
