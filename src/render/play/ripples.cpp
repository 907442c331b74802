#include "play/ripples.hpp"

#include <numbers>

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/sense/senses.hpp"
#include "hollowrun/sim/queries.hpp"

namespace hollowrun::render {
namespace {

constexpr int kWidestRippleTiles = 22;
constexpr int kCallRippleTiles = 6;
constexpr int kListenerRange = tiles(20);
constexpr int kLoudNoiseTiles = 12;
constexpr int kRippleDotsPerTile = 10;  // Of its reach.

bool has_listener(const Scene& scene, Vec place) {
  for (int index = 0; index < std::ssize(scene.state.enemies); ++index) {
    const sim::Enemy& enemy = scene.state.enemies[index];
    if (enemy.action != sim::Action::finished && scene.world.kind_of(index).hearing_percent > 0 &&
        within(enemy.body.feet, place, kListenerRange)) {
      return true;
    }
  }
  return false;
}

}  // namespace

void Ripples::observe(const Scene& scene, const sim::Events& events, Rect nearby) {
  for (Ripple& ripple : ripples_) ++ripple.age_ticks;
  std::erase_if(ripples_, [](const Ripple& one) { return one.age_ticks >= one.life_ticks(); });
  for (const sim::Event& event : events) {
    if (!nearby.contains(in_tiles(event.at))) continue;
    if (event.kind == EventKind::called) {
      const Vec throat = event.at - Vec{0, scene.world.kind_of(event.who.index).tuning.height / 2};
      start(scene, throat, kCallRippleTiles, scene.mode_colour(ai::Mode::chase));
    }
    // Rings round every footstep would only clutter a quiet walk.
    const bool loud = event.amount >= kLoudNoiseTiles;
    if (event.kind == EventKind::noise && (loud || has_listener(scene, event.at))) {
      start(scene, event.at, std::min(kWidestRippleTiles, event.amount),
            kWhite.faded(loud ? 1 : 0.7F));
    }
  }
}

void Ripples::start(const Scene& scene, Vec source, int reach_tiles, Colour colour) {
  const physics::Terrain terrain = sim::terrain_of(scene.state, scene.world);
  const TileRect area = TileRect{tile_of(source).x, tile_of(source).y}.grown(reach_tiles);
  std::vector<sense::Ear> ears;
  for_each_tile(area, [&](TilePos tile) {
    // A tile's middle may lie just beyond the ring that passes through it.
    if (!is_solid(terrain.tile(tile))) ears.push_back({centre_of(tile), reach_tiles + 1});
  });
  Ripple ripple{in_tiles(source), reach_tiles, colour, {area.x, area.y}, {area.width, area.height}};
  for (const int ear : sense::ears_reached(source, ears, terrain)) {
    ripple.heard[tile_of(ears[ear].at) - ripple.corner] = 1;
  }
  ripples_.push_back(std::move(ripple));
}

void Ripples::draw(const Scene& scene) const {
  const physics::Terrain terrain = sim::terrain_of(scene.state, scene.world);
  for (const Ripple& ripple : ripples_) {
    const float left = std::max(0.0F, 1 - (ripple.age_ticks + scene.blend) / ripple.life_ticks());
    const float radius = ripple.reach_tiles * (1 - left * left);
    const Texture& dot = scene.art.texture("effects/dot", {}, scene.view.scale() * 0.8F);
    const Pose fading{.tint = ripple.colour.faded(std::min(left * 2.5F, radius / 2))};
    const int dots = ripple.reach_tiles * kRippleDotsPerTile;
    for (int index = 0; index < dots; ++index) {
      const float angle = 2 * std::numbers::pi_v<float> * index / dots;
      const Point at = ripple.at + Point{std::cos(angle), std::sin(angle)} * radius;
      const Vec place = in_units(at);
      if (scene.shows(at, 0) && ripple.heard.value_or(tile_of(place) - ripple.corner, 0) != 0 &&
          !physics::in_rock(place, terrain)) {
        scene.canvas.draw(dot, scene.view.to_screen(at), fading);
      }
    }
  }
}

}  // namespace hollowrun::render
