#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "island/survey.hpp"

namespace hollowrun::render {

/// Which of a drawing's sets of colours to use.
enum class Coat : std::uint8_t { plain, bright, autumn, snowy, scorched, boggy, slate };

/// A tree, a peak or a house, standing on the map.
struct Fixture {
  Point foot;
  std::string_view drawing;  // In assets/island.
  Coat coat = Coat::plain;
  float size = 1;
};

/// Everything that stands on the map, from the back to the front. Above a `size` of 1 things are
/// larger and fewer, to read from afar.
std::vector<Fixture> scatter_fixtures(const Survey& survey, float size);

/// The volcano is large already, and grows less than the rest.
constexpr float volcano_size(float size) { return 0.9F + size * 0.35F; }

}  // namespace hollowrun::render
