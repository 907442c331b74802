#include "hollowrun/campaign/people.hpp"

#include <algorithm>
#include <utility>

#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/places.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/core/random.hpp"

namespace hollowrun::campaign {
namespace {

using island::Setting;

constexpr int kMostTriesForASecret = 20;

struct Whereabouts {
  Setting held_in;
  int city = 0;
};
/// In the order of Trade.
constexpr std::array<Whereabouts, kEveryTrade.size()> kWhereabouts{
    {{Setting::shore, 0}, {Setting::forest, 0}, {Setting::mountain, 1}, {Setting::swamp, 2}}};

/// Any cave in the grass might become the tutorial.
bool is_unclaimed(const Campaign& campaign, int cave) {
  return cave != kWardenCave && campaign.island->caves[cave].setting != Setting::grass &&
         campaign.caves[cave] != Standing::cleared && visit_to(campaign, cave) == nullptr &&
         !captive_in(campaign, cave) && request_in(campaign, cave) == nullptr;
}

/// The nearest to a city, of this land if there is one.
std::optional<int> cave_to_claim(const Campaign& campaign, int city, std::optional<Setting> land) {
  const auto remoteness = [&](int index) {
    const island::Cave& cave = campaign.island->caves[index];
    return std::pair(
        cave.setting != land,
        squared_length(centre_of(cave.at) - centre_of(campaign.island->cities[city].at)));
  };
  std::optional<int> best;
  for (int cave = 0; cave < std::ssize(campaign.caves); ++cave) {
    if (is_unclaimed(campaign, cave) && (!best || remoteness(cave) < remoteness(*best)))
      best = cave;
  }
  return best;
}

const Request* request_with(const Campaign& campaign, int Request::*field, int value) {
  const auto found = std::ranges::find(campaign.requests, value, field);
  return found == campaign.requests.end() ? nullptr : &*found;
}

/// False if no secret has a prize to give way to it.
bool hide_relic(level::Level& level, const Request& request) {
  const level::Prize* relic = level::prize_named(request.relic);
  if (std::ranges::count(level.secrets, relic, &level::Secret::prize) > 0) return true;
  const auto secret = std::ranges::find_if(
      level.secrets, [](const level::Secret& one) { return one.prize != nullptr; });
  if (secret == level.secrets.end()) return false;
  secret->prize = relic;
  return true;
}

}  // namespace

void scatter_people(Campaign& campaign) {
  campaign.captives.clear();
  campaign.requests.clear();
  for (const Trade trade : kEveryTrade) {
    const Setting land = kWhereabouts.at(static_cast<std::size_t>(trade)).held_in;
    if (const auto cave = cave_to_claim(campaign, home_of(campaign, trade), land))
      campaign.captives.push_back({trade, *cave});
  }
  std::vector<std::string> relics;
  for (const level::Prize& prize : level::prizes()) {
    if (prize.is_relic()) relics.emplace_back(prize.name);
  }
  Random(campaign.seed, "requests", campaign.voyage).shuffle(relics);
  for (int city = 0; city < std::min(std::ssize(campaign.cities), std::ssize(relics)); ++city) {
    if (const auto cave = cave_to_claim(campaign, city, std::nullopt))
      campaign.requests.push_back({.city = city, .cave = *cave, .relic = relics[city]});
  }
}

std::optional<int> prison_of(const Campaign& campaign, Trade trade) {
  for (const Captive& captive : campaign.captives) {
    if (captive.trade == trade && campaign.caves[captive.cave] != Standing::cleared)
      return captive.cave;
  }
  return std::nullopt;
}

std::optional<Trade> captive_in(const Campaign& campaign, int cave) {
  for (const Trade trade : kEveryTrade) {
    if (prison_of(campaign, trade) == cave) return trade;
  }
  return std::nullopt;
}

int home_of(const Campaign& campaign, Trade trade) {
  return kWhereabouts.at(static_cast<std::size_t>(trade)).city %
         static_cast<int>(campaign.cities.size());
}

int households_home(const Campaign& campaign, int city) {
  if (is_won(campaign)) return kHouseholds;
  const auto cities = static_cast<int>(campaign.cities.size());
  return std::min(kHouseholds, (caves_cleared(campaign) + cities - 1 - city) / cities);
}

bool is_lit(const Campaign& campaign, int city) { return households_home(campaign, city) > 0; }

int daylight_percent(const Campaign& campaign) {
  if (is_won(campaign)) return 100;
  const int needed = caves_needed(campaign);
  return std::min(caves_cleared(campaign), needed - 1) * 100 / needed;
}

const Request* request_of(const Campaign& campaign, int city) {
  return request_with(campaign, &Request::city, city);
}

const Request* request_in(const Campaign& campaign, int cave) {
  return request_with(campaign, &Request::cave, cave);
}

gen::Generated make_cave(gen::Recipe recipe, const Request* request, const gen::Zones& zones,
                         const ai::Bestiary& bestiary) {
  for (int tries = 1;; ++tries, recipe.seed += "+") {
    gen::Generated made = gen::generate(recipe, zones, bestiary);
    if (request == nullptr || hide_relic(made.level, *request) || tries == kMostTriesForASecret)
      return made;
  }
}

int answer_request(Campaign& campaign, int city) {
  const auto request = std::ranges::find(campaign.requests, city, &Request::city);
  if (request == campaign.requests.end() || request->is_thanked) return 0;
  request->is_heard = true;
  mark_cave(campaign, request->cave);
  if (!request->is_found) return 0;
  request->is_thanked = true;
  campaign.gems += kRequestGems;
  return kRequestGems;
}

}  // namespace hollowrun::campaign
