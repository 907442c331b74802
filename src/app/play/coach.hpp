#pragma once

#include <vector>

#include "hollowrun/app/play_screen.hpp"
#include "hollowrun/render/point.hpp"
#include "play/lessons.hpp"

namespace hollowrun::app {

class Game;

/// Shows one brief lesson at a time: the level's own while the player is in their areas, or, if
/// it has none, each that `coaching` covers, once, when it is first of use. Moves are left
/// to the Tutor.
class Coach {
 public:
  Coach(const sim::World& world, Coaching coaching) : world_(&world), coaching_(coaching) {}

  void tick(const sim::State& state, const sim::Events& events);
  /// Null if none is.
  const Lesson* shown() const { return shown_; }
  /// Gives the area that it took.
  render::Rect draw(Game& game, float between) const;

 private:
  const Lesson* placed_lesson(const sim::State& state) const;
  const Lesson* volunteered_lesson(const Moment& now);

  const sim::World* world_;
  Coaching coaching_;
  std::vector<const Lesson*> taught_;
  int ticks_since_taught_ = 0;
  const Lesson* shown_ = nullptr;
  int slide_ticks_ = 0;  // How far it has slid in.
  int slide_way_ = 0;
};

}  // namespace hollowrun::app
