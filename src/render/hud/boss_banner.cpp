#include <cctype>

#include "hollowrun/sim/queries.hpp"
#include "hud/hud.hpp"

namespace hollowrun::render {
namespace {

constexpr int kBossNearRange = tiles(26);
constexpr float kStageGapTiles = 0.95F;

std::string_view advice_for(ai::Weakness weakness) {
  switch (weakness) {
    case ai::Weakness::wall: return "Lure its charge into a wall";
    case ai::Weakness::pit: return "Lure its charge into lava or spikes";
    case ai::Weakness::trap: break;
  }
  return "Lure it into a trap";
}

void draw_stages(const Scene& scene, const ai::Kind& kind, int wounds) {
  const float unit = scene.hud_px();
  const float middle = scene.view.width / 2.0F;
  std::string name = kind.name;
  name.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
  scene.text.draw("The " + name, {middle, unit * 0.35F},
                  {round_to_int(unit * 0.62F), rgb(0xffd9c4), Align::centre});
  const int stages = static_cast<int>(kind.weaknesses.size());
  for (int stage = 0; stage < stages; ++stage) {
    const float across = (stage - (stages - 1) / 2.0F) * kStageGapTiles;
    scene.art.draw("things/shield", {.variant = stage < stages - wounds ? 0 : 1},
                   {middle + across * unit, unit * 1.6F}, unit);
  }
  scene.text.draw(advice_for(kind.weaknesses[wounds]), {middle, unit * 2.15F},
                  {round_to_int(unit * 0.42F), kWhite, Align::centre});
}

}  // namespace

void draw_boss_banner(const Scene& scene) {
  if (const auto boss =
          boss_near(scene.state, scene.world, scene.player.body.feet, kBossNearRange)) {
    draw_stages(scene, scene.world.kind_of(*boss), scene.state.enemies[*boss].wounds);
  }
}

}  // namespace hollowrun::render
