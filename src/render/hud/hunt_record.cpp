#include "hud/hunt_record.hpp"

namespace hollowrun::render {
namespace {

constexpr int kRecordedRange = tiles(36);
constexpr float kCalmSpeedUp = 12;
constexpr float kHuntSpeedUp = 4;
constexpr float kShortestReviewSeconds = 2;
constexpr float kLongestReviewSeconds = 40;

std::vector<HuntRecord::Hunter> hunters_in(const sim::State& state, const sim::World& world) {
  std::vector<HuntRecord::Hunter> hunters;
  for (int index = 0; index < std::ssize(state.enemies); ++index) {
    const sim::Enemy& enemy = state.enemies[index];
    const bool roused = enemy.brain.mode != ai::Mode::patrol;
    if (enemy.action == sim::Action::finished ||
        world.kind_of(index).roaming == ai::Roaming::paces ||
        (!roused && !within(enemy.body.feet, state.player.body.feet, kRecordedRange))) {
      continue;
    }
    hunters.push_back({index, in_tiles(enemy.body.feet), enemy.body.facing, enemy.brain.mode});
    if (!roused) continue;
    if (const std::optional<Vec> quarry = sim::thoughts_of(state, world, index).quarry) {
      hunters.back().quarry = in_tiles(*quarry);
    }
  }
  return hunters;
}

}  // namespace

void HuntRecord::note(const sim::State& state, const sim::World& world) {
  const int ticks = samples_.empty() ? 0 : state.tick - samples_.back().tick;
  const int due = state.outcome == sim::Outcome::playing ? interval_ticks_ : 1;
  if (!samples_.empty() && ticks < due) return;
  const sim::Alarm alarm = sim::alarm_of(state);
  const float pace = (samples_.empty() ? 0 : samples_.back().pace) +
                     ticks / (alarm == sim::Alarm::calm ? kCalmSpeedUp : kHuntSpeedUp);
  if (std::ssize(samples_) == kMostSamples) thin();
  const sim::Player& player = state.player;
  samples_.push_back({state.tick, in_tiles(player.body.feet), player.body.facing, alarm,
                      state.tally.damage, player.keys, state.open_doors, hunters_in(state, world),
                      pace});
}

void HuntRecord::thin() {
  const std::size_t kept = samples_.size() / 2;
  for (std::size_t index = 1; index < kept; ++index)
    samples_[index] = std::move(samples_[2 * index]);
  samples_.resize(kept);
  interval_ticks_ *= 2;
}

float HuntRecord::seconds() const {
  const float natural = samples_.empty() ? 0 : samples_.back().pace / kTicksPerSecond;
  return std::clamp(natural, kShortestReviewSeconds, kLongestReviewSeconds);
}

float HuntRecord::position_at(float seconds) const {
  if (samples_.empty()) return 0;
  const float pace = samples_.back().pace * std::clamp(seconds / this->seconds(), 0.0F, 1.0F);
  const auto next = std::partition_point(samples_.begin(), samples_.end(),
                                         [&](const Sample& sample) { return sample.pace <= pace; });
  const auto last = next - 1;
  const auto index = static_cast<float>(last - samples_.begin());
  return next == samples_.end() ? index : index + (pace - last->pace) / (next->pace - last->pace);
}

}  // namespace hollowrun::render
