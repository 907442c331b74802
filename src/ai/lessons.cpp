#include <algorithm>

#include "mind.hpp"

// What a hunter learns from what befalls it, and from what it sees.
namespace hollowrun::ai {
namespace {

using Topic = Lesson::Topic;

constexpr int kTimesToLearn = 2;

void learn(Brain& brain, Lesson lesson, int tick) {
  std::erase_if(brain.lessons, [&](const Lesson& known) {
    return known.topic == lesson.topic && known.trick == lesson.trick;
  });
  if (brain.lessons.size() == kMostLessons) brain.lessons.erase(brain.lessons.begin());
  lesson.until_tick = tick + Lesson::kLastsTicks;
  brain.lessons.push_back(lesson);
}

void count_toward(Topic topic, int& times, Brain& brain, int tick) {
  if (++times < kTimesToLearn) return;
  times = 0;
  learn(brain, {topic}, tick);
}

}  // namespace

bool has_learned(const Brain& brain, Topic topic) {
  return std::ranges::count(brain.lessons, topic, &Lesson::topic) > 0;
}

void feel_stomp(Brain& brain, int tick) {
  count_toward(Topic::stomps, brain.stomps_felt, brain, tick);
}

void take_lessons(Brain& brain, const Percepts& percepts) {
  std::erase_if(brain.lessons,
                [&](const Lesson& lesson) { return lesson.until_tick <= percepts.tick; });
  if (percepts.trick) learn(brain, {Topic::trick, *percepts.trick}, percepts.tick);
  if (percepts.sighting && percepts.sighting->in_bush && is_rummaging(brain))
    count_toward(Topic::bushes, brain.bush_finds, brain, percepts.tick);
}

std::optional<physics::Buttons> check_bush(const Mind& mind) {
  Brain& brain = mind.brain;
  if (brain.mode == Mode::chase || !has_learned(brain, Topic::bushes)) {
    brain.rummage_ticks = 0;
    return std::nullopt;
  }
  const TilePos at = tile_of_feet(mind.body.feet);
  if (mind.habitat.layout.square(at).tile != level::Tile::bush) {
    brain.checked_bush_x = -1;
  } else if (brain.rummage_ticks == 0 && at.x != brain.checked_bush_x &&
             !brain.follower.leaping()) {
    brain.checked_bush_x = at.x;
    brain.rummage_ticks = kRummageTicks;
  }
  if (brain.rummage_ticks == 0) return std::nullopt;
  --brain.rummage_ticks;
  brain.has_plan = false;
  return mind.face(mind.body.facing);
}

}  // namespace hollowrun::ai
