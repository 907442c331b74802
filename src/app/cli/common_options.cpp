#include "cli/common_options.hpp"

#include <cctype>
#include <memory>

#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/mood_list.hpp"
#include "hollowrun/formats/move_list.hpp"
#include "hollowrun/formats/share_code.hpp"
#include "hollowrun/formats/text.hpp"

namespace hollowrun::app::cli {
namespace {

constexpr int kLargestCount = 1'000'000;
constexpr const char* kRecipeGroup = "Recipe (a count that is given is met exactly)";
constexpr char kGuard = '\0';  // No argument can hold it.

}  // namespace

void parse_verbatim(CLI::App& program, std::span<const char* const> arguments) {
  std::vector<std::string> last_first(arguments.rbegin(), arguments.rend());
  for (std::string& argument : last_first) {
    const unsigned char last = argument.empty() ? 0 : argument.back();
    if (std::ispunct(last) != 0 && last != '-') argument += kGuard;
  }
  program.parse(std::move(last_first));
}

CLI::Option* add_value(CLI::App& command, const std::string& name, const char* form,
                       const std::string& help, std::function<void(OptionValue)> read) {
  const auto read_each = [name, read = std::move(read)](const CLI::results_t& texts) {
    for (const std::string_view text : texts) read({name, text.substr(0, text.find(kGuard))});
    return true;
  };
  return command.add_option(name, read_each, help)->type_name(form);
}

CLI::Option* add_path(CLI::App& command, const std::string& name, const char* form,
                      const char* help, std::filesystem::path& into) {
  return add_value(command, name, form, help, [&into](OptionValue value) {
    if (value.text.empty()) value.refuse("a file's name");
    into = formats::path_of(value.text);
  });
}

void add_recipe(CLI::App& command, gen::Recipe& recipe) {
  const auto add = [&](const char* name, const char* form, const char* help, auto read) {
    return add_value(command, name, form, help, read)->group(kRecipeGroup);
  };
  const auto add_count = [&](const char* name, const char* help, std::optional<int>& count) {
    add(name, "N", help, [&](OptionValue value) { count = value.number(0, kLargestCount); });
  };
  // Options are read in this order, so the others adjust a share code's recipe.
  add("--code", "CODE", "A share code from the game",
      [&](OptionValue value) { recipe = formats::parse_share_code(value.text); });
  add("--seed", "TEXT", "Any text; a fresh one if left out",
      [&](OptionValue value) { recipe.seed = value.seed(); });
  add("--zone", "NAME", "A folder in assets/zones, such as snow; meadow if left out",
      [&](OptionValue value) { recipe.zone = formats::folded(value.text); });
  add("--size", "WxH", "In cells, from 3x2 to 128x128; 16x10 if left out", [&](OptionValue value) {
    const std::pair size = value.pair("x", "a width and a height, as in 16x10");
    recipe.size = {size.first, size.second};
  });
  add("--difficulty", "N", "From 1 to 10 (3); sets the counts that are left out",
      [&](OptionValue value) { recipe.difficulty = value.number(gen::kEasiest, gen::kHardest); });
  add("--moves", "LIST", "slide, kick and glide, with commas, or none; all if left out",
      [&](OptionValue value) {
        const std::optional<level::Moves> moves = formats::parse_move_list(value.text);
        if (!moves) value.refuse(formats::kMoveListForm);
        recipe.moves = *moves;
      });
  add("--goal", "NAME", "A goal such as heist; by the seed if left out", [&](OptionValue value) {
    recipe.goal = level::goal_named(formats::folded(value.text));
    if (!recipe.goal)
      value.refuse("one of " + formats::listed_names<level::Goal>(0, level::kGoalKinds));
  });
  add("--mood", "NAME", "A mood such as fog, once for each, or none; by the seed if left out",
      [&recipe, given = std::make_shared<level::Moods>()](OptionValue value) {
        const std::optional<level::Moods> moods = formats::parse_mood_list(value.text);
        if (!moods) value.refuse(formats::mood_list_form());
        // They add up among themselves, and take the place of a share code's.
        given->bits |= moods->bits;
        recipe.moods = *given;
      })
      ->take_all();
  add_count("--doors", "Doors, each with its key; at most 6", recipe.doors);
  add_count("--gems", "Gems", recipe.gems);
  add_count("--pits", "Pits", recipe.pits);
  add_count("--contraptions", "Only the first N kinds that a campaign teaches, from 1 to 10",
            recipe.contraptions);
  add("--trap", "KIND=N", "A kind of trap, such as dart; once for each kind",
      [&](OptionValue value) {
        const auto given = value.kind_and_count();
        const std::optional<level::TrapKind> kind = level::trap_named(given.first);
        if (!kind) value.refuse(formats::listed_names<level::TrapKind>(0, level::kTrapKinds));
        recipe.traps[*kind] = given.second;
      })
      ->take_all();
  add("--enemy", "KIND=N", "A kind in enemies.toml, such as hound; once for each kind",
      [&](OptionValue value) {
        const auto given = value.kind_and_count();
        recipe.enemies[given.first] = given.second;
      })
      ->take_all();
  command.add_flag("--tutorial", recipe.tutorial, "The campaign's first level")
      ->group(kRecipeGroup);
  command.add_flag("--warden", recipe.warden, "The exit lies in the Warden's arena")
      ->group(kRecipeGroup);
}

void exclude_recipe(CLI::App& command, CLI::Option* option) {
  for (CLI::Option* other : command.get_options()) {
    if (other->get_group() == kRecipeGroup) option->excludes(other);
  }
}

}  // namespace hollowrun::app::cli
