#pragma once

#include <optional>
#include <vector>

#include "hollowrun/campaign/campaign.hpp"
#include "hollowrun/level/level.hpp"

// A city from the side: one street, laid out from its name.
namespace hollowrun::campaign {

enum class Premises : std::uint8_t {
  gate,
  inn,
  shop,
  beacon,
  stair,  // Down to the catacombs.
  cottage,
  burrow,
  townhouse,
  ferry,
  yard,
  maps,
  forge,
};

/// Whose workshop it is, if it is one.
std::optional<Trade> trade_at(Premises premises);

struct Lot {
  Premises premises = Premises::gate;
  TilePos door;                  // The open tile on the street, at its middle.
  std::optional<int> household;  // Of a home: how many others are lit before it.
};

struct Town {
  /// What is seen. Its zone is that of the land round the city, and its exit is the yard's bell.
  level::Level level;
  std::vector<Lot> lots;  // From the gate on.
  std::vector<TilePos> lamps;
  /// What can be stood on besides the level: roofs, awnings and balconies.
  std::vector<TileRect> perches;
  int paint = 0;  // Any number, which picks the colours of its houses.
};

Town lay_out_town(const Campaign& campaign, int city);

/// Null if it has none.
const Lot* lot_of(const Town& town, Premises premises);
/// Whether its people are still below.
bool is_shut(const Campaign& campaign, int city, const Lot& lot);

}  // namespace hollowrun::campaign
