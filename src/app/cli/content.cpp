#include "cli/content.hpp"

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/bestiary.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/formats/zones.hpp"

namespace hollowrun::app::cli {

Content::Content()
    : resources(find_resources()),
      zones(formats::load_zones(resources.assets)),
      bestiary(formats::load_bestiary(resources.assets)) {}

level::Level Content::load_map(const std::filesystem::path& file) const {
  level::Level level = formats::load_level(file);
  try {
    gen::zone_named(zones, level.zone);
    for (const level::Spawn& enemy : level.enemies) ai::kind_named(bestiary, enemy.kind);
  } catch (const InputError& error) {
    throw InputError(formats::text_of(file) + ": " + error.what());
  }
  return level;
}

}  // namespace hollowrun::app::cli
