#include <algorithm>

#include "hollowrun/sense/senses.hpp"

namespace hollowrun::sense {

bool is_pitch_dark(Vec at, const physics::Terrain& terrain) {
  const physics::Layout& layout = *terrain.layout;
  if (!layout.square(tile_of(at)).dark) return false;
  const auto shines = [&](Vec light, int radius) {
    return within(light, at, radius) && clear_line(light, at, terrain);
  };
  const auto lamp_shines = [&](int lamp) {
    return !terrain.has_changed(lamp) &&
           shines(centre_of(layout.contraptions()[lamp].at()), level::kLampRadius);
  };
  const auto torch_shines = [&](const physics::Haze& haze) {
    return !haze.is_smoke && shines(haze.at, haze.light_radius);
  };
  const std::span<const int> lamps =
      layout.lamps_between(to_tile(at.x - level::kLampRadius), to_tile(at.x + level::kLampRadius));
  return std::ranges::none_of(lamps, lamp_shines) &&
         std::ranges::none_of(terrain.hazes, torch_shines);
}

}  // namespace hollowrun::sense
