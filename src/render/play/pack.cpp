#include "play/pack.hpp"

#include "hollowrun/sim/queries.hpp"
#include "play/hero.hpp"

namespace hollowrun::render {
namespace {

constexpr int kClosingTicks = seconds(0.7);
constexpr int kIdleOffsetTicks = 37;
constexpr float kLargestFigureTiles = 4;
constexpr Colour kWatchedColour = rgb(0xc44dff);  // It shows against every zone's sky and ground.
constexpr Colour kWindUpGlow = rgb(0xffe9c4);

}  // namespace

void Pack::observe(const Scene& scene) {
  const sim::State& state = scene.state;
  const physics::Terrain terrain = sim::terrain_of(state, scene.world);
  for (int index = 0; index < std::ssize(state.enemies); ++index) {
    const sim::Enemy& enemy = state.enemies[index];
    const ai::Kind& kind = scene.world.kind_of(index);
    const bool is_new = index == std::ssize(members_);
    if (is_new)
      members_.push_back({{scene.art, figure_of(kind), kind.tuning, index * kIdleOffsetTicks}});
    Member& member = members_[index];
    Gait gait = gait_of(enemy, kind, plight_of(scene, enemy));
    if (gait.clip == "stunned" && scene.recent.since_by(EventKind::tripped, enemy.id) < 1)
      gait.opening = "tumble";
    // One that was finished before a save is simply gone.
    if (enemy.action == sim::Action::finished &&
        scene.recent.since_by(EventKind::finished, enemy.id) > 1) {
      gait.phase = 1;
    }
    member.puppet.follow(enemy.body, gait, terrain);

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
    sense::Eye eye = sim::eye_on(scene.player, enemy, scene.world);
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

void Pack::draw_bodies(const Scene& scene) const {
  for (int index = 0; index < std::ssize(members_); ++index) {
    const sim::Enemy& enemy = scene.state.enemies[index];
    const Puppet& puppet = members_[index].puppet;
    if (!scene.shows(puppet.soles(1), kLargestFigureTiles)) continue;
    if (enemy.action == sim::Action::finished && puppet.has_played_out(scene.art)) continue;
    Posture posture = puppet.posture(scene.art);
    posture.variant = enemy.wounds;
    if (enemy.action == sim::Action::winding_up) {
      // A ring closes in on it, and the attack comes as the ring arrives.
      const Point middle = puppet.middle(scene.blend);
      const float wound = 1 - static_cast<float>(enemy.action_ticks) /
                                  std::max(1, scene.world.kind_of(index).wind_up_ticks);
      scene.glow(middle, 0.9F + puppet.height_tiles() * 0.6F, kWindUpGlow.faded(0.7F));
      scene.put("effects/warning", {"close", wound}, middle, kWhite,
                std::ceil(puppet.height_tiles()) * 0.4F + 0.4F);
    }
    scene.put(puppet.figure(), posture, puppet.origin(scene.blend));
  }
}

}  // namespace hollowrun::render
