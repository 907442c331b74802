#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hollowrun::gen {

/// One assets/zones/NAME/zone.toml: how a zone's levels are shaped and what lives in them.
struct Zone {
  std::string name;
  std::string title;  // As players read it.
  int order = 0;      // Its place in a campaign, from 1.
  /// The traps and hunters that it brings, by name, in the order in which to meet them.
  std::vector<std::string> novelties;
};

/// In campaign order.
using Zones = std::vector<Zone>;

/// Throws InputError, listing the zones, if there is no such zone.
const Zone& zone_named(const Zones& zones, std::string_view name);

}  // namespace hollowrun::gen
