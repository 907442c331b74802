#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hollowrun/app/menu.hpp"
#include "hollowrun/bots/medals.hpp"
#include "hollowrun/replay/recording.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {

class MedalSearch;

/// What is taught when it is first of use, besides the level's own prompts.
enum class Coaching : std::uint8_t { none, novelties, everything };

/// A medal that has been won.
struct Award {
  bots::Medal medal = bots::Medal::unseen;
  bool assisted = false;

  friend bool operator==(Award, Award) = default;
};

/// A recorded run to race.
struct Rival {
  std::shared_ptr<const replay::Recording> recording;
  std::string name;  // Of the file that it came from; empty for the player's own best.
};

struct PlaySetup {
  std::shared_ptr<const sim::World> world;
  std::string title;          // Shown on arrival, in the pause menu and with the results.
  std::string caption;        // Under the title on arrival.
  std::string_view islander;  // As in render::PlayOptions.
  sim::Gear gear;
  std::optional<int> hearts;  // To start with; otherwise full.
  /// Takes the place of `gear` and `hearts`.
  std::optional<sim::Progress> resume;
  std::string share_code;  // Empty if the level has none.
  /// A cave's seed alone would not give its level again, so it is not shown.
  bool shows_seed = true;
  /// Played in place of the player's buttons.
  std::optional<std::vector<physics::Buttons>> script;
  Coaching coaching = Coaching::none;
  std::function<void()> restart;  // Empty if the level cannot be started afresh.
  std::optional<Rival> rival;
  /// Starts the level afresh against a rival. If there is a way to, the run is recorded.
  std::function<void(const Rival&)> race;

  /// Of `world`, for attempts at one level to share. If there is none, the play screen starts one.
  std::shared_ptr<const MedalSearch> medal_search;
  std::vector<Award> medals_held;  // From earlier attempts.
  bool awards_medals = true;       // Not where `resume` is of a level that was already cleared.

  /// Called at lanterns, keys, doors, deaths and pauses, every 20 seconds, and before leaving or
  /// quitting; never after a win.
  std::function<void(const sim::Progress&)> on_progress;
  /// Called on the tick of the win. It may return more lines for the results.
  std::function<Facts(const sim::Progress&)> on_win;
  /// Called just after that, if medals are awarded.
  std::function<void(const std::vector<Award>&)> on_medals;
  /// The ways on from the results and from the pause menu. The play screen and its menus have
  /// closed by the time that `choose` runs, and `choose` may be empty.
  std::vector<MenuItem> after_win{{.label = tr("Continue")}};
  std::vector<MenuItem> ways_out{{.label = tr("Leave the level")}};
};

/// Shows a run.
class RunScreen : public Screen {
 public:
  virtual const sim::World& world() const = 0;
  virtual const sim::State& state() const = 0;
};

/// A level being played. It opens the screens "pause", "map", "results", "medals", "review" and
/// "watch" over itself.
class PlayScreen : public RunScreen {
 public:
  /// Whether the next tick's buttons reach the simulation: not in a hit-stop, a death or a win.
  virtual bool listening() const = 0;
};

/// Pushes the screen "play". Throws InputError if `resume` does not fit the level.
void open_play(Game& game, PlaySetup setup);

}  // namespace hollowrun::app
