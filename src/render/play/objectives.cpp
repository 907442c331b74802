#include "play/objectives.hpp"

#include <algorithm>
#include <bit>

#include "hollowrun/sim/goals.hpp"

namespace hollowrun::render {
namespace {

using level::Goal;

constexpr Colour kGoldGlow = rgb(0xffd76a, 190);
constexpr Colour kInviting = rgb(0xbfe6ff, 150);
constexpr Colour kBlaze = rgb(0xffa63d, 170);
constexpr float kIdolOverPlinthTiles = 0.97F;
constexpr float kNetFootTiles = 0.35F;
constexpr int kKerchiefs = 3;
constexpr int kLongestDropTiles = 3;

/// An objective that stands in its place.
struct Station {
  const level::Key& key;
  Point foot;
  bool is_won = false;
  bool has_strayed = false;
  float won_seconds = 0;
};

void draw_plinth(const Scene& scene, const Station& station) {
  scene.put("goals/plinth", scene.looping("goals/plinth", "idle"), station.foot);
  if (station.is_won || station.has_strayed) return;
  const Point at = station.foot - Point{0, kIdolOverPlinthTiles};
  scene.glow(at, 2.4F, kGoldGlow);
  scene.put("goals/idol", scene.looping("goals/idol", "idle"), at);
}

void draw_pleading(const Scene& scene, int colour, Point foot) {
  Posture posture = scene.looping("goals/captive", "plead");
  posture.variant = kerchief_of(scene, colour);
  posture.facing = in_tiles(scene.player.body.feet).x < foot.x ? -1 : 1;
  scene.glow(foot - Point{0, 0.6F}, 1.9F, kGoldGlow.faded(0.7F));
  scene.put("goals/captive", posture, foot);
}

void draw_cage(const Scene& scene, const Station& station) {
  if (!station.is_won) draw_pleading(scene, station.key.colour, station.foot);
  scene.put("goals/cage",
            station.is_won ? scene.art.timed("goals/cage", "open", station.won_seconds)
                           : scene.looping("goals/cage", "shut"),
            station.foot);
}

void draw_wheel(const Scene& scene, const Station& station) {
  if (!station.is_won) scene.glow(station.foot - Point{0, 1}, 2.4F, kInviting);
  scene.put("goals/sluice", scene.looping("goals/sluice", station.is_won ? "open" : "shut"),
            station.foot);
}

void draw_beacon(const Scene& scene, const Station& station) {
  Posture posture = scene.looping("goals/beacon", station.is_won ? "lit" : "unlit");
  const Posture kindling = scene.art.timed("goals/beacon", "kindle", station.won_seconds);
  if (station.is_won && kindling.phase < 1) posture = kindling;
  scene.glow(station.foot - Point{0, station.is_won ? 1.9F : 1}, station.is_won ? 4 : 2,
             station.is_won ? kBlaze : kInviting);
  scene.put("goals/beacon", posture, station.foot);
}

struct GoalLook {
  std::string_view trinket;
  void (*draw_station)(const Scene& scene, const Station& station) = nullptr;
};

/// In the order of level::Goal.
constexpr std::array<GoalLook, level::kGoalKinds> kGoalLooks{{
    {},
    {"goals/idol", draw_plinth},
    {{}, draw_cage},
    {"goals/loot"},
    {{}, draw_wheel},
    {"goals/badge"},
    {{}, draw_beacon},
}};

const GoalLook& look_of(Goal goal) { return kGoalLooks.at(static_cast<std::size_t>(goal)); }

void draw_netted(const Scene& scene, const sim::StrayKey& key) {
  const Point foot = scene.between_ticks(key.at, key.velocity) + Point{0, kNetFootTiles};
  if (!scene.shows(foot, 2)) return;
  draw_pleading(scene, key.colour, foot);
  scene.put("goals/net", scene.looping("goals/net", "idle"), foot);
}

}  // namespace

Icon icon_of(const Scene& scene, int colour) {
  if (!scene.level().is_objective(colour))
    return {"things/key", {.clip = "still", .variant = colour}};
  return {"goals/emblem", {.variant = static_cast<int>(scene.level().goal)}};
}

Icon trinket_of(const Scene& scene, int colour) {
  const std::string_view figure = look_of(scene.level().goal).trinket;
  if (!scene.level().is_objective(colour) || figure.empty()) return icon_of(scene, colour);
  return {figure, {"still"}};
}

int kerchief_of(const Scene& scene, int colour) {
  const std::string_view islander = scene.options.islander;
  if (!islander.empty() && colour == std::countr_zero(scene.level().objectives))
    return scene.art.variant_named("goals/captive", islander);
  return colour % kKerchiefs;
}

bool has_trinkets(const level::Level& level) { return look_of(level.goal).draw_station == nullptr; }

void draw_objectives(const Scene& scene) {
  const level::Level& level = scene.level();
  if (has_trinkets(level)) return;
  const level::KeySet won = keys_won(scene.state, level);
  for (const level::Key& key : level.keys) {
    if (!level.is_objective(key.colour) || !scene.shows(middle_of(key.at), 4)) continue;
    look_of(level.goal)
        .draw_station(
            scene,
            {key,
             scene.ground_below(middle_of(key.at), kLongestDropTiles)
                 .value_or(in_tiles(feet_in(key.at))),
             (won & level::key_bit(key.colour)) != 0,
             std::ranges::count(scene.state.stray_keys, key.colour, &sim::StrayKey::colour) > 0,
             std::min(scene.recent.since_near(EventKind::took_key, centre_of(key.at), tiles(1)),
                      9.0F)});
  }
  for (const sim::StrayKey& key : scene.state.stray_keys) {
    if (level.goal == Goal::rescue && is_lost(key, level)) draw_netted(scene, key);
  }
}

void draw_borne_idol(const Scene& scene, Point crown, int facing) {
  if (scene.level().goal != Goal::heist || (scene.state.keys & scene.level().objectives) == 0)
    return;
  const Point at = crown + Point{-0.38F * facing, 0.25F};
  const float hum = std::max(0.0F, 1 - 2 * scene.recent.since(EventKind::idol_hummed));
  scene.glow(at, 1.2F + 1.2F * hum, kGoldGlow.faded(scene.player.sneaking ? 0.25F : 0.8F));
  scene.put("goals/idol", {.clip = "still", .lean_degrees = -15 * facing}, at, kWhite, 0.85F);
}

}  // namespace hollowrun::render
