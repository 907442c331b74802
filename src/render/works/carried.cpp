#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "hollowrun/sim/queries.hpp"
#include "play/sprays.hpp"
#include "works/works.hpp"

namespace hollowrun::render {
namespace {

using ThingPhase = sim::LooseThing::Phase;

constexpr Point kThingOverGround{0, -0.4F};
constexpr int kSnareChain = tiles(1.3);
constexpr float kHeldSize = 0.85F;
constexpr Colour kHostileGlow = rgb(0xff3a3a, 190);
constexpr Colour kFoundGlow = rgb(0xfff0d0, 130);

struct ThingLook {
  std::string_view figure;
  Point grip;  // From the hand to its middle, for someone who faces right.
  Reaction landed;
  bool burns = false;
  bool grips = false;   // Whoever it has caught.
  bool bursts = false;  // So that only its smoke is left while it is active.
};

/// In the order of level::ThingKind.
constexpr std::array<ThingLook, level::kThingNames.size()> kThingLooks{{
    {"carried/pot", {0.3F, 0}, {{burst(), chips(9, rgb(0x4db4e8)), dust(4, 0.08F)}, 0.4F}},
    {.figure = "carried/puffball",
     .grip = {0.3F, -0.05F},
     .landed = {{cloud(14, 0.33F), cloud(8, 0.16F)}},
     .bursts = true},
    {"carried/bait", {0.3F, 0}, {{dust(3, 0.05F, 0.7F)}}},
    {.figure = "carried/snare",
     .grip = {0.3F, 0},
     .landed = {{dust(3, 0.05F, 0.7F), sparks(3, kWhite)}},
     .grips = true},
    {.figure = "carried/torch",
     .grip = {0.42F, -0.12F},
     .landed = {{sparks(6, kFlame), dust(3, 0.03F)}},
     .burns = true},
}};

const ThingLook& look_of(level::ThingKind kind) {
  return kThingLooks.at(static_cast<std::size_t>(kind));
}

void put_thing(const Scene& scene, const ThingLook& look, const Posture& posture, Point at,
               float size = 1) {
  if (look.burns) scene.glow(at - Point{0, 0.35F}, 1.6F, kFlame.faded(0.7F));
  scene.put(look.figure, posture, at, kWhite, size);
}

void draw_loose_thing(const Scene& scene, const level::Thing& home, const sim::LooseThing& thing) {
  const ThingLook& look = look_of(home.kind);
  const Point place = thing.phase == ThingPhase::spent ? middle_of(home.at) : in_tiles(thing.at);
  if (thing.phase == ThingPhase::held || !scene.shows(place)) return;
  if (thing.phase == ThingPhase::flying) {
    const float turns = scene.seconds_since(thing.since_tick) * 2.2F;
    return put_thing(scene, look,
                     {"spin", turns - std::floor(turns), thing.velocity.x < 0 ? -1 : 1},
                     scene.between_ticks(thing.at, thing.velocity));
  }
  const std::optional<Point> ground = scene.ground_below(place + kThingOverGround, 1);
  const Point at = ground ? *ground + kThingOverGround : place;
  if (thing.phase == ThingPhase::spent)
    return scene.put("things/socket", {}, at, kWhite.faded(0.4F));
  if (thing.phase == ThingPhase::lying) {
    scene.glow(at, 1, kFoundGlow);
    put_thing(scene, look, scene.looping(look.figure, "idle"), at);
  } else if (!look.bursts) {
    put_thing(scene, look, scene.looping(look.figure, "active"), at);
  }
}

}  // namespace

std::string_view figure_of(level::ThingKind kind) { return look_of(kind).figure; }

Reaction landing_of(level::ThingKind kind) { return look_of(kind).landed; }

void draw_loose_things(const Scene& scene) {
  for (std::size_t index = 0; index < scene.state.things.size(); ++index)
    draw_loose_thing(scene, scene.level().things[index], scene.state.things[index]);
  const std::string_view figure = figure_of(level::ThingKind::snare);
  for (const sim::Snare& snare : scene.state.snares) {
    const Point at = in_tiles(snare.at) - Point{0, 0.1F};
    if (!scene.shows(at)) continue;
    scene.glow(at, 1, kHostileGlow.faded(0.75F + 0.25F * scene.wave(1.2F)));
    scene.put(figure, scene.looping(figure, snare.sprung ? "idle" : "active"), at);
  }
}

void draw_sprung_snares(const Scene& scene) {
  for (std::size_t index = 0; index < scene.state.things.size(); ++index) {
    const sim::LooseThing& thing = scene.state.things[index];
    const ThingLook& look = look_of(scene.level().things[index].kind);
    if (!look.grips || thing.phase != ThingPhase::spent) continue;
    const auto is_caught = [&](const sim::Actor& actor) {
      return actor.action == sim::Action::stunned && within(actor.body.feet, thing.at, kSnareChain);
    };
    if (std::ranges::any_of(scene.state.enemies, is_caught) ||
        std::ranges::any_of(scene.state.players, is_caught))
      scene.put(look.figure, {.lean_degrees = 10 * round_to_int(scene.wave(3))},
                in_tiles(thing.at) - Point{0, 0.15F});
  }
}

void draw_held_thing(const Scene& scene, Point hand, int facing) {
  const std::optional<int> held = sim::thing_held(scene.state, scene.player);
  if (!held) return;
  const ThingLook& look = look_of(scene.level().things[*held].kind);
  Posture posture = scene.looping(look.figure, "idle");
  posture.facing = facing;
  put_thing(scene, look, posture, hand + Point{look.grip.x * facing, look.grip.y}, kHeldSize);
}

}  // namespace hollowrun::render
