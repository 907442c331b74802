#pragma once

#include "basics/dusk.hpp"
#include "hollowrun/render/art.hpp"
#include "hollowrun/render/glows.hpp"
#include "hollowrun/render/island_view.hpp"
#include "hollowrun/render/sprites.hpp"
#include "hollowrun/render/text.hpp"

namespace hollowrun::render {

/// What one frame of the island is drawn with, over its ground.
struct IslandStage {
  Canvas& canvas;
  Text& text;
  Art& art;
  Sprites& sprites;
  Glows& glows;
  Point corner;  // The ground's pixel in the canvas's upper left.
  float tile_px;
  float fixture_px;  // A tile of whatever stands on the ground.

  Point on_canvas(Point in_tiles) const { return in_tiles * tile_px - corner; }
  bool shows(Point pixel, float margin_px) const {
    return Rect{0, 0, static_cast<float>(canvas.width()), static_cast<float>(canvas.height())}
        .grown(margin_px)
        .contains(pixel);
  }
  /// A length given for a canvas 800 pixels high.
  float px(float at_800) const {
    return at_800 * static_cast<float>(canvas.settled_size().y) / 800;
  }
};

/// Boulders before shut caves, light in open ones, and flags on those that are cleared.
void draw_cave_states(const IslandStage& stage, const campaign::Campaign& campaign, double seconds);
void draw_place_names(const IslandStage& stage, const campaign::Campaign& campaign,
                      const IslandScene& scene);
void draw_pointer(const IslandStage& stage, const campaign::Campaign& campaign,
                  const IslandScene& scene);
/// Marks on the ground along the next stretch of the scene's route.
void draw_trail(const IslandStage& stage, const IslandScene& scene);

void draw_curios(const IslandStage& stage, const campaign::Campaign& campaign, double seconds);
/// Those who are home, in their squares.
void draw_islanders(const IslandStage& stage, const campaign::Campaign& campaign,
                    const IslandScene& scene);
/// By each known cave that holds an islander.
void draw_captive_signs(const IslandStage& stage, const campaign::Campaign& campaign,
                        double seconds);
/// It thins as caves are cleared, and lifts round the player, lit cities and cleared caves.
void draw_island_dusk(const IslandStage& stage, Dusk& dusk, const campaign::Campaign& campaign,
                      const IslandScene& scene);

void draw_smoke(const IslandStage& stage, Point crater, double seconds);
void draw_fireworks(const IslandStage& stage, Point over, double seconds);

}  // namespace hollowrun::render
