#include <array>
#include <cmath>
#include <numbers>

#include "play/sprays.hpp"
#include "works/work_sight.hpp"

namespace hollowrun::render {
namespace {

using WorkPhase = sim::Working::Phase;

constexpr float kRegrowSeconds = 1.5F;
constexpr float kChockFliesSeconds = 0.3F;
constexpr int kLongestMarkedDropTiles = 24;
constexpr Colour kLampGlow = rgb(0xffdf8f, 190);
constexpr Colour kPodGlow = rgb(0xff6a2e);

void draw_rock(const WorkSight& sight) {
  const Scene& scene = sight.scene;
  if (sight.is(WorkPhase::sprung)) {
    const float grown = sight.mending(kRegrowSeconds);
    if (grown > 0) sight.put("works/rock", {"grow", grown}, sight.foot());
    return;
  }
  const bool hangs = sight.is(WorkPhase::ready);
  const Point foot = sight.is(WorkPhase::moving) ? sight.moving_foot() : sight.foot();
  if (const auto ground = scene.ground_below(foot, kLongestMarkedDropTiles))
    scene.put("effects/drop_mark", {}, *ground, hangs ? kWhite.faded(0.6F) : rgb(0xffe94a));
  Posture posture{sight.is(WorkPhase::moving) ? "fall" : "warn", sight.progress()};
  sight.put("works/rock", hangs ? scene.looping("works/rock", "idle") : posture, foot);
}

void draw_boulder(const WorkSight& sight) {
  const float radius = in_tiles({level::kBoulderRadius, 0}).x;
  const Point up{0, -radius};
  const float grown = sight.mending(kRegrowSeconds);
  if (sight.is(WorkPhase::moving)) {
    const Point foot = sight.moving_foot();
    const float turns = (foot.x - sight.foot().x) / (2 * std::numbers::pi_v<float> * radius);
    sight.put("works/boulder", {"roll", turns - std::floor(turns)}, foot + up);
  } else if (!sight.is(WorkPhase::sprung)) {
    const float tremor = sight.is(WorkPhase::warning) ? 0.05F * sight.scene.wave(14) : 0;
    sight.put("works/boulder", {}, sight.foot() + up + Point{tremor, 0});
  } else if (grown > 0) {
    sight.put("works/boulder", {"grow", grown}, sight.foot() + up);
  }
  const int facing = sight.contraption.facing;
  const float out = sight.is(WorkPhase::warning) ? sight.seconds() / kChockFliesSeconds : 1 - grown;
  sight.put("works/chock", {"out", sight.is(WorkPhase::ready) ? 0 : out, facing},
            sight.foot() + Point{0.7F * facing, 0});
}

void draw_lamp(const WorkSight& sight) {
  const Scene& scene = sight.scene;
  if (sight.is(WorkPhase::sprung))
    return sight.put("works/lamp", scene.art.timed("works/lamp", "out", sight.seconds()),
                     sight.middle());
  scene.glow(sight.middle(), 2.2F, kLampGlow);
  sight.put("works/lamp", scene.looping("works/lamp", "idle", sight.area.x), sight.middle());
}

void draw_bell(const WorkSight& sight) {
  sight.put("works/bell",
            sight.is(WorkPhase::ready) ? Posture{} : Posture{"ring", sight.progress()},
            sight.middle());
}

void draw_pod(const WorkSight& sight) {
  const Scene& scene = sight.scene;
  Posture posture = scene.looping("works/pod", "idle", sight.area.x);
  if (sight.is(WorkPhase::sprung)) {
    const float grown = sight.mending(kRegrowSeconds);
    posture = {grown > 0 ? "grow" : "burst", grown};
  } else {
    scene.glow(sight.middle(), 1.3F, kPodGlow.faded(sight.is(WorkPhase::ready) ? 0.4F : 1));
  }
  if (sight.is(WorkPhase::warning)) {
    posture = {"warn", sight.progress()};
    scene.ring(sight.middle(), in_tiles({level::kBlastRadius, 0}).x, 0.24F, rgb(0xffe94a));
  }
  sight.put("works/pod", posture, sight.middle());
}

/// A control plays one clip for as long as it is sprung.
void draw_control(const WorkSight& sight, std::string_view figure, std::string_view clip) {
  sight.put(figure, sight.is(WorkPhase::ready) ? Posture{} : Posture{clip, sight.progress()},
            sight.foot());
}
void draw_lever(const WorkSight& sight) { draw_control(sight, "works/lever", "pull"); }
void draw_plate(const WorkSight& sight) { draw_control(sight, "works/plate", "press"); }
void draw_post(const WorkSight& sight) { draw_control(sight, "works/post", "loose"); }

void draw_switch(const WorkSight& sight) {
  const Posture posture = sight.is(WorkPhase::ready)
                              ? Posture{}
                              : sight.scene.art.timed("works/switch", "turn", sight.seconds());
  sight.put("works/switch", posture, sight.foot());
}

/// In the order of level::ContraptionKind.
constexpr std::array<WorkLook, level::kContraptionKinds> kWorkLooks{{
    {.draw = draw_rock,
     .hangs = true,
     .link_drop_tiles = 0.2F,
     .sprang = {{chips(4, kRubble, 0.7F)}}},
    {.draw = draw_trapdoor, .link_drop_tiles = 0.55F, .sprang = {{dust(2, 0.05F)}, 0.45F}},
    {.draw = draw_gate,
     .link_drop_tiles = 0.05F,
     .sprang = {{dust(4, 0.14F), sparks(2, kSparkGold)}, 0.7F, {0, 0.4F}}},
    {.draw = draw_rope_bridge,
     .link_drop_tiles = 0.12F,
     .sprang = {{chips(1, kRubble, 0.7F)}, 0.4F}},
    {.draw = draw_boulder,
     .link_drop_tiles = 1,
     .sprang = {{dust(6, 0.1F), chips(3, kRubble, 0.7F)}, 0.4F}},
    {.draw = draw_drawbridge, .link_drop_tiles = 0.35F, .sprang = {{dust(2, 0.04F)}, 0.4F}},
    {.draw = draw_lamp, .hangs = true, .sprang = {{sparks(7, kFlame), dust(3, 0.03F)}}},
    {.draw = draw_bell,
     .hangs = true,
     .sprang = {{halo(kSparkGold, 1.6F), sparks(6, kSparkGold, 0.2F)}, 0.45F}},
    {.draw = draw_pod, .hangs = true},
    {.draw = draw_lever, .sprang = {{sparks(3, kWhite, 0.08F)}}},
    {.draw = draw_plate, .sprang = {{dust(4, 0.08F, 0.7F)}, 0, {0, 0.4F}}},
    {.draw = draw_post, .sprang = {{chips(3, kRubble, 0.7F)}}},
    {.draw = draw_switch, .sprang = {{halo(kWhite), sparks(6, kSparkGold)}}},
    {.draw = draw_cracked_wall, .sprang = {{slabs(4), cloud(3, 0.08F)}, 1}},
    {.link_drop_tiles = 0.45F},  // A lift is drawn with the other movers.
}};

}  // namespace

const WorkLook& look_of(level::ContraptionKind kind) {
  return kWorkLooks.at(static_cast<std::size_t>(kind));
}

}  // namespace hollowrun::render
