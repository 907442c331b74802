#include "hollowrun/audio/library.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"

namespace hollowrun::audio {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestFileBytes = 256 * formats::kKibibyte;
/// Later files may use the sounds of earlier ones.
constexpr std::array kRecipeFiles{"instruments.sounds", "player.sounds",       "enemies.sounds",
                                  "level.sounds",       "contraptions.sounds", "screens.sounds"};

template <typename Enum, typename Visit>
void for_each_name(Visit visit) {
  for (int value = 0; !name_of(static_cast<Enum>(value)).empty(); ++value) {
    visit(name_of(static_cast<Enum>(value)));
  }
}

std::vector<fs::path> zone_folders(const fs::path& assets_dir) {
  std::error_code no_zones;
  std::vector<fs::path> folders(fs::directory_iterator(assets_dir / "zones", no_zones), {});
  std::sort(folders.begin(), folders.end());
  return folders;
}

bool is_there(const fs::path& file) {
  std::error_code unreachable;
  return fs::exists(file, unreachable);
}

}  // namespace

Library::Library(const fs::path& assets_dir) {
  const auto add_recipes = [&](const fs::path& file, std::string_view zone = {}) {
    read_recipes(formats::read_file(file, kLargestFileBytes), formats::text_of(file), recipes_,
                 zone);
  };
  const auto add_score = [&](std::string_view name, const fs::path& file,
                             std::string_view zone = {}) {
    scores_.emplace(name, read_score(formats::read_file(file, kLargestFileBytes),
                                     formats::text_of(file), recipes_, zone));
  };
  const fs::path folder = assets_dir / "audio";
  const auto require = [&](std::string_view name) {
    if (recipes_.contains(name)) return;
    throw InputError(
        fmt::format("{}: no file here has \"sound {}\"", formats::text_of(folder), name));
  };

  for (const char* file : kRecipeFiles) add_recipes(folder / file);
  for_each_name<Cue>(require);
  for_each_name<sim::Event::Kind>(require);
  for_each_name<Theme>(
      [&](std::string_view name) { add_score(name, folder / fmt::format("{}.score", name)); });
  for (const fs::path& home : zone_folders(assets_dir)) {
    const std::string zone = formats::text_of(home.filename());
    if (scores_.contains(zone)) {
      throw InputError(
          fmt::format("{}: a zone cannot share its name with {}.score; rename the folder",
                      formats::text_of(home), zone));
    }
    if (const fs::path file = home / "zone.sounds"; is_there(file)) add_recipes(file, zone);
    if (const fs::path file = home / "theme.score"; is_there(file)) add_score(zone, file, zone);
  }
}

const Recipe& Library::effect(Cue cue) const { return recipes_.find(name_of(cue))->second; }

const Recipe& Library::effect(sim::Event::Kind kind) const {
  return recipes_.find(name_of(kind))->second;
}

const Recipe* Library::variant(std::string_view owner, std::string_view effect) const {
  const auto found = recipes_.find(std::string(owner).append(".").append(effect));
  return found == recipes_.end() ? nullptr : &found->second;
}

const Score& Library::theme(Theme theme) const { return scores_.find(name_of(theme))->second; }

const Score& Library::zone_theme(std::string_view zone) const {
  const auto found = scores_.find(zone);
  return found == scores_.end() ? theme(Theme::island) : found->second;
}

}  // namespace hollowrun::audio
