#pragma once

#include "hollowrun/render/city_view.hpp"

namespace hollowrun::app {

inline constexpr float kChildSize = 0.95F;

/// The variant of the mole that keeps a trade.
std::string_view look_of(campaign::Trade trade);

/// Where whoever belongs to a lot stands.
float keepers_x_tiles(const campaign::Lot& lot);

/// The city as the campaign has left it: its lights, its shutters, and who is out of doors.
render::CityScene street_scene(const campaign::Campaign& campaign, const campaign::Stroll& stroll,
                               double seconds);

}  // namespace hollowrun::app
