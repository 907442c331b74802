#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/audio/cue.hpp"
#include "hollowrun/audio/score.hpp"
#include "hollowrun/level/moods.hpp"
#include "hollowrun/sim/event.hpp"

namespace hollowrun::audio {

/// Every recipe and score in the assets folder.
class Library {
 public:
  using Scores = std::map<std::string, Score, std::less<>>;

  /// Throws InputError if a file is missing or wrong, or if an event or a cue has no sound.
  explicit Library(const std::filesystem::path& assets_dir);
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;

  const Recipe& effect(Cue cue) const;
  const Recipe& effect(sim::Event::Kind kind) const;
  /// The recipe `OWNER.EFFECT`, such as `hound.footstep`, or null.
  const Recipe* variant(std::string_view owner, std::string_view effect) const;
  /// The sounds that repeat in a kind of cave; in the zone's first, if it has no such kind.
  std::span<const Recipe* const> ambience(std::string_view zone, std::string_view cave) const;
  std::span<const Recipe* const> ambience(level::Mood mood) const;

  const Score& theme(Theme theme) const;
  /// The island's, for a zone that has none of its own.
  const Score& zone_theme(std::string_view zone) const;

  const Recipes& recipes() const { return recipes_; }
  /// Under the names of their zones or themes.
  const Scores& scores() const { return scores_; }

 private:
  struct Ambience {
    std::string cave;
    std::vector<const Recipe*> sounds;
  };

  Recipes recipes_;
  Scores scores_;
  std::map<std::string, std::vector<Ambience>, std::less<>> ambiences_;  // By zone.
  std::vector<std::vector<const Recipe*>> mood_sounds_;  // In the order of level::Mood.
};

// The names used in the assets; empty for a number that is not in the enumeration.
std::string_view name_of(Cue cue);
std::string_view name_of(Theme theme);
std::string_view name_of(sim::Event::Kind kind);

}  // namespace hollowrun::audio
