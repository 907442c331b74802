#include "play/rumble.hpp"

#include <algorithm>

namespace hollowrun::app {
namespace {

struct Jolt {
  sim::Event::Kind cause;
  int strength_percent;
  int milliseconds;
  bool only_own = false;  // Hunters do it too.
};

/// The strongest first.
constexpr auto kJolts = std::to_array<Jolt>({
    {sim::Event::Kind::died, 100, 450},
    {sim::Event::Kind::wounded, 90, 400},
    {sim::Event::Kind::hurt, 75, 200},
    {sim::Event::Kind::fell_in_pit, 75, 200},
    {sim::Event::Kind::gasped, 45, 250},
    {sim::Event::Kind::tripped, 40, 90},
    {sim::Event::Kind::opened_door, 35, 400},
    {sim::Event::Kind::stomped, 35, 80},
    {sim::Event::Kind::took_key, 25, 120},
    {sim::Event::Kind::failed_trial, 25, 100},
    {sim::Event::Kind::plunged, 22, 140, true},
    {sim::Event::Kind::launched, 20, 90, true},
    {sim::Event::Kind::opened_scarf, 18, 70, true},
    {sim::Event::Kind::kicked, 18, 45, true},
    {sim::Event::Kind::slid, 12, 140, true},
});

}  // namespace

void rumble_for(const sim::Events& events, input::Devices& devices) {
  for (const Jolt& jolt : kJolts) {
    const auto causes = [&](const sim::Event& event) {
      return event.kind == jolt.cause && (!jolt.only_own || event.who.is_player());
    };
    if (std::ranges::any_of(events, causes)) {
      return devices.rumble(jolt.strength_percent, jolt.milliseconds);
    }
  }
}

}  // namespace hollowrun::app
