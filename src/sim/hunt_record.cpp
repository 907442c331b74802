#include "hollowrun/sim/hunt_record.hpp"

#include <utility>

namespace hollowrun::sim {
namespace {

constexpr int kRecordedRange = tiles(36);
constexpr int kFinestSampleTicks = 6;

std::vector<HuntSample::Hunter> hunters_in(const State& state, const World& world) {
  std::vector<HuntSample::Hunter> hunters;
  for (int index = 0; index < std::ssize(state.enemies); ++index) {
    const Enemy& enemy = state.enemies[index];
    const bool roused = enemy.brain.mode != ai::Mode::patrol;
    if (enemy.action == Action::finished || world.kind_of(index).roaming == ai::Roaming::paces ||
        (!roused && !within(enemy.body.feet, state.players.front().body.feet, kRecordedRange))) {
      continue;
    }
    hunters.push_back({index, enemy.body.feet, enemy.body.facing, enemy.brain.mode});
    if (roused) hunters.back().quarry = thoughts_of(state, world, index).quarry;
  }
  return hunters;
}

bool is_sample_due(const HuntRecord& record, const State& state) {
  if (record.empty()) return true;
  int interval = kFinestSampleTicks;
  while ((state.tick - record.front().tick) / interval > kMostHuntSamples) interval *= 2;
  return state.tick - record.back().tick >= (state.outcome == Outcome::playing ? interval : 1);
}

void drop_every_second(HuntRecord& record) {
  const std::size_t kept = record.size() / 2;
  for (std::size_t index = 1; index < kept; ++index) record[index] = std::move(record[2 * index]);
  record.resize(kept);
}

}  // namespace

void note_hunt(HuntRecord& record, const State& state, const World& world) {
  if (!is_sample_due(record, state)) return;
  if (std::ssize(record) == kMostHuntSamples) drop_every_second(record);
  const Player& player = state.players.front();
  record.push_back({state.tick, player.body.feet, player.body.facing, alarm_of(state),
                    state.tally.damage, state.keys, state.open_doors, hunters_in(state, world)});
}

}  // namespace hollowrun::sim
