#include "play/pack.hpp"

#include "hollowrun/sim/queries.hpp"
#include "play/gaze.hpp"
#include "play/hero.hpp"

namespace hollowrun::render {
namespace {

constexpr int kClosingTicks = seconds(0.7);
constexpr int kIdleOffsetTicks = 37;
constexpr float kLargestFigureTiles = 4;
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
    Gait gait = gait_of(enemy, kind, just_landed(scene.recent, enemy.id, enemy.body));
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
  for (int index = 0; index < std::ssize(members_); ++index) {
    const sim::Enemy& enemy = scene.state.enemies[index];
    const Puppet& puppet = members_[index].puppet;
    if (enemy.action == sim::Action::stunned || enemy.action == sim::Action::finished) continue;
    // One that gives chase has seen the player already.
    if (enemy.brain.mode != ai::Mode::chase) draw_watched_ground(scene, cones_, index);
    if (!scene.shows(puppet.soles(1), kLongestGazeTiles)) continue;
    const sense::Eye gaze = sim::eye_on(scene.player, scene.state.enemies[index], scene.world);
    const Point eye = puppet.soles(scene.blend) + in_tiles(gaze.at - enemy.body.feet);
    draw_gaze(scene, cones_, eye, gaze, scene.mode_colour(enemy.brain.mode));
  }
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
      scene.glow(middle, 0.9F + puppet.height_tiles() * 0.6F, kWindUpGlow.faded(0.7F));
      scene.put("effects/warning", {"close", posture.phase}, middle, kWhite,
                std::ceil(puppet.height_tiles()) * 0.4F + 0.4F);
    }
    scene.put(puppet.figure(), posture, puppet.soles(scene.blend));
  }
}

}  // namespace hollowrun::render
