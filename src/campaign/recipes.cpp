#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/people.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/core/input_error.hpp"

namespace hollowrun::campaign {
namespace {

// From an island's first cave to its last before the Warden's.
constexpr gen::Size kFirstSize{9, 6};
constexpr gen::Size kLastSize{18, 11};
constexpr int kDifficultyClimb = 4;
constexpr gen::Size kWardenSize{10, 6};
constexpr int kCavesBeforeGoals = 2;
constexpr int kCavesBeforeMoods = 3;
// What each later island adds.
constexpr int kDifficultyPerVoyage = 2;
constexpr int kMostGrowingVoyages = 3;

/// The zones of the other caves that have been entered.
std::vector<const gen::Zone*> zones_met(const Campaign& campaign, int cave,
                                        const gen::Zones& zones) {
  std::vector<const gen::Zone*> met;
  for (int other = 0; other < std::ssize(campaign.caves); ++other) {
    // A save of version 1 keeps no visit to a cleared cave.
    if (other != cave &&
        (campaign.caves[other] == Standing::cleared || visit_to(campaign, other) != nullptr)) {
      met.push_back(&zone_of(campaign, other, zones));
    }
  }
  return met;
}

/// Allows what earlier caves have shown, and a share more. A zone with no cave on this island
/// could never show its novelties, so it holds none back.
void hold_back_novelties(gen::Recipe& recipe, const std::vector<const gen::Zone*>& met,
                         const Campaign& campaign, const gen::Zones& zones) {
  for (int cave = 0; cave < std::ssize(campaign.caves); ++cave) {
    const gen::Zone& zone = zone_of(campaign, cave, zones);
    const auto shown = static_cast<int>(std::ranges::count(met, &zone));
    const auto caves = static_cast<int>(std::ranges::count(
        campaign.island->caves, campaign.island->caves[cave].setting, &island::Cave::setting));
    const int share = (static_cast<int>(zone.novelties.size()) + caves - 1) / caves;
    gen::introduce(recipe, zone, share * (shown + int{zone.name == recipe.zone}));
  }
}

/// The first island's tutorial has the slide and the kick, and its third cave the glide.
level::Moves moves_at(int voyage, int step) {
  if (voyage > 0) return level::kAllMoves;
  return {.slide = true, .kick = true, .glide = step >= 2};
}

}  // namespace

const gen::Zone& zone_of(const Campaign& campaign, int cave, const gen::Zones& zones) {
  const auto land = island::kSettingNames[static_cast<int>(campaign.island->caves[cave].setting)];
  std::vector<const gen::Zone*> fitting;
  for (const gen::Zone& zone : zones) {
    if (zone.land == land) fitting.push_back(&zone);
  }
  if (fitting.empty()) throw InputError(fmt::format("no zone.toml has land = \"{}\"", land));
  return *fitting[campaign.voyage % fitting.size()];
}

gen::Recipe recipe_for(const Campaign& campaign, int cave, const gen::Zones& zones) {
  const std::vector<const gen::Zone*> met = zones_met(campaign, cave, zones);
  const auto step = static_cast<int>(met.size());
  const int last_step = std::max(1, caves_needed(campaign) - 2);
  const auto climb = [&](int from, int to) {
    return from + (to - from) * std::min(step, last_step) / last_step;
  };
  const int growth = std::min(campaign.voyage, kMostGrowingVoyages);

  gen::Recipe recipe{
      .seed = fmt::format("{} {} {}", campaign.seed, campaign.island->name, cave),
      .zone = zone_of(campaign, cave, zones).name,
      .difficulty = std::min(gen::kHardest, climb(gen::kEasiest, gen::kEasiest + kDifficultyClimb) +
                                                campaign.voyage * kDifficultyPerVoyage),
      .moves = moves_at(campaign.voyage, step),
      .tutorial = campaign.voyage == 0 && step == 0,
      .warden = cave == kWardenCave};
  if (recipe.tutorial) return recipe;
  recipe.size = recipe.warden ? kWardenSize
                              : gen::Size{climb(kFirstSize.width, kLastSize.width) + 2 * growth,
                                          climb(kFirstSize.height, kLastSize.height) + growth};
  if (captive_in(campaign, cave)) recipe.goal = level::Goal::rescue;
  if (campaign.voyage > 0 || recipe.warden) return recipe;
  hold_back_novelties(recipe, met, campaign, zones);
  if (step < kCavesBeforeGoals && !recipe.goal) recipe.goal = level::Goal::keys;
  if (step < kCavesBeforeMoods) recipe.moods = level::Moods{};
  // The tutorial shows the first contraption, and each cave after it one more.
  if (step < std::ssize(gen::kContraptionLessons)) recipe.contraptions = step + 1;
  return recipe;
}

}  // namespace hollowrun::campaign
