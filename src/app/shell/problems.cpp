#include "shell/problems.hpp"

#include <fmt/format.h>

#include <array>

#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {
namespace {

using Access = proof::Problem::Access;
using Kind = proof::Problem::Kind;

// In the order of level::kColourNames. An adjective may have to agree with its noun.
constexpr std::array<Message, level::kKeyColours> kKeyColourWords{
    marked_in("key's colour", "red"),    marked_in("key's colour", "blue"),
    marked_in("key's colour", "yellow"), marked_in("key's colour", "green"),
    marked_in("key's colour", "purple"), marked_in("key's colour", "orange"),
    marked_in("key's colour", "white"),  marked_in("key's colour", "pink")};
constexpr std::array<Message, level::kKeyColours> kDoorColourWords{
    marked_in("door's colour", "red"),    marked_in("door's colour", "blue"),
    marked_in("door's colour", "yellow"), marked_in("door's colour", "green"),
    marked_in("door's colour", "purple"), marked_in("door's colour", "orange"),
    marked_in("door's colour", "white"),  marked_in("door's colour", "pink")};

std::string colour_word(const proof::Problem& problem, const level::Level& level) {
  const std::string& makers_own = level.colour_aliases.at(problem.colour);
  if (!makers_own.empty()) return makers_own;
  return tr(
      (problem.kind == Kind::door_leaks ? kDoorColourWords : kKeyColourWords).at(problem.colour));
}

Message exit_wording(Access access) {
  switch (access) {
    case Access::none: return marked("the exit at {x},{y} cannot be reached unhurt");
    case Access::hard:
      return marked("the exit at {x},{y} can be reached only by a jump that needs exact timing");
    case Access::crumbles:
      return marked(
          "the way to the exit at {x},{y} needs a crumbled ledge before it has come back");
    default: return marked("no easy way was found to reach the exit at {x},{y} unhurt");
  }
}

Message gem_wording(Access access) {
  switch (access) {
    case Access::none: return marked("the gem at {x},{y} cannot be reached unhurt");
    case Access::past_exit:
      return marked("the exit ends the level before the gem at {x},{y} is reached");
    default: return marked("no way was found to reach the gem at {x},{y} unhurt");
  }
}

Message boss_wording(ai::Weakness weakness) {
  switch (weakness) {
    case ai::Weakness::wall:
      return marked("the {enemy} at {x},{y} cannot be beaten: there is no wall to lure it into");
    case ai::Weakness::pit:
      return marked("the {enemy} at {x},{y} cannot be beaten: there is no pit to lure it into");
    case ai::Weakness::trap: break;
  }
  return marked("the {enemy} at {x},{y} cannot be beaten: there is no trap to lure it into");
}

Message wording(const proof::Problem& problem) {
  switch (problem.kind) {
    case Kind::unsafe_start:
      return marked("the start at {x},{y} has no safe ground or no headroom");
    case Kind::unsafe_lantern:
      return marked("the lantern at {x},{y} has no safe ground or no headroom to wake in");
    case Kind::exit_unreachable: return exit_wording(problem.access);
    case Kind::key_unreachable:
      return problem.access == Access::none
                 ? marked("the {colour} key at {x},{y} cannot be reached")
                 : marked("no way was found to reach the {colour} key at {x},{y}");
    case Kind::key_not_needed:
      return marked(
          "the {colour} key at {x},{y} is not needed: the exit can be reached without it");
    case Kind::door_leaks: return marked("the {colour} door at {x},{y} has a way round it");
    case Kind::gem_unreachable: return gem_wording(problem.access);
    case Kind::boss_unbeatable: return boss_wording(problem.weakness);
    case Kind::secret_unreachable:
      return marked("no way was found to reach the secret at {x},{y} unhurt, before the exit");
    case Kind::secret_needed:
      return marked("the way to the exit at {x},{y} leads through a secret");
    case Kind::stranded: break;
  }
  return marked("a player standing at {x},{y} cannot finish");
}

bool is_of_objective(const proof::Problem& problem, const level::Level& level) {
  return problem.kind == Kind::key_unreachable && level.is_objective(problem.colour);
}

Message objective_wording(Access access) {
  return access == Access::none ? marked("the objective at {x},{y} cannot be reached")
                                : marked("no way was found to reach the objective at {x},{y}");
}

}  // namespace

std::string sentence_for(const proof::Problem& problem, const level::Level& level) {
  const std::string enemy =
      problem.kind == Kind::boss_unbeatable ? level.enemies.at(problem.enemy).kind : "";
  const std::string colour = colour_word(problem, level);
  const Message sentence =
      is_of_objective(problem, level) ? objective_wording(problem.access) : wording(problem);
  return tr(sentence, fmt::arg("x", problem.at.x), fmt::arg("y", problem.at.y),
            fmt::arg("colour", colour), fmt::arg("enemy", enemy));
}

}  // namespace hollowrun::app
