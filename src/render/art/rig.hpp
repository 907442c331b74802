#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/render/art.hpp"

namespace hollowrun::render {

/// The part that stands for a whole drawing.
inline constexpr std::string_view kWholeFigure = "figure";

/// How one part differs from its drawing. Lengths are in the drawing's units.
struct Joint {
  float turn_degrees = 0;
  Point shift;
  Point scale{1, 1};
  float opacity = -1;  // Negative leaves it as drawn.
};

/// A motion: for each part, lists of evenly spaced values that a smooth curve passes through.
struct Clip {
  static constexpr std::array<std::string_view, 6> kChannelNames{"turn", "x",    "y",
                                                                 "wide", "tall", "show"};
  using Channels = std::array<std::vector<float>, kChannelNames.size()>;

  int frames = 1;
  float seconds = 1;
  bool loops = true;
  std::map<std::string, Channels, std::less<>> parts;

  int frame_at(float phase) const;
  Joint joint_at(std::string_view part, int frame) const;
};

struct Variant {
  std::string name;
  std::vector<std::string> show;
  std::vector<std::string> hide;
  std::vector<Colour> colours;  // In place of the first variant's.
};

struct Rig {
  Build build;
  std::map<std::string, Point, std::less<>> pivots;
  std::map<std::string, Clip, std::less<>> clips;
  std::vector<Variant> variants{1};

  /// A figure stands still, as drawn, in any clip that its rig lacks.
  const Clip& clip(std::string_view name) const;
  /// The last variant stands for all beyond it.
  int variant_index(int wanted) const;
};

/// Reads FOLDER/NAME.toml, if there is one, over the rig that it is `like`. Throws InputError if it
/// is wrong, or names anything but `parts`; a rig that it is like may name parts that it lacks.
Rig read_rig(const std::filesystem::path& folder, std::string_view name,
             const std::vector<std::string>& parts);

}  // namespace hollowrun::render
