#include "play/firefly.hpp"

namespace hollowrun::render {
namespace {

constexpr int kFireflyTicks = seconds(12);
constexpr int kRerouteTicks = seconds(0.25);
constexpr float kFireflyLeadTiles = 7;
constexpr float kFireflySpeedTiles = 0.16F;
constexpr float kFireflyEase = 0.12F;
constexpr float kShownWayTiles = 24;
constexpr float kMoteGapTiles = 1;
constexpr int kMoteStepDegrees = 15;
constexpr Point kOverTheFloor{0, -0.8F};
constexpr Colour kFireflyLight = rgb(0xeaff6a);

Point point_along(std::span<const Point> line, float distance) {
  for (std::size_t index = 1; index < line.size(); ++index) {
    const float span = length(line[index] - line[index - 1]);
    if (distance < span) return mix(line[index - 1], line[index], distance / span);
    distance -= span;
  }
  return line.back();
}

}  // namespace

void Firefly::call() { ticks_left_ = kFireflyTicks; }

void Firefly::find_way(const Scene& scene) {
  if (!guide_) guide_.emplace(scene.world);
  const std::vector<Vec> way = guide_->way_on(scene.player.body.feet, scene.state);
  asked_from_ = tile_of_feet(scene.player.body.feet);
  way_age_ticks_ = 0;
  if (way.empty()) return;
  way_.clear();
  float covered = 0;
  for (const Vec feet : way) {
    const Point at = in_tiles(feet) + kOverTheFloor;
    if (!way_.empty()) covered += length(at - way_.back());
    way_.push_back(at);
    if (covered > kShownWayTiles) break;
  }
}

void Firefly::observe(const Scene& scene) {
  const physics::Body& body = scene.player.body;
  ticks_left_ = std::max(0, ticks_left_ - 1);
  const bool wanted = ticks_left_ > 0 || scene.options.always_show_way || scene.state.tide;
  if (!wanted || scene.state.outcome != sim::Outcome::playing) {
    way_.clear();
    return;
  }
  if (way_.empty()) {
    ahead_tiles_ = 0;
    now_ = in_tiles(body.feet) + kOverTheFloor;
  }
  const bool outdated =
      way_.empty() || tile_of_feet(body.feet) != asked_from_ || !scene.state.stray_keys.empty();
  if (++way_age_ticks_ >= kRerouteTicks && outdated && body.stance != physics::Stance::airborne) {
    find_way(scene);
  }
  if (way_.empty()) return;
  ahead_tiles_ = std::min(kFireflyLeadTiles, ahead_tiles_ + kFireflySpeedTiles);
  before_ = now_;
  now_ = mix(now_, point_along(way_, ahead_tiles_), kFireflyEase);
  if (std::abs(now_.x - before_.x) > 0.01F) facing_ = now_.x > before_.x ? 1 : -1;
}

void Firefly::draw(const Scene& scene) const {
  if (way_.empty()) return;
  const int motes = floor_to_int(ahead_tiles_ * 2 / kMoteGapTiles);
  for (int mote = 2; mote < motes; ++mote) {
    const Point at = point_along(way_, mote * kMoteGapTiles);
    const Point on = point_along(way_, (mote + 0.5F) * kMoteGapTiles) - at;
    if (length(on) == 0) break;
    // A pulse runs along the motes, the way to go.
    const float pulse = scene.wave(1.2F, -0.12F * mote);
    scene.put("effects/mote", {.lean_degrees = degrees_of(on, kMoteStepDegrees)}, at,
              kWhite.faded(0.75F + 0.25F * pulse), 1.3F);
  }
  const Point at =
      mix(before_, now_, scene.blend) + Point{scene.wave(0.7F) * 0.25F, scene.wave(1.4F) * 0.15F};
  scene.glow(at, 1.3F, kFireflyLight.faded(0.8F));
  Posture posture = scene.looping("things/firefly", "idle");
  posture.facing = facing_;
  scene.put("things/firefly", posture, at, kWhite, 1.4F);
}

}  // namespace hollowrun::render
