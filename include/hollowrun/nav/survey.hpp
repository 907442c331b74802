#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "hollowrun/nav/edge.hpp"

// Finding a walker's leaps, by trying moves in the real physics.
namespace hollowrun::nav {

/// A level is surveyed in squares this wide. None depends on another, so the cost grows no faster
/// than the level, and any number of threads find the same leaps.
inline constexpr int kRegionTiles = 256;

struct Region {
  TileRect tiles;
  std::span<const Floor> stretches;   // The parts of floors that lie in it.
  std::span<const Edge> known_leaps;  // From those; they need no audition.
};

struct RegionSurvey {
  std::vector<Edge> leaps;
  Box seen;  // Nothing outside it made any difference.
};

RegionSurvey survey_region(const Region& region, const Places& places,
                           const physics::Tuning& tuning, const physics::Layout& layout);

/// Leaps as long as a jump can go. They are costly, so they are tried only between areas that the
/// shorter ones leave apart.
std::vector<Edge> long_leaps_in(const Region& region, std::span<const int> area_of_floor,
                                const Places& places, const physics::Tuning& tuning,
                                const physics::Layout& layout);

/// Calls `work` with each region and its number, on every core.
void for_each_region(const Places& places, TileRect bounds, std::span<const Edge> known_leaps,
                     const std::function<void(int, const Region&)>& work);
int region_count(TileRect bounds);

/// One for each region, row by row; none where it has yet to be surveyed.
using RegionSurveys = std::vector<std::optional<RegionSurvey>>;

/// Fills in those that are missing.
void complete(RegionSurveys& surveys, const Places& places, const physics::Tuning& tuning,
              const physics::Layout& layout, std::span<const Edge> known_leaps = {});

/// Keeps one tuning's surveys of a level that is being edited, so that only the regions that saw an
/// edit are surveyed again. The leaps are just those of a fresh survey.
class SurveyCache {
 public:
  const RegionSurveys& surveys_of(const Places& places, const physics::Tuning& tuning,
                                  const physics::Layout& layout);

 private:
  struct Version {
    physics::Layout layout;
    Places places;
  };

  std::optional<Version> last_;
  RegionSurveys surveys_;
};

}  // namespace hollowrun::nav
