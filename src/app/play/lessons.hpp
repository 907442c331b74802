#pragma once

#include <span>
#include <string_view>

#include "hollowrun/core/message.hpp"
#include "hollowrun/input/intent.hpp"
#include "hollowrun/sim/event.hpp"
#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::app {

struct Moment {
  const sim::World& world;
  const sim::State& state;
  const sim::Player& player;
  const sim::Events& events;
};

/// One thing to teach, in a line of one or two phrases.
struct Lesson {
  struct Phrase {
    input::Actions keys;
    Message words;
  };

  std::string_view topic;  // As level::Prompt names it.
  std::array<Phrase, 2> phrases;
  /// Whether it is worth teaching now, where the level itself does not say.
  bool (*is_timely)(const Moment&);
  bool is_about_a_hunter = false;  // Of a kind that the first cave does not have.
};

/// The most pressing first.
std::span<const Lesson> lessons();

}  // namespace hollowrun::app
