#include "campaign/kept_medals.hpp"

#include <algorithm>
#include <string>

#include "hollowrun/campaign/visits.hpp"
#include "play/medal_cards.hpp"

namespace hollowrun::app {
namespace {

std::string saved_name_of(Award award) {
  const std::string name(bots::kMedalNames[static_cast<std::size_t>(award.medal)]);
  return award.assisted ? name + " assisted" : name;
}

bool holds(const campaign::Visit& visit, Award award) {
  return std::ranges::count(visit.medals, saved_name_of(award)) > 0;
}

}  // namespace

std::vector<Award> medals_held(const campaign::Campaign& campaign, int cave) {
  const campaign::Visit* visit = visit_to(campaign, cave);
  if (visit == nullptr) return {};
  std::vector<Award> held;
  for (const bots::Medal medal : kEveryMedal) {
    const Award best{medal, !holds(*visit, {medal, false})};
    if (holds(*visit, best)) held.push_back(best);
  }
  return held;
}

void keep_medals(campaign::Campaign& campaign, int cave, const std::vector<Award>& awards) {
  const auto visit = std::ranges::find(campaign.visits, cave, &campaign::Visit::cave);
  if (visit == campaign.visits.end()) return;
  for (const Award award : awards) {
    if (!holds(*visit, award)) visit->medals.push_back(saved_name_of(award));
  }
}

}  // namespace hollowrun::app
