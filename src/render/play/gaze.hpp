#pragma once

#include <span>

#include "hollowrun/sense/senses.hpp"
#include "play/scene.hpp"

// What is drawn of sight is found by asking the hunters' own sense, so the two cannot differ.
namespace hollowrun::render {

struct Gaze {
  sense::Eye eye;
  Colour colour;
};

/// Lights every point at which a hunter would see the player's head. Where beams cross, only the
/// strongest shows, so a crowd is no brighter than one.
class Beams {
 public:
  void draw(const Scene& scene, std::span<const Gaze> gazes);

 private:
  Texture light_;
};

/// Lights the ground on which any of them would see the player standing.
void draw_watched_ground(const Scene& scene, TextureCache& glows, std::span<const Gaze> gazes);

}  // namespace hollowrun::render
