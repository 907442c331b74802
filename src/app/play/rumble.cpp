#include "play/rumble.hpp"

#include <algorithm>

namespace hollowrun::app {
namespace {

struct Jolt {
  sim::Event::Kind cause;
  int strength_percent;
  int milliseconds;
};

/// The strongest first.
constexpr auto kJolts = std::to_array<Jolt>({
    {sim::Event::Kind::died, 100, 450},
    {sim::Event::Kind::wounded, 90, 400},
    {sim::Event::Kind::hurt, 75, 200},
    {sim::Event::Kind::fell_in_pit, 75, 200},
    {sim::Event::Kind::opened_door, 35, 400},
    {sim::Event::Kind::stomped, 35, 80},
    {sim::Event::Kind::took_key, 25, 120},
});

}  // namespace

void rumble_for(const sim::Events& events, input::Devices& devices) {
  for (const Jolt& jolt : kJolts) {
    if (std::ranges::count(events, jolt.cause, &sim::Event::kind) > 0) {
      return devices.rumble(jolt.strength_percent, jolt.milliseconds);
    }
  }
}

}  // namespace hollowrun::app
