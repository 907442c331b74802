#include "play/hero.hpp"

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/sim/queries.hpp"
#include "play/darkness.hpp"
#include "play/objectives.hpp"
#include "works/works.hpp"

namespace hollowrun::render {
namespace {

constexpr Colour kLampColour = rgb(0xffd9a0);
constexpr float kLampRadiusTiles = 5;
constexpr float kBrightLampRadiusTiles = 7.5F;
constexpr Point kLampBelowHook{0, 0.22F};
constexpr int kSquashingSpeed = tiles_per_second(8);
constexpr int kUsheringSpeed = tiles_per_second(3);
constexpr int kBlinkTicks = 5;
constexpr int kUnnoticedDiveTicks = seconds(0.5);  // A plunge alone shows no meter.
constexpr float kShortBreathShare = 0.75F;

/// Play stops at a win or a death, perhaps in mid-air. The figure still comes down.
physics::Body settled(physics::Body body, int ticks, const physics::Tuning& tuning,
                      const physics::Terrain& terrain) {
  const int falling = std::min(ticks, kTicksPerSecond);
  const int lowest = body.feet.y + tuning.apex_gravity * falling * falling / 2;
  const Box box = box_at(body.feet, tuning);
  body.feet.y =
      physics::ground_between(box.left, box.right, box.bottom, lowest, box.bottom, terrain)
          .value_or(lowest);
  return body;
}

/// A winner steps into the exit's doorway, if the floor is level with it.
physics::Body ushered(physics::Body body, int ticks, TileRect exit, const physics::Tuning& tuning,
                      const physics::Terrain& terrain) {
  const Box doorway = box_of(exit);
  const Vec feet{
      approach(body.feet.x, doorway.centre().x, std::min(ticks, kTicksPerSecond) * kUsheringSpeed),
      body.feet.y};
  if (feet.y == doorway.bottom && !physics::overlaps_rock(box_at(feet, tuning), terrain))
    body.feet = feet;
  return body;
}

Colour player_tint(const Scene& scene, Colour shade) {
  const sim::Player& player = scene.player;
  if (hides_in_bush(scene)) return rgb(0x8f9cb8);
  if (player.action == sim::Action::stunned && scene.state.outcome == sim::Outcome::playing)
    return rgb(0xff9c9c);
  if (player.safe_ticks == 0 || scene.state.outcome != sim::Outcome::playing) return shade;
  if (!scene.options.flashes) return shade.faded(0.65F);
  return player.safe_ticks / kBlinkTicks % 2 == 0 ? shade : shade.faded(0.4F);
}

bool just_landed(const Recent& recent, ActorId who, const physics::Body& body) {
  const float since = recent.since(EventKind::landed, [&](const sim::Event& event) {
    return event.who == who && event.amount > kSquashingSpeed;
  });
  // A runner is soon back in stride.
  return since < (body.velocity.x == 0 ? 0.17F : 0.08F);
}

}  // namespace

Plight plight_of(const Scene& scene, const sim::Actor& actor) {
  return {just_landed(scene.recent, actor.id, actor.body),
          is_submerged(actor.body, scene.world.tuning_of(actor.id),
                       sim::terrain_of(scene.state, scene.world))};
}

void Hero::observe(const Scene& scene) {
  const sim::State& state = scene.state;
  const physics::Tuning& tuning = scene.world.player_tuning();
  const physics::Terrain terrain = sim::terrain_of(state, scene.world);
  const physics::Body& body = scene.player.body;
  ended_ticks_ = state.outcome == sim::Outcome::playing ? 0 : ended_ticks_ + 1;
  const Plight plight = plight_of(scene, scene.player);
  physics::Body shown = ended_ticks_ > 0 ? settled(body, ended_ticks_, tuning, terrain) : body;
  if (state.outcome == sim::Outcome::won)
    shown = ushered(shown, ended_ticks_, scene.level().exit, tuning, terrain);
  puppet_.follow(shown, gait_of(scene.player, tuning, state.outcome, plight), terrain);
  const Posture posture = puppet_.posture(scene.art);
  scarf_.trail(puppet_.origin(1) + scene.art.pivot_of(puppet_.figure(), posture, "knot"),
               posture.facing);
}

Light Hero::lamp_light(const Scene& scene) const {
  const bool bright = scene.player.gear.bright_lamp;
  return {puppet_.middle(scene.blend), bright ? kBrightLampRadiusTiles : kLampRadiusTiles,
          kLampColour};
}

void Hero::draw(const Scene& scene, Point nudge) {
  const Point soles = puppet_.origin(scene.blend) + nudge;
  const Posture posture = puppet_.posture(scene.art);
  const auto place_of = [&](std::string_view part) {
    return soles + scene.art.pivot_of(puppet_.figure(), posture, part);
  };
  const bool hidden = hides_in_bush(scene);
  // The player dims just where a hunter would lose them: by their head.
  const Point head = mix(puppet_.middle(scene.blend), puppet_.crown(scene.blend), 0.5F);
  const Colour shade = shade_at(scene, head, kUsableBrightness);
  if (!hidden && scene.state.outcome != sim::Outcome::dead) {
    scene.glow(place_of("lamp") + kLampBelowHook, 0.9F,
               kLampColour.faded(0.7F - 0.5F * darkness_at(scene, head)));
  }
  if (!hidden)
    draw_borne_idol(
        scene,
        soles - Point{0, puppet_.height_tiles() * (is_low(scene.player.body) ? 0.45F : 0.85F)},
        posture.facing);
  // In a glide the scarf is the canopy.
  if (!hidden && puppet_.clip() != "glide")
    scarf_.draw(scene.canvas, scene.view, scene.blend, place_of("knot"),
                scene.art.colour_of(puppet_.figure(), 0));
  scene.put(puppet_.figure(), posture, soles, player_tint(scene, shade));
  if (!hidden) draw_held_thing(scene, place_of("hand"), posture.facing);
}

void Hero::draw_breath(const Scene& scene) const {
  if (scene.player.dived_ticks < kUnnoticedDiveTicks) return;
  const float used = static_cast<float>(scene.player.dived_ticks) / sim::kBreathTicks;
  scene.put("effects/breath", {"spend", used}, puppet_.crown(scene.blend) - Point{0, 0.35F},
            used < kShortBreathShare ? kWhite : rgb(0xff8f8f));
}

}  // namespace hollowrun::render
