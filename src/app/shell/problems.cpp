#include "shell/problems.hpp"

#include <fmt/format.h>

namespace hollowrun::app {
namespace {

using Access = proof::Problem::Access;
using Kind = proof::Problem::Kind;

const char* exit_wording(Access access) {
  switch (access) {
    case Access::none: return "the exit at {x},{y} cannot be reached unhurt";
    case Access::hard:
      return "the exit at {x},{y} can be reached only by a jump that needs exact timing";
    case Access::crumbles:
      return "the way to the exit at {x},{y} needs a crumbled ledge before it has come back";
    default: return "no easy way was found to reach the exit at {x},{y} unhurt";
  }
}

const char* gem_wording(Access access) {
  switch (access) {
    case Access::none: return "the gem at {x},{y} cannot be reached unhurt";
    case Access::past_exit: return "the exit ends the level before the gem at {x},{y} is reached";
    default: return "no way was found to reach the gem at {x},{y} unhurt";
  }
}

const char* boss_wording(ai::Weakness weakness) {
  switch (weakness) {
    case ai::Weakness::wall:
      return "the {enemy} at {x},{y} cannot be beaten: there is no wall to lure it into";
    case ai::Weakness::pit:
      return "the {enemy} at {x},{y} cannot be beaten: there is no pit to lure it into";
    case ai::Weakness::trap: break;
  }
  return "the {enemy} at {x},{y} cannot be beaten: there is no trap to lure it into";
}

const char* wording(const proof::Problem& problem) {
  switch (problem.kind) {
    case Kind::unsafe_start: return "the start at {x},{y} has no safe ground or no headroom";
    case Kind::unsafe_lantern:
      return "the lantern at {x},{y} has no safe ground or no headroom to wake in";
    case Kind::exit_unreachable: return exit_wording(problem.access);
    case Kind::key_unreachable:
      return problem.access == Access::none
                 ? "the {colour} key at {x},{y} cannot be reached"
                 : "no way was found to reach the {colour} key at {x},{y}";
    case Kind::key_not_needed:
      return "the {colour} key at {x},{y} is not needed: the exit can be reached without it";
    case Kind::door_leaks: return "the {colour} door at {x},{y} has a way round it";
    case Kind::gem_unreachable: return gem_wording(problem.access);
    case Kind::boss_unbeatable: return boss_wording(problem.weakness);
    case Kind::stranded: break;
  }
  return "a player standing at {x},{y} cannot finish";
}

}  // namespace

std::string sentence_for(const proof::Problem& problem, const level::Level& level) {
  const std::string enemy =
      problem.kind == Kind::boss_unbeatable ? level.enemies.at(problem.enemy).kind : "";
  const std::string_view colour = colour_name(level, problem.colour);
  return fmt::format(fmt::runtime(wording(problem)), fmt::arg("x", problem.at.x),
                     fmt::arg("y", problem.at.y), fmt::arg("colour", colour),
                     fmt::arg("enemy", enemy));
}

}  // namespace hollowrun::app
