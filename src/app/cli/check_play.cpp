#include <fmt/format.h>

#include <optional>
#include <vector>

#include "cli/console.hpp"
#include "cli/content.hpp"
#include "cli/outputs.hpp"
#include "cli/requests.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/script.hpp"
#include "hollowrun/sim/play.hpp"
#include "hollowrun/sim/queries.hpp"

// The checks that play a map with its enemies on.
namespace hollowrun::app::cli {
namespace {

sim::World world_in(const std::filesystem::path& map) {
  const Content content;
  return {content.load_map(map), content.bestiary};
}

void write_buttons(const std::filesystem::path& file,
                   const std::vector<physics::Buttons>& buttons) {
  if (!file.empty()) formats::write_file(file, formats::write_script(buttons));
}

}  // namespace

Status carry_out(const CheckBot& request) {
  keep_inputs(request.solution, {request.map});
  const sim::World world = world_in(request.map);
  sim::State state = begin(world);
  std::vector<physics::Buttons> buttons;
  {
    Progress progress("Playing", bots::kLongestRunTicks);
    bots::Bot bot(world, request.style);
    for (sim::Events events;
         state.outcome == sim::Outcome::playing && state.tick < bots::kLongestRunTicks;) {
      buttons.push_back(bot.play(state));
      step(state, world, buttons.back(), events);
      progress.advance();
    }
  }
  write_buttons(request.solution, buttons);
  print(fmt::format(R"({{"bot": "{}", "outcome": "{}", "ticks": {}, "damage": {}}})"
                    "\n",
                    bots::kStyleNames.at(static_cast<std::size_t>(request.style)),
                    name_of(state.outcome), state.tick, state.tally.damage));
  return Status::fine;
}

Status carry_out(const CheckMedal& request) {
  keep_inputs(request.solution, {request.map});
  const sim::World world = world_in(request.map);
  const bots::Targets targets = bots::targets_of(world);
  const std::string_view name = bots::kMedalNames.at(static_cast<std::size_t>(request.medal));
  const std::optional<std::vector<physics::Buttons>> buttons =
      prove_medal(world, request.medal, targets);
  if (buttons) {
    write_buttons(request.solution, *buttons);
  } else {
    say(fmt::format("no run was found that wins {}, so that medal is not on offer", name));
  }
  print(fmt::format(R"({{"medal": "{}", "offered": {}, "par_ticks": {}, "to_trap": {}}})"
                    "\n",
                    name, buttons.has_value(), targets.par_ticks, targets.trapped));
  return buttons ? Status::fine : Status::proof_failed;
}

}  // namespace hollowrun::app::cli
