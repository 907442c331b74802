#include "hollowrun/campaign/campaign.hpp"

#include <utility>

#include "hollowrun/campaign/people.hpp"
#include "hollowrun/campaign/places.hpp"
#include "hollowrun/campaign/shop.hpp"
#include "hollowrun/campaign/wayside.hpp"
#include "hollowrun/island/world.hpp"

namespace hollowrun::campaign {
namespace {

/// The boat sails east, from block to block.
void come_ashore(Campaign& campaign) {
  campaign.island =
      std::make_shared<const island::Map>(island::make_island(campaign.seed, {campaign.voyage, 0}));
  campaign.caves.assign(campaign.island->caves.size(), Standing::unknown);
  campaign.cities.assign(campaign.island->cities.size(), Standing::marked);
  campaign.feet = centre_of(campaign.island->cities.front().at);
  campaign.visits.clear();
  scatter_people(campaign);
  scatter_curios(campaign);
  heal(campaign);
  mark_choices(campaign);
  look_around(campaign);
}

}  // namespace

Campaign begin_campaign(std::string seed) {
  Campaign campaign{.seed = std::move(seed)};
  come_ashore(campaign);
  return campaign;
}

void sail_on(Campaign& campaign) {
  ++campaign.voyage;
  come_ashore(campaign);
}

}  // namespace hollowrun::campaign
