#include "play/ropes.hpp"

#include "scenery/hanging_ropes.hpp"

namespace hollowrun::render {
namespace {

constexpr float kRopesAstirWithinTiles = 4;  // Of the screen.

/// The players' first, so that the rope itself stays with them.
std::vector<Point> hands_on(TileRect column, const Scene& scene, const physics::Body* ghost) {
  std::vector<Point> hands;
  const auto note = [&](const physics::Body& body, const physics::Tuning& tuning) {
    if (body.stance == physics::Stance::swinging && column.contains(tile_of(body.rope.anchor)))
      hands.push_back(in_tiles(hands_of(body, tuning)));
  };
  for (const sim::Player& player : scene.state.players)
    note(player.body, scene.world.player_tuning());
  for (const sim::Enemy& enemy : scene.state.enemies) {
    if (!enemy.is_finished()) note(enemy.body, scene.world.tuning_of(enemy.id));
  }
  if (ghost != nullptr) note(*ghost, scene.world.player_tuning());
  return hands;
}

}  // namespace

Ropes::Ropes(const level::Level& level) {
  for (const TileRect column : ropes_in(level))
    ropes_.emplace_back(Hanging{column}).cords.emplace_back(column);
}

void Ropes::observe(const Scene& scene, const physics::Body* ghost) {
  const Rect nearby = scene.view.visible().grown(kRopesAstirWithinTiles);
  for (auto& [column, cords] : ropes_) {
    if (!cords.front().reach().overlaps(nearby)) {
      cords.front().forget();
      continue;
    }
    const std::vector<Point> hands = hands_on(column, scene, ghost);
    while (cords.size() > std::max<std::size_t>(1, hands.size())) cords.pop_back();
    while (cords.size() < hands.size()) cords.emplace_back(column);
    for (std::size_t index = 0; index < cords.size(); ++index)
      cords[index].swing(hands.empty() ? std::nullopt : std::optional(hands[index]));
  }
}

void Ropes::draw(const Scene& scene) {
  for (Hanging& rope : ropes_) {
    if (!rope.cords.front().reach().overlaps(scene.view.visible())) continue;
    for (Cord& cord : rope.cords) cord.draw(scene.canvas, scene.view, scene.blend);
    scene.put("things/rope_ring", {}, rope.cords.front().anchor());
  }
}

}  // namespace hollowrun::render
