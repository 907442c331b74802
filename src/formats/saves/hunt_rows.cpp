#include "saves/hunt_rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

#include "saves/save_fields.hpp"

namespace hollowrun::formats {
namespace {

// tick, x, y, facing, alarm, damage, keys, doors; then for each hunter:
// index, x, y, facing, mode, 1 if it has a guess, and the guess's x and y.
constexpr std::size_t kNumbersInGroup = 8;

Vec place_in(std::span<const Json> numbers) {
  return {numbers[0].integer(-kFurthestUnits, kFurthestUnits),
          numbers[1].integer(-kFurthestUnits, kFurthestUnits)};
}

sim::HuntSample::Hunter hunter_in(std::span<const Json> numbers) {
  sim::HuntSample::Hunter hunter{
      numbers[0].integer(0), place_in(numbers.subspan(1)), numbers[3].integer(-1, 1),
      static_cast<ai::Mode>(numbers[4].integer(0, static_cast<int>(ai::Mode::go_home)))};
  if (numbers[5].integer(0, 1) == 1) hunter.quarry = place_in(numbers.subspan(6));
  return hunter;
}

}  // namespace

std::string hunt_row(const sim::HuntSample& sample) {
  std::vector<int> numbers{sample.tick,
                           sample.feet.x,
                           sample.feet.y,
                           sample.facing,
                           static_cast<int>(sample.alarm),
                           sample.damage,
                           sample.keys,
                           static_cast<int>(sample.open_doors)};
  for (const sim::HuntSample::Hunter& hunter : sample.hunters) {
    const Vec guess = hunter.quarry.value_or(Vec{});
    numbers.insert(numbers.end(), {hunter.index, hunter.feet.x, hunter.feet.y, hunter.facing,
                                   static_cast<int>(hunter.mode), int{hunter.quarry.has_value()},
                                   guess.x, guess.y});
  }
  return fmt::format("[{}]", fmt::join(numbers, ","));
}

sim::HuntSample parse_hunt_row(const Json& row) {
  const std::vector<Json> items = row.items();
  if (items.empty() || items.size() % kNumbersInGroup != 0) {
    row.refuse(fmt::format("must be groups of {} numbers", kNumbersInGroup));
  }
  const std::span numbers(items);
  sim::HuntSample sample{
      numbers[0].integer(0, kMostCounted),
      place_in(numbers.subspan(1)),
      numbers[3].integer(-1, 1),
      static_cast<sim::Alarm>(numbers[4].integer(0, static_cast<int>(sim::Alarm::chase))),
      numbers[5].integer(0),
      static_cast<level::KeySet>(numbers[6].integer(0, 0xff)),
      static_cast<level::DoorSet>(numbers[7].integer())};
  for (std::size_t at = kNumbersInGroup; at < numbers.size(); at += kNumbersInGroup) {
    sample.hunters.push_back(hunter_in(numbers.subspan(at)));
  }
  return sample;
}

}  // namespace hollowrun::formats
