#include "hollowrun/campaign/story.hpp"

#include <algorithm>
#include <utility>

#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/people.hpp"

namespace hollowrun::campaign {
namespace {

/// In the order of Trade.
constexpr std::array kHomecomings{Episode::ferrier_home, Episode::teacher_home,
                                  Episode::mapmaker_home, Episode::smith_home};

}  // namespace

Campaign begin_story(std::string seed) {
  Campaign campaign = begin_campaign(std::move(seed));
  campaign.episodes_due = {Episode::opening};
  return campaign;
}

void advance_story(Campaign& campaign, std::optional<Trade> rescued) {
  if (rescued) {
    campaign.episodes_due.push_back(kHomecomings.at(static_cast<std::size_t>(*rescued)));
    // The player walks them home.
    campaign.cities[home_of(campaign, *rescued)] = Standing::visited;
  }
  if (is_won(campaign)) {
    campaign.episodes_due.push_back(Episode::ending);
  } else if (campaign.voyage == 0 && caves_cleared(campaign) == caves_needed(campaign) / 2) {
    campaign.episodes_due.push_back(Episode::turn);
  }
}

std::optional<Episode> episode_due(const Campaign& campaign) {
  if (campaign.episodes_due.empty()) return std::nullopt;
  return campaign.episodes_due.front();
}

void close_episode(Campaign& campaign) {
  if (episode_due(campaign)) campaign.episodes_due.erase(campaign.episodes_due.begin());
}

std::optional<Trade> returner_in(Episode episode) {
  const auto* const found = std::ranges::find(kHomecomings, episode);
  if (found == kHomecomings.end()) return std::nullopt;
  return static_cast<Trade>(found - kHomecomings.begin());
}

}  // namespace hollowrun::campaign
