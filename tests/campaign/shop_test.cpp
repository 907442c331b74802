#include "hollowrun/campaign/shop.hpp"

#include <gmock/gmock.h>

#include <map>

#include "support/playground.hpp"

namespace hollowrun::campaign {
namespace {

TEST(Shop, SellsEachWareAtItsPricesUntilItIsSoldOut) {
  const std::map<std::string_view, std::vector<int>> prices{
      {"Heart", {50, 100, 150}}, {"Bigger pouch", {25, 50}},
      {"Decoy", {12, 12, 12}},   {"Phoenix feather", {40, 40}},
      {"Soft boots", {80}},      {"Bright lamp", {30}},
      {"Dusk cloak", {110}},     {"Heavy pebbles", {55}},
      {"Lodestone", {45}},       {"Fox tail", {70}}};
  EXPECT_EQ(wares().size(), prices.size());
  Campaign campaign;
  for (const Ware& ware : wares()) {
    SCOPED_TRACE(ware.name);
    for (const int price : prices.at(ware.name)) {
      const sim::Gear before = campaign.gear;
      campaign.gems = price - 1;
      EXPECT_FALSE(buy(campaign, ware));
      EXPECT_EQ(campaign.gear, before);
      ++campaign.gems;
      EXPECT_TRUE(buy(campaign, ware));
      EXPECT_NE(campaign.gear, before);
      EXPECT_EQ(campaign.gems, 0);
    }
    campaign.gems = 1000;
    EXPECT_FALSE(buy(campaign, ware));
  }
}

}  // namespace
}  // namespace hollowrun::campaign
