#include "play/recent.hpp"

#include <utility>

namespace hollowrun::render {
namespace {

constexpr int kRememberedTicks = seconds(2.5);
constexpr int kLooseGemStep = tiles(0.5);  // More than one drifts in a tick.

}  // namespace

void Recent::note(const sim::State& state, const sim::Events& events) {
  ++clock_;
  before_ = std::exchange(now_, Loose(state));
  std::erase_if(events_, [&](const Past& past) { return clock_ - past.clock > kRememberedTicks; });
  for (const sim::Event& event : events) {
    if (event.kind != EventKind::footstep) events_.push_back({event, clock_});
  }
}

Point Recent::before(const sim::Stone& stone) const {
  const auto same = std::find_if(before_.stones.begin(), before_.stones.end(),
                                 [&](const sim::Stone& other) { return other.id == stone.id; });
  return in_tiles(same == before_.stones.end() ? stone.at : same->at);
}

Point Recent::before(const sim::LooseGem& gem) const {
  const auto nearest =
      std::min_element(before_.gems.begin(), before_.gems.end(),
                       [&](const sim::LooseGem& a, const sim::LooseGem& b) {
                         return squared_length(a.at - gem.at) < squared_length(b.at - gem.at);
                       });
  const bool same = nearest != before_.gems.end() && within(nearest->at, gem.at, kLooseGemStep);
  return in_tiles(same ? nearest->at : gem.at);
}

float Recent::since(EventKind kind) const {
  return since(kind, [](const sim::Event&) { return true; });
}

float Recent::since_by(EventKind kind, ActorId who) const {
  return since(kind, [&](const sim::Event& event) { return event.who == who; });
}

float Recent::since_with(EventKind kind, int amount) const {
  return since(kind, [&](const sim::Event& event) { return event.amount == amount; });
}

float Recent::since_near(EventKind kind, Vec place, int range) const {
  return since(kind, [&](const sim::Event& event) { return within(event.at, place, range); });
}

std::optional<Recent::Happening> Recent::latest(EventKind kind) const {
  const auto past = std::find_if(events_.rbegin(), events_.rend(),
                                 [&](const Past& each) { return each.event.kind == kind; });
  if (past == events_.rend()) return std::nullopt;
  return Happening{past->event, since(kind)};
}

}  // namespace hollowrun::render
