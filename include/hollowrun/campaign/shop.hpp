#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "hollowrun/campaign/campaign.hpp"

namespace hollowrun::campaign {

/// Something that cities sell. It is either counted or simply owned.
struct Ware {
  enum class Kind : std::uint8_t {
    heart,
    pouch,
    decoy,
    feather,
    boots,
    lamp,
    cloak,
    heavy_pebbles,
    lodestone,
    fox_tail
  };

  Kind kind = Kind::heart;
  std::string_view figure;  // Its picture, in assets/art.
  int price_gems = 0;
  int sim::Gear::*count = nullptr;
  int step = 1;         // What one purchase adds to the count,
  int most = 1;         // up to this.
  int dearer_gems = 0;  // What each one owned adds to the price.
  bool sim::Gear::*owned = nullptr;
};

std::span<const Ware> wares();
/// The smith's: the counted wares, cheaper and with one or two more of each.
std::span<const Ware> forge_wares();

/// How many the player has bought and not used up.
int number_owned(const sim::Gear& gear, const Ware& ware);
bool is_sold_out(const sim::Gear& gear, const Ware& ware);
int price_of(const sim::Gear& gear, const Ware& ware);
/// It is neither sold out nor too dear.
bool can_buy(const Campaign& campaign, const Ware& ware);

/// False, with nothing changed, if it cannot be bought.
bool buy(Campaign& campaign, const Ware& ware);

/// Fills the player's hearts; false if they were full.
bool heal(Campaign& campaign);

}  // namespace hollowrun::campaign
