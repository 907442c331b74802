#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <random>

#include "cli/common_options.hpp"
#include "cli/requests.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/core/names.hpp"
#include "hollowrun/core/parallel.hpp"
#include "hollowrun/formats/text.hpp"
#include "hollowrun/island/world.hpp"
#include "shell/words.hpp"

namespace hollowrun::app::cli {
namespace {

constexpr int kMostSeeds = 10'000'000;
constexpr int kMostJobs = 256;
constexpr TilePos kSmallestShotPixels{320, 180};
constexpr int kWidestShotPixels = 8192;

/// An option that takes one of the names of an enumeration.
template <typename Names, typename Enum>
CLI::Option* add_choice(CLI::App& command, const std::string& name, std::string_view help,
                        const Names& names, Enum& into) {
  const std::string list = fmt::format("{}", fmt::join(names, ", "));
  return add_value(command, name, "NAME", fmt::format("{} {}", help, list),
                   [&names, &into, list](OptionValue value) {
                     const auto choice = enum_named<Enum>(names, formats::folded(value.text));
                     if (!choice) value.refuse("one of " + list);
                     into = *choice;
                   });
}

/// Every command's request, filled in as the arguments are parsed.
class Commands {
 public:
  explicit Commands(CLI::App& program) {
    std::random_device entropy;
    Random random(hash_of(entropy(), std::time(nullptr)));
    play_.recipe.seed = level_.recipe.seed = speakable_seed(random);
    add_play(*program.add_subcommand("play", "Go straight into a level"));
    add_level(*program.add_subcommand("level", "Write a level as a Tiled map or a picture"));
    add_check(*program.add_subcommand("check", "Prove a map, or a range of seeds"));
    add_replay(*program.add_subcommand("replay", "Play an input script or a recorded run"));
    add_world(*program.add_subcommand("world", "Write an island, or any window of the world"));
  }

  const Request& chosen() const { return chosen_; }

 private:
  void add_play(CLI::App& command) {
    add_recipe(command, play_.recipe);
    exclude_recipe(command, add_path(command, "map", "FILE",
                                     "A Tiled map, or a .run to race; not a recipe", play_.map));
    command.callback([this] { chosen_ = play_; });
  }

  void add_level(CLI::App& command) {
    add_path(command, "-o,--output", "FILE", "A .tmj map or a .png picture", level_.output)
        ->required();
    add_choice(command, "--stage", "Stop after", gen::kStageNames, level_.stage);
    add_recipe(command, level_.recipe);
    command.callback([this] { chosen_ = level_; });
  }

  void add_check(CLI::App& command) {
    CLI::Option* map = add_path(command, "map", "LEVEL.tmj", "The map to prove", check_.map);
    add_path(command, "--solution", "OUT.txt", "Write the buttons that finish it", check_.solution)
        ->needs(map);
    CLI::Option* draw = add_path(command, "--draw", "OUT.png",
                                 "Draw the map with its problems ringed", check_.picture)
                            ->needs(map);
    CLI::Option* bot =
        add_choice(command, "--bot", "Play it with enemies on, as", bots::kStyleNames, style_)
            ->needs(map)
            ->excludes(draw);
    CLI::Option* medal =
        add_choice(command, "--medal", "Look for a run that wins", bots::kMedalNames, medal_)
            ->needs(map)
            ->excludes(draw, bot);
    CLI::Option* seeds =
        add_value(command, "--seeds", "A..B", "Generate, prove and play through each seed",
                  [this](OptionValue value) { read_seed_range(value); });
    seeds_.jobs = std::min(core_count(), kMostJobs);
    add_value(command, "--jobs", "N", "Seeds at a time; one for each core if left out",
              [this](OptionValue value) { seeds_.jobs = value.number(1, kMostJobs); })
        ->needs(seeds);
    add_recipe(command, seeds_.recipe);
    command.remove_option(command.get_option("--seed"));
    exclude_recipe(command, map->excludes(seeds));
    command.callback([this, map, seeds, bot, medal] {
      if (map->empty() && seeds->empty()) throw InputError("check needs a map, or --seeds A..B");
      chosen_ = map->empty() ? Request(seeds_) : Request(check_);
      if (!bot->empty()) chosen_ = CheckBot{check_.map, check_.solution, style_};
      if (!medal->empty()) chosen_ = CheckMedal{check_.map, check_.solution, medal_};
    });
  }

  void read_seed_range(OptionValue value) {
    std::tie(seeds_.first, seeds_.last) = value.pair("..", "two whole numbers, as in 1..1000");
    const std::int64_t count = std::int64_t{seeds_.last} - seeds_.first + 1;
    if (count < 1) value.refuse("the lower seed first");
    if (count > kMostSeeds) value.refuse(fmt::format("at most {} seeds", kMostSeeds));
  }

  void add_replay(CLI::App& command) {
    add_path(command, "map", "FILE", "A Tiled map, or a .run", replay_.map)->required();
    add_path(command, "script", "INPUTS.txt", "The buttons, for a map", replay_.script);
    add_path(command, "--record", "OUT.run", "Also write a recorded run", replay_.record);
    command.add_flag("--headless", replay_.headless, "Open no window");
    command.add_flag("--trace", replay_.trace, "Print where everyone is after each tick");
    command.add_flag("--no-enemies", replay_.no_enemies, "Leave the enemies out");
    CLI::Option* shot =
        add_path(command, "--shot", "FILE.png", "Save the last frame", replay_.shot);
    add_value(command, "--shot-size", "WxH", "In pixels; 1280x720 if left out",
              [this](OptionValue value) {
                constexpr std::string_view kForm = "a size from 320x180 to 8192x8192";
                TilePos& size = replay_.shot_pixels;
                std::tie(size.x, size.y) = value.pair("x", kForm);
                if (size.x < kSmallestShotPixels.x || size.y < kSmallestShotPixels.y ||
                    std::max(size.x, size.y) > kWidestShotPixels) {
                  value.refuse(kForm);
                }
              })
        ->needs(shot);
    command.callback([this] { chosen_ = replay_; });
  }

  void add_world(CLI::App& command) {
    TileRect& window = world_.window = island::kFirstIsland;
    add_value(command, "--seed", "TEXT", "Any text", [this](OptionValue value) {
      world_.seed = value.seed();
    })->required();
    add_value(command, "--at", "X,Y", "The top left tile; 0,0 if left out", [&](OptionValue value) {
      std::tie(window.x, window.y) = value.pair(",", "a column and a row, as in 400,-200");
    });
    add_value(command, "--size", "WxH", "In tiles, up to 2000x2000; 200x200 if left out",
              [&](OptionValue value) {
                std::tie(window.width, window.height) =
                    value.pair("x", "a width and a height, as in 200x200");
              });
    add_path(command, "-o,--output", "FILE", "A .tmj map or a .png picture", world_.output)
        ->required();
    command.callback([this] { chosen_ = world_; });
  }

  Request chosen_ = OpenTitle{};
  PlayLevel play_;
  WriteLevel level_;
  CheckMap check_;
  bots::Bot::Style style_{};
  bots::Medal medal_{};
  CheckSeeds seeds_;
  Replay replay_;
  WriteWorld world_;
};

/// Leaves out the long lists of which options exclude which.
class PlainHelp : public CLI::Formatter {
  std::string make_option_opts(const CLI::Option* option) const override {
    const std::string form = option->get_type_size() == 0 ? "" : " " + option->get_type_name();
    return option->get_required() && option->nonpositional() ? form + " (needed)" : form;
  }
};

}  // namespace

Request read_arguments(int count, const char* const* arguments) {
  CLI::App program(
      "A platformer of random, proven levels and honest hunters.\n"
      "With no command, it opens the title screen.",
      "hollowrun");
  program.formatter(std::make_shared<PlainHelp>());
  program.set_version_flag("--version", "hollowrun " HOLLOWRUN_VERSION, "Print the version");
  program.require_subcommand(0, 1);
  program.allow_windows_style_options(false);  // They would take a path that begins with a slash.
  program.footer(
      "Results are JSON on standard output. The exit status is 0 if all is well, 1 if a level\n"
      "fails its proof, and 2 for bad input or an output that cannot be written.");
  Commands commands(program);
  try {
    parse_verbatim(program, std::span(arguments, count).subspan(std::min(count, 1)));
  } catch (const CLI::CallForVersion& version) {
    return Answer{std::string(version.what()) + '\n'};
  } catch (const CLI::CallForHelp&) {
    return Answer{program.help()};
  } catch (const CLI::ParseError& error) {
    const std::vector<CLI::App*> given = program.get_subcommands();
    throw InputError(fmt::format("{}; see hollowrun {}--help", error.what(),
                                 given.empty() ? "" : given.front()->get_name() + " "));
  }
  return commands.chosen();
}

}  // namespace hollowrun::app::cli
