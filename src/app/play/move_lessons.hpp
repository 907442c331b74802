#pragma once

#include <span>
#include <string_view>

#include "hollowrun/physics/step.hpp"
#include "play/lessons.hpp"

namespace hollowrun::app {

/// A move that is taught by doing it in a tiny level.
struct MoveLesson {
  std::string_view topic;  // As level::Prompt names it.
  Message title;
  bool level::Moves::*grant;  // Null if the move needs none.
  std::string_view sketch;
  input::Actions keys;
  physics::Buttons (*play)(const physics::Body&);
  /// True on one tick of each time that the player makes the move.
  bool (*is_made)(const Moment&);
};

std::span<const MoveLesson> move_lessons();
/// Null if the topic is not a move.
const MoveLesson* move_lesson_on(std::string_view topic);

/// A lesson, played by the real physics again and again.
class Demonstration {
 public:
  explicit Demonstration(const MoveLesson& lesson);

  void step();

  const MoveLesson& lesson() const { return *lesson_; }
  const level::Level& level() const { return level_; }
  physics::Terrain terrain() const { return {&layout_}; }
  const physics::Body& body() const { return body_; }
  physics::Buttons held() const { return held_; }
  bool has_arrived() const;

 private:
  void begin();

  const MoveLesson* lesson_;
  level::Level level_;
  physics::Layout layout_;
  physics::Body body_;
  physics::Buttons held_;
  int resting_ticks_ = 0;  // Left, at either end.
};

}  // namespace hollowrun::app
