#include "hollowrun/level/tile.hpp"

#include <array>

#include "hollowrun/core/names.hpp"

namespace hollowrun::level {
namespace {

constexpr std::array<std::string_view, kTileKinds> kTileNames{"air",
                                                              "solid",
                                                              "platform",
                                                              "slope_up",
                                                              "slope_down",
                                                              "spikes",
                                                              "gentle_up_low",
                                                              "gentle_up_high",
                                                              "gentle_down_high",
                                                              "gentle_down_low",
                                                              "solid_ice",
                                                              "crumbling",
                                                              "spring",
                                                              "mushroom",
                                                              "vine",
                                                              "water",
                                                              "updraught",
                                                              "lava",
                                                              "bush",
                                                              "deep_water",
                                                              "rope",
                                                              "solid_cracked"};

}  // namespace

std::string_view name_of(Tile tile) { return kTileNames.at(static_cast<std::size_t>(tile)); }

std::optional<Tile> tile_named(std::string_view name) { return enum_named<Tile>(kTileNames, name); }

}  // namespace hollowrun::level
