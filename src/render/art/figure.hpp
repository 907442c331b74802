#pragma once

#include "art/rig.hpp"
#include "hollowrun/render/svg.hpp"

namespace hollowrun::render {

/// A drawing and its rig. It is posed by writing transforms into the SVG's groups, so every frame
/// is as sharp as the drawing, and nested groups move together.
class Figure {
 public:
  /// Reads FOLDER/NAME.svg and its rig. Throws InputError if either is wrong.
  Figure(const std::filesystem::path& folder, std::string_view name);

  const Rig& rig() const { return rig_; }
  /// Cropped to what is drawn.
  Sprite rasterise(const Posture& posture, float tile_px) const;
  /// In tiles from the origin.
  Point pivot_of(const Posture& posture, std::string_view part) const;

 private:
  /// A `<g>` with an id, or the root `<svg>` for the whole figure.
  struct Group {
    std::string id;
    int parent = -1;
  };

  Point pivot(std::string_view part) const;
  Joint joint(const Posture& posture, std::string_view part) const;
  std::string posed_text(const Posture& posture) const;

  Svg drawing_;
  std::vector<Group> groups_;
  Rig rig_;
};

}  // namespace hollowrun::render
