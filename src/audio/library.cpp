#include "hollowrun/audio/library.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/assets.hpp"
#include "hollowrun/formats/files.hpp"

namespace hollowrun::audio {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestFileBytes = 256 * formats::kKibibyte;
/// Later files may use the sounds of earlier ones.
constexpr std::array kRecipeFiles{"instruments.sounds", "player.sounds",       "enemies.sounds",
                                  "level.sounds",       "contraptions.sounds", "moods.sounds",
                                  "secrets.sounds",     "screens.sounds",      "goals.sounds"};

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

std::vector<const Recipe*> repeating_sounds_of(const std::string& owner, const Recipes& recipes) {
  std::vector<const Recipe*> sounds;
  const std::string prefix = owner + ".";
  for (const auto& [name, recipe] : recipes) {
    if (name.starts_with(prefix) && recipe.repeat_seconds > 0) sounds.push_back(&recipe);
  }
  return sounds;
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
  for (int mood = 0; mood < level::kMoodKinds; ++mood) {
    const std::string name(name_of(static_cast<level::Mood>(mood)));
    mood_sounds_.push_back(repeating_sounds_of(name, recipes_));
  }
  for (const fs::path& home : zone_folders(assets_dir)) {
    const std::string zone = formats::text_of(home.filename());
    if (scores_.contains(zone)) {
      throw InputError(
          fmt::format("{}: a zone cannot share its name with {}.score; rename the folder",
                      formats::text_of(home), zone));
    }
    if (const fs::path file = home / "zone.sounds"; is_there(file)) add_recipes(file, zone);
    if (const fs::path file = home / "theme.score"; is_there(file)) add_score(zone, file, zone);
    for (const fs::path& cave : formats::cave_folders(home)) {
      const std::string kind = formats::text_of(cave.filename());
      const std::string owner = fmt::format("{}.{}", zone, kind);
      if (const fs::path file = cave / "cave.sounds"; is_there(file)) add_recipes(file, owner);
      ambiences_[zone].push_back({kind, repeating_sounds_of(owner, recipes_)});
    }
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

std::span<const Recipe* const> Library::ambience(std::string_view zone,
                                                 std::string_view cave) const {
  const auto found = ambiences_.find(zone);
  if (found == ambiences_.end()) return {};
  const auto named = std::ranges::find(found->second, cave, &Ambience::cave);
  return (named == found->second.end() ? found->second.front() : *named).sounds;
}

std::span<const Recipe* const> Library::ambience(level::Mood mood) const {
  return mood_sounds_.at(static_cast<std::size_t>(mood));
}

const Score& Library::theme(Theme theme) const { return scores_.find(name_of(theme))->second; }

const Score& Library::zone_theme(std::string_view zone) const {
  const auto found = scores_.find(zone);
  return found == scores_.end() ? theme(Theme::island) : found->second;
}

}  // namespace hollowrun::audio
