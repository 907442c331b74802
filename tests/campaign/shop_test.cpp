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
      {Ware::Kind::heart, {{20, 40, 60}, {.heart_capacity = 7}}},
      {Ware::Kind::pouch, {{10, 20}, {.pouch_capacity = 7}}},
      {Ware::Kind::decoy, {{5, 5, 5}, {.decoys = 3}}},
      {Ware::Kind::feather, {{16, 16}, {.feathers = 2}}},
      {Ware::Kind::boots, {{32}, {.soft_boots = true}}},
      {Ware::Kind::lamp, {{12}, {.bright_lamp = true}}},
      {Ware::Kind::cloak, {{45}, {.dusk_cloak = true}}},
      {Ware::Kind::heavy_pebbles, {{22}, {.heavy_pebbles = true}}},
      {Ware::Kind::lodestone, {{18}, {.gem_magnet = true}}},
      {Ware::Kind::fox_tail, {{28}, {.fox_tail = true}}}};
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
  Campaign campaign{.gear = {.decoys = 3}, .gems = 5};
  const Ware& decoy = *std::ranges::find(wares(), Ware::Kind::decoy, &Ware::kind);
  EXPECT_FALSE(can_buy(campaign, decoy));
  record_visit(campaign, {.bookmark = {.gear = {.decoys = 2}}});
  EXPECT_TRUE(buy(campaign, decoy));
}

}  // namespace
}  // namespace hollowrun::campaign
