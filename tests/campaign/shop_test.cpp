#include "hollowrun/campaign/shop.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "hollowrun/campaign/visits.hpp"

namespace hollowrun::campaign {
namespace {

// What each piece of gear does in a cave is tested with the simulation.
TEST(Shop, SellsEachWareAtItsPricesUntilItIsSoldOut) {
  struct Row {
    std::vector<int> prices;
    sim::Gear sold_out;
  };
  const std::map<Ware::Kind, Row> table{
      {Ware::Kind::heart, {{50, 100, 150}, {.heart_capacity = 7}}},
      {Ware::Kind::pouch, {{25, 50}, {.pouch_capacity = 7}}},
      {Ware::Kind::decoy, {{12, 12, 12}, {.decoys = 3}}},
      {Ware::Kind::feather, {{40, 40}, {.feathers = 2}}},
      {Ware::Kind::boots, {{80}, {.soft_boots = true}}},
      {Ware::Kind::lamp, {{30}, {.bright_lamp = true}}},
      {Ware::Kind::cloak, {{110}, {.dusk_cloak = true}}},
      {Ware::Kind::heavy_pebbles, {{55}, {.heavy_pebbles = true}}},
      {Ware::Kind::lodestone, {{45}, {.gem_magnet = true}}},
      {Ware::Kind::fox_tail, {{70}, {.fox_tail = true}}}};
  EXPECT_EQ(wares().size(), table.size());
  for (const Ware& ware : wares()) {
    SCOPED_TRACE(ware.figure);
    Campaign campaign;
    for (const int price : table.at(ware.kind).prices) {
      const sim::Gear before = campaign.gear;
      campaign.gems = price - 1;
      EXPECT_FALSE(buy(campaign, ware));
      EXPECT_EQ(campaign.gear, before);
      ++campaign.gems;
      EXPECT_TRUE(buy(campaign, ware));
      EXPECT_EQ(campaign.gems, 0);
    }
    campaign.gems = 1000;
    EXPECT_FALSE(buy(campaign, ware));
    EXPECT_EQ(campaign.gear, table.at(ware.kind).sold_out);
  }
}

TEST(Shop, SellsAgainWhatWasUsedUp) {
  Campaign campaign{.gear = {.decoys = 3}, .gems = 12};
  const Ware& decoy = *std::ranges::find(wares(), Ware::Kind::decoy, &Ware::kind);
  EXPECT_FALSE(can_buy(campaign, decoy));
  record_visit(campaign, {.bookmark = {.gear = {.decoys = 2}}});
  EXPECT_TRUE(buy(campaign, decoy));
}

}  // namespace
}  // namespace hollowrun::campaign
