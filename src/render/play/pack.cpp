#include "play/pack.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "hollowrun/sim/queries.hpp"
#include "play/darkness.hpp"
#include "play/hero.hpp"
#include "play/send_offs.hpp"
#include "play/things.hpp"

namespace hollowrun::render {
namespace {

constexpr float kQuarryBrightness = 0.75F;  // The least: a goal must be seen in the dark.
constexpr int kClosingTicks = seconds(0.7);
constexpr int kIdleOffsetTicks = 37;
constexpr float kLargestFigureTiles = 4;
constexpr Colour kWatchedColour = rgb(0xc44dff);  // It shows against every zone's sky and ground.
constexpr Colour kWindUpGlow = rgb(0xffe9c4);
constexpr float kFlareShare = 0.5F;  // Of a wind-up.
constexpr float kFlareTiles = 2;
constexpr float kGlintAheadTiles = 0.25F;
constexpr float kEyeShineTiles = 0.6F;
constexpr float kMomentSeconds = 0.1F;
constexpr float kWakingSeconds = 0.7F;
constexpr float kWorkingSeconds = 0.45F;
constexpr Colour kThread = rgb(0xe8e4ff, 200);
constexpr float kLongestThreadTiles = 14;
constexpr int kFeelingRings = 3;
constexpr double kFeelingHertz = 0.35;
constexpr float kDotsForRingTile = 18;
constexpr float kRingDotTiles = 0.22F;
constexpr int kLongGoneTicks = seconds(60);

/// Away from a blast, and otherwise backward.
int way_thrown(const Scene& scene, const physics::Body& body) {
  const auto is_behind = [&](const sim::Event& blast) {
    return within(blast.at, body.feet, 2 * level::kBlastRadius) &&
           (body.feet.x - blast.at.x) * body.facing > 0;
  };
  return scene.recent.since(EventKind::exploded, is_behind) < kMomentSeconds ? body.facing
                                                                             : -body.facing;
}

/// A ring closes in on it, and the attack comes as the ring arrives.
void draw_warning(const Scene& scene, const Puppet& puppet, float wound) {
  const Point middle = puppet.middle(scene.blend);
  scene.glow(middle, 0.9F + puppet.height_tiles() * 0.6F, kWindUpGlow.faded(0.7F));
  scene.put("effects/warning", {"close", wound}, middle, kWhite,
            std::ceil(puppet.height_tiles()) * 0.3F + 0.6F);
}

/// Its whole body flares, and then its teeth glint.
void draw_flash(const Scene& scene, const Puppet& puppet, const Posture& posture, float wound) {
  const Point origin = puppet.origin(scene.blend);
  if (scene.options.flashes && wound < kFlareShare) {
    scene.glow(puppet.middle(scene.blend), kFlareTiles, kWhite.faded(1 - wound / kFlareShare));
  }
  scene.put("effects/glint", {"flash", wound},
            origin + scene.art.pivot_of(puppet.figure(), posture, "maw") +
                Point{kGlintAheadTiles * posture.facing, 0});
}

/// It keeps its own colours, however dark the rest of the body is drawn.
void draw_part(const Scene& scene, const Puppet& puppet, Posture posture, std::string_view part) {
  posture.worn = posture.alone = part;
  posture.rimmed = false;
  scene.put(puppet.figure(), posture, puppet.origin(scene.blend));
}

void draw_eyes(const Scene& scene, const Puppet& puppet, const Posture& posture, float darkness) {
  scene.glow(puppet.origin(scene.blend) + scene.art.pivot_of(puppet.figure(), posture, "eyes"),
             kEyeShineTiles,
             scene.art.colour_of(puppet.figure(), posture.variant).faded(0.3F + 0.3F * darkness));
  if (darkness > 0) draw_part(scene, puppet, posture, "eyes");
}

/// Only its eyes show, now and then, over two bushes like any others.
void draw_disguise(const Scene& scene, const Puppet& puppet, Posture posture) {
  posture.rimmed = false;
  const Point soles = puppet.soles(scene.blend);
  scene.put(puppet.figure(), posture, soles,
            shade_at(scene, puppet.middle(scene.blend), kUsableBrightness));
  for (const int side : {-1, 1}) draw_bush(scene, soles + Point{0.5F * side, 0}, {.facing = side});
}

void draw_thread(const Scene& scene, const Puppet& puppet) {
  const Point from = puppet.middle(scene.blend);
  TilePos roof = tile_at(from);
  while (!is_solid(scene.level().tile(roof))) --roof.y;
  const Point top = scene.view.to_screen({from.x, roof.y + 1.0F});
  const int width = std::max(2, scene.view.pixels_per_tile / 18);
  if (from.y - roof.y < kLongestThreadTiles)
    scene.canvas.fill({round_to_int(top.x) - width / 2, round_to_int(top.y), width,
                       round_to_int(scene.view.to_screen(from).y - top.y)},
                      kThread);
}

/// Rings spread through the water, as far as it would feel a stroke.
void draw_reach_of_feeling(const Scene& scene, const Puppet& puppet, const sim::Enemy& enemy) {
  const Point middle = puppet.middle(scene.blend);
  const physics::Terrain terrain = sim::terrain_of(scene.state, scene.world);
  const Colour colour =
      enemy.brain.mode == ai::Mode::chase ? scene.mode_colour(ai::Mode::chase) : kWatchedColour;
  for (int ring = 0; ring < kFeelingRings; ++ring) {
    const auto age = static_cast<float>(
        std::fmod(scene.seconds() * kFeelingHertz + 1.0 * ring / kFeelingRings, 1));
    const float radius = in_tiles({sim::kStrokesFeltWithin, 0}).x * age;
    const int dots = round_to_int(radius * kDotsForRingTile);
    for (int dot = 0; dot < dots; ++dot) {
      const float angle = 2 * std::numbers::pi_v<float> * dot / dots;
      const Point at = middle + Point{std::cos(angle), std::sin(angle)} * radius;
      if (terrain.layout->square(tile_at(at)).wet &&
          sense::clear_line(in_units(middle), in_units(at), terrain))
        scene.glow(at, kRingDotTiles, mix(colour, kWhite, 0.3F).faded(1 - 0.5F * age));
    }
  }
}

}  // namespace

void Pack::follow(const Scene& scene, Member& member, int index) {
  const sim::Enemy& enemy = scene.state.enemies[index];
  const auto since = [&](EventKind kind) { return scene.recent.since_by(kind, enemy.id); };
  member.snared = enemy.action == sim::Action::stunned &&
                  (member.snared || since(EventKind::snared) < kMomentSeconds);
  Plight plight = plight_of(scene, enemy);
  plight.snared = member.snared;
  plight.just_woke = since(EventKind::woke) < kWakingSeconds;
  plight.just_worked =
      std::min(since(EventKind::worked), since(EventKind::knocked)) < kWorkingSeconds;
  Gait gait = gait_of(enemy, scene.world.kind_of(index), plight);
  if (gait.clip == "stunned" && since(EventKind::tripped) < 1) gait.opening = "tumble";
  member.puppet.follow(enemy.body, gait, sim::terrain_of(scene.state, scene.world));
  member.collar.follow(scene, enemy, member.puppet);

  if (!enemy.is_finished()) {
    member.finished_ticks = 0;
  } else if (member.finished_ticks++ == 0) {
    member.thrown_way = way_thrown(scene, enemy.body);
    // One that was finished before a save is simply gone.
    if (since(EventKind::finished) > 1) member.finished_ticks = kLongGoneTicks;
  }
}

void Pack::observe(const Scene& scene) {
  const sim::State& state = scene.state;
  for (int index = 0; index < std::ssize(state.enemies); ++index) {
    const sim::Enemy& enemy = state.enemies[index];
    const ai::Kind& kind = scene.world.kind_of(index);
    const bool is_new = index == std::ssize(members_);
    if (is_new)
      members_.push_back({{scene.art, figure_of(kind), kind.tuning, index * kIdleOffsetTicks}});
    Member& member = members_[index];
    follow(scene, member, index);

    member.mode_ticks = enemy.brain.mode == member.mode ? member.mode_ticks + 1 : 0;
    member.mode = enemy.brain.mode;
    const Vec to_player = scene.player.body.feet - enemy.body.feet;
    const bool nears = std::int64_t{to_player.x} * enemy.body.velocity.x +
                           std::int64_t{to_player.y} * enemy.body.velocity.y >
                       0;
    member.closing_ticks = nears ? kClosingTicks : std::max(0, member.closing_ticks - 1);
  }
}

void Pack::draw_gazes(const Scene& scene) {
  std::vector<Gaze> gazes;
  for (int index = 0; index < std::ssize(members_); ++index) {
    const sim::Enemy& enemy = scene.state.enemies[index];
    const Puppet& puppet = members_[index].puppet;
    sense::Eye eye = sim::eye_on(scene.player, enemy, scene.state, scene.world);
    if (eye.range == 0 || !scene.shows(in_tiles(eye.at), in_tiles({eye.range, 0}).x)) continue;
    eye.at = eye.at + in_units(puppet.soles(scene.blend) - puppet.soles(1));
    const bool chases = enemy.brain.mode == ai::Mode::chase;
    gazes.push_back({eye, chases ? scene.mode_colour(ai::Mode::chase) : kWatchedColour});
  }
  beams_.draw(scene, gazes);
  draw_watched_ground(scene, ground_glows_, gazes);
}

bool Pack::shows_in(const Scene& scene, Rect area) const {
  for (int index = 0; index < std::ssize(members_); ++index) {
    if (scene.state.enemies[index].action != sim::Action::finished &&
        members_[index].puppet.area_on(scene).overlaps(area)) {
      return true;
    }
  }
  return false;
}

void Pack::draw_body(const Scene& scene, const Member& member, int index) {
  const sim::Enemy& enemy = scene.state.enemies[index];
  const Puppet& puppet = member.puppet;
  Posture posture = puppet.posture(scene.art);
  posture.variant = enemy.wounds;
  posture.rimmed = true;
  if (member.collar.has_key()) posture.worn = "collar";
  const Point origin = puppet.origin(scene.blend);
  const ai::Kind& kind = scene.world.kind_of(index);
  if (enemy.is_up() && is_disguised(enemy.brain, kind))
    return draw_disguise(scene, puppet, posture);
  if (kind.tuning.haunt == physics::Haunt::roofs && enemy.is_up()) draw_thread(scene, puppet);
  if (kind.feels_strokes && enemy.is_up()) draw_reach_of_feeling(scene, puppet, enemy);
  if (has_hackles_up(enemy)) draw_part(scene, puppet, posture, "hackles");
  if (enemy.action == sim::Action::winding_up) {
    // No dark hides an attack.
    const float wound = wound_share(enemy, kind);
    draw_warning(scene, puppet, wound);
    scene.put(puppet.figure(), posture, origin);
    draw_flash(scene, puppet, posture, wound);
  } else {
    const Point middle = puppet.middle(scene.blend);
    const float darkness = darkness_at(scene, middle);
    scene.put(
        puppet.figure(), posture, origin,
        kind.is_quarry() ? shade_at(scene, middle, kQuarryBrightness) : shade_at(scene, middle));
    if (enemy.is_up() && (darkness > 0 || member.mode == ai::Mode::chase))
      draw_eyes(scene, puppet, posture, darkness);
  }
  member.collar.draw(scene, enemy);
}

void Pack::draw_remains(const Scene& scene, const Member& member, int index) {
  const sim::Enemy& enemy = scene.state.enemies[index];
  const SendOff& send_off = send_off_of(enemy);
  const float seconds = (member.finished_ticks - 1 + scene.blend) / kTicksPerSecond;
  if (seconds >= send_off.seconds) return;
  Posture posture = member.puppet.posture(scene.art);
  posture.variant = enemy.wounds;
  if (send_off.repeats) posture.phase -= std::floor(posture.phase);
  scene.put(member.puppet.figure(), posture,
            member.puppet.origin(scene.blend) + send_off.offset_at(seconds, member.thrown_way),
            send_off.tint_at(seconds));
}

void Pack::draw_bodies(const Scene& scene) const {
  for (int index = 0; index < std::ssize(members_); ++index) {
    const Member& member = members_[index];
    if (!scene.shows(member.puppet.soles(1), kLargestFigureTiles)) continue;
    if (scene.state.enemies[index].is_finished()) {
      draw_remains(scene, member, index);
    } else {
      draw_body(scene, member, index);
    }
  }
}

}  // namespace hollowrun::render
