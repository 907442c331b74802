#include "cli/content.hpp"

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/assets.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/level_map.hpp"

namespace hollowrun::app::cli {
namespace {

void require_known_kinds(const level::Level& level, const Content& content,
                         const std::filesystem::path& file) {
  try {
    const gen::Zone& zone = gen::zone_named(content.zones, level.zone);
    for (const level::CaveArea& cave : level.decor.caves) gen::cave_named(zone, cave.kind);
    for (const level::Spawn& enemy : level.enemies) ai::kind_named(content.bestiary, enemy.kind);
  } catch (const InputError& error) {
    throw InputError(formats::text_of(file) + ": " + error.what());
  }
}

}  // namespace

Content::Content()
    : resources(find_resources()),
      zones(formats::load_zones(resources.assets)),
      bestiary(formats::load_bestiary(resources.assets)) {}

level::Level Content::load_map(const std::filesystem::path& file) const {
  level::Level level = formats::load_level(file);
  require_known_kinds(level, *this, file);
  return level;
}

formats::RecordedRun Content::load_run(const std::filesystem::path& file) const {
  formats::RecordedRun run = formats::load_run(file);
  require_known_kinds(run.level, *this, file);
  return run;
}

}  // namespace hollowrun::app::cli
