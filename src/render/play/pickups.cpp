#include <algorithm>
#include <array>
#include <cmath>

#include "hollowrun/sim/goals.hpp"
#include "play/objectives.hpp"
#include "play/sprays.hpp"
#include "play/things.hpp"

namespace hollowrun::render {
namespace {

constexpr Colour kGemGlow = rgb(0xff7ad1, 105);
constexpr Colour kItemGlow = rgb(0xfff0d0, 120);
constexpr Colour kShotGlow = rgb(0xff6a45, 180);
constexpr float kBobTiles = 0.07F;
constexpr float kFootprintSeconds = 60;

/// Neighbours bob and glint in a ripple.
float ripple_at(Point at) { return -0.13F * (at.x + at.y); }

Point bobbing(const Scene& scene, Point at) {
  return at + Point{0, kBobTiles * scene.wave(0.6F, ripple_at(at))};
}

void draw_gem(const Scene& scene, Point place, float offset_seconds) {
  if (!scene.shows(place) || scene.veils(tile_at(place))) return;
  const Point at = bobbing(scene, place);
  scene.glow(at, 0.7F, kGemGlow);
  scene.put("things/gem", scene.looping("things/gem", "idle", offset_seconds), at);
}

void draw_loose_gem(const Scene& scene, const sim::LooseGem& gem) {
  const Point place = mix(scene.recent.before(gem), in_tiles(gem.at), scene.blend);
  if (gem.count == 1) return draw_gem(scene, place, 0);
  if (!scene.shows(place)) return;
  const Point at = bobbing(scene, place - Point{0, 0.2F});
  scene.glow(at, 1.6F, kGemGlow);
  scene.put("things/purse", {}, at, kWhite, 1.1F);
}

void draw_key_at(const Scene& scene, const level::Key& key, Point middle) {
  const Point place = middle - Point{0, 0.15F};
  if (!scene.shows(place, 2)) return;
  const Point at = bobbing(scene, place);
  scene.glow(at, 1.8F, mix(scene.key_colour(key.colour), kWhite, 0.35F).faded(0.75F));
  const Icon icon = trinket_of(scene, key.colour);
  Posture posture =
      icon.posture.clip == "still" ? scene.looping(icon.figure, "idle") : icon.posture;
  posture.variant = icon.posture.variant;
  scene.put(icon.figure, posture, at, kWhite, 1.1F);
  for (const float turns : {0.0F, 0.33F, 0.67F}) {
    const Point out{scene.wave(0.3F, turns), scene.wave(0.3F, turns + 0.25F)};
    scene.put("effects/particle", {"spark", 0.6F + 0.35F * scene.wave(1.1F, turns)},
              at + out * 0.8F);
  }
}

/// One on a collar is drawn with its hunter. One that floats home shows the way there.
void draw_key(const Scene& scene, const level::Key& key) {
  const auto stray = std::ranges::find(scene.state.stray_keys, key.colour, &sim::StrayKey::colour);
  const level::Level& level = scene.level();
  if (stray == scene.state.stray_keys.end()) {
    if (!level.is_objective(key.colour) || has_trinkets(level))
      draw_key_at(scene, key, middle_of(key.at));
    return;
  }
  const bool is_netted = level.goal == level::Goal::rescue && is_lost(*stray, level);
  if (stray->phase == sim::StrayKey::Phase::carried || is_netted) return;
  const Point at = scene.between_ticks(stray->at, stray->velocity);
  if (stray->phase == sim::StrayKey::Phase::loose)
    return draw_key_at(scene, key, at - Point{0, 0.1F});
  scene.trail(std::array{middle_of(key.at), at}, 0.16F, scene.key_colour(key.colour), -4);
  draw_key_at(scene, key, at);
}

void draw_item(const Scene& scene, const level::Item& item, bool is_taken) {
  if (item.is_offer()) return draw_offer(scene, item, is_taken);
  const Point place = in_tiles(centre_of(item.at));
  if (is_taken || !scene.shows(place) || scene.veils(item.at)) return;
  const std::string_view figure = figure_of(item);
  const Point at = bobbing(scene, place);
  scene.glow(at, 1, kItemGlow);
  scene.put(figure, scene.looping(figure, "idle"), at);
}

void draw_footprints(const Scene& scene) {
  for (const sim::Footprint& print : scene.state.footprints) {
    if (!scene.shows(in_tiles(print.feet))) continue;
    const float age = (scene.state.tick - print.tick) / (kFootprintSeconds * kTicksPerSecond);
    scene.put("effects/footprint", {"fade", age, print.facing}, in_tiles(print.feet));
  }
}

}  // namespace

std::string_view figure_of(const level::Item& item) {
  if (item.prize != nullptr) return item.prize->figure;
  return item.kind == level::ItemKind::heart ? "things/heart" : "things/pouch";
}

void draw_pickups(const Scene& scene) {
  const level::Level& level = scene.level();
  const sim::State& state = scene.state;
  draw_footprints(scene);
  for (std::size_t index = 0; index < level.gems.size(); ++index) {
    const Point place = in_tiles(centre_of(level.gems[index]));
    if (!state.gems_taken[index]) draw_gem(scene, place, ripple_at(place));
  }
  for (const sim::LooseGem& gem : state.loose_gems) draw_loose_gem(scene, gem);
  for (std::size_t index = 0; index < level.items.size(); ++index) {
    draw_item(scene, level.items[index], state.items_taken[index]);
  }
  for (const level::Key& key : level.keys) {
    if ((state.keys & level::key_bit(key.colour)) == 0) draw_key(scene, key);
  }
  for (const sim::Decoy& decoy : state.decoys) {
    scene.put("things/decoy", scene.looping("things/decoy", "rattle"), in_tiles(decoy.feet));
  }
}

void draw_stones(const Scene& scene) {
  for (const sim::Stone& stone : scene.state.stones) {
    const Point at = mix(scene.recent.before(stone), in_tiles(stone.at), scene.blend);
    if (!scene.shows(at)) continue;
    if (stone.is_ember) {
      scene.glow(at, 1.1F, kFlame.faded(0.8F));
      scene.put("things/ember", scene.looping("things/ember", "idle"), at);
      continue;
    }
    if (stone.resting) {
      scene.glow(at, 0.7F, kItemGlow);
      scene.put("things/pebble", {}, at - Point{0, 0.1F});
      continue;
    }
    const float turns = at.x / 2;
    const int variant = stone.is_shot() ? scene.art.variant_named("things/pebble", "hostile") : 0;
    if (stone.is_shot() && !stone.spent) scene.glow(at, 0.8F, kShotGlow);
    scene.put("things/pebble", {"spin", turns - std::floor(turns), 1, variant}, at);
  }
}

}  // namespace hollowrun::render
