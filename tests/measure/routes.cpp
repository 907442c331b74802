// Prints what standard levels ask of the solver, zone by zone. docs/testing.md defines the rows.

#include "trials/routes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <ctime>
#include <functional>
#include <numeric>

#include "gen/level_facts.hpp"
#include "hollowrun/proof/proof.hpp"
#include "trials/trials.hpp"
#include "trials/venue.hpp"

namespace hollowrun::trials {
namespace {

constexpr int kLeastIdeaUses = 3;
constexpr int kTripsPerLevel = 10;
constexpr std::size_t kMostNamed = 4;  // Of the levels that fall short in a row.

struct Request {
  std::string seed;
  int count = 100;
  std::string zone;
  std::vector<int> difficulties{gen::kStandardDifficulty};
  std::vector<std::string> moves{"slide", "kick", "glide"};
  bool windows = false;
  bool sloppy = false;
  bool hound = false;
};

double percent(double part, double whole) { return whole == 0 ? 0 : 100 * part / whole; }
int in_ms(int ticks) { return (1000 * ticks + kTicksPerSecond / 2) / kTicksPerSecond; }

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values.empty() ? 0 : values[values.size() / 2];
}

std::string some_of(const std::vector<std::string>& names) {
  if (names.empty()) return "";
  const std::span first = std::span(names).first(std::min(names.size(), kMostNamed));
  return fmt::format("; not {}{}", fmt::join(first, "; "), names.size() > kMostNamed ? "..." : "");
}

struct Windows {
  std::vector<double> ms;
  PressWindow worst;
  std::string worst_place;

  void add(const level::Level& level, PressWindow window) {
    ms.push_back(in_ms(window.ticks));
    if (window.ticks >= worst.ticks) return;
    worst = window;
    worst_place = describe(level, window.at);
  }
  std::string text() const {
    if (ms.empty()) return "none";
    return fmt::format("median {} ms, worst {} ({})", median(ms), in_ms(worst.ticks), worst_place);
  }
};

class Figures {
 public:
  Figures(const Request& request, gen::Recipe recipe)
      : request_(request), recipe_(std::move(recipe)) {
    for (int index = 0; index < request.count; ++index) {
      recipe_.seed = fmt::format("{}-{}", request.seed, index);
      add_level();
    }
  }

  void print() const {
    fmt::print("{}, difficulty {}: {} of {} solved{}\n", recipe_.zone, recipe_.difficulty,
               shapes_.size(), request_.count, some_of(unsolved_));
    row("making",
        fmt::format("median {:.1f} CPU ms; {:.0f}% repaired, {:.0f}% restarted", median(making_ms_),
                    percent(repaired_, request_.count), percent(restarted_, request_.count)));
    if (shapes_.empty()) return;
    print_shapes();
    if (request_.windows) {
      row("tightest window", windows_.text());
      row("in trials", trial_windows_.text() + some_of(undone_trials_));
    }
    if (request_.sloppy) {
      row("sloppy bot", fmt::format("{:.2f} hearts a level; {} finished{}",
                                    hearts_lost_ / static_cast<double>(shapes_.size()),
                                    shapes_.size() - unfinished_.size(), some_of(unfinished_)));
    }
    if (request_.hound) {
      row("hound arrives", fmt::format("{:.1f}% of {}{}", percent(reach_.arrived, reach_.trips),
                                       reach_.trips, some_of(reach_.failures)));
    }
  }

 private:
  static void row(std::string_view name, const std::string& text) {
    fmt::print("  {:<16}{}\n", name, text);
  }

  void add_level() {
    const std::clock_t began = std::clock();
    const gen::Generated made = generate(recipe_, zones(), support::bestiary());
    making_ms_.push_back(1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
    repaired_ += int{made.repairs > 0};
    restarted_ += int{made.restarts > 0};
    const level::Level& level = made.level;
    const sim::World world(level, made.player_graph);
    const std::optional<proof::Solution> solution = proof::solve(world);
    if (!solution) return unsolved_.push_back(level.seed);
    shapes_.push_back(shape_of_route(world, solution->buttons));
    if (shapes_.back().uses_of_idea(level.zone) < kLeastIdeaUses) idealess_.push_back(level.seed);
    retraced_percent_.push_back(100 * facts::retraced_share(level, solution->path));
    with_trials_ += int{!level.trials.empty()};
    if (request_.windows) add_windows(world);
    if (request_.sloppy) {
      const SloppyRun run = run_sloppily(world, Random(level.seed, "slop"));
      hearts_lost_ += run.hearts_lost;
      if (!run.finished) unfinished_.push_back(level.seed);
    }
    if (request_.hound) add_trips_along(reach_, level, solution->path, "hound", kTripsPerLevel);
  }

  void add_windows(const sim::World& world) {
    windows_.add(world.level(), tightest_window(world));
    for (const level::Trial& trial : world.level().trials) {
      if (const std::optional<PressWindow> window = tightest_window(world, trial)) {
        trial_windows_.add(world.level(), *window);
      } else {
        undone_trials_.push_back(describe(world.level(), feet_in(trial.start)));
      }
    }
  }

  template <typename Of>
  std::vector<double> each(Of of) const {
    std::vector<double> values(shapes_.size());
    std::ranges::transform(shapes_, values.begin(), [&](const RouteShape& shape) {
      return static_cast<double>(std::invoke(of, shape));
    });
    return values;
  }
  template <typename Of>
  double total(Of of) const {
    const std::vector<double> values = each(of);
    return std::accumulate(values.begin(), values.end(), 0.0);
  }

  std::string ways_up() const {
    std::vector<std::pair<double, std::string_view>> ways;
    double all = 0;
    for (std::size_t way = 0; way < kWayUpNames.size(); ++way) {
      const double height = total([&](const RouteShape& shape) { return shape.climbed.at(way); });
      if (height > 0) ways.emplace_back(height, kWayUpNames.at(way));
      all += height;
    }
    std::ranges::sort(ways, std::greater{});
    std::string text;
    for (const auto& [height, name] : ways)
      text += fmt::format("{}{} {:.0f}%", text.empty() ? "" : ", ", name, percent(height, all));
    return text;
  }

  void print_shapes() const {
    const auto levels = static_cast<double>(shapes_.size());
    row("route", fmt::format("median {:.0f} s, {:.0f}% walked twice; {:.0f}% of levels have trials",
                             median(each(&RouteShape::ticks)) / kTicksPerSecond,
                             median(retraced_percent_), percent(with_trials_, levels)));
    row("plank landings", fmt::format("{:.0f}%", percent(total(&RouteShape::plank_landings),
                                                         total(&RouteShape::landings))));
    row("over harm", fmt::format("{:.1f} a minute", total(&RouteShape::flights_over_harm) *
                                                        seconds(60) / total(&RouteShape::ticks)));
    row("ways up", ways_up());
    std::vector<std::string> moves;
    for (const auto& move : level::kMoveNames) {
      const double users = total([&](const RouteShape& shape) { return shape.used.*move.second; });
      if (recipe_.moves.*move.second)
        moves.push_back(fmt::format("{} {:.0f}%", move.first, percent(users, levels)));
    }
    row("levels that use", fmt::format("{}", fmt::join(moves, ", ")));
    const auto uses = [&](const RouteShape& shape) { return shape.uses_of_idea(recipe_.zone); };
    row("own idea",
        fmt::format("median {} uses; {} or more in {} levels{}", median(each(uses)), kLeastIdeaUses,
                    shapes_.size() - idealess_.size(), some_of(idealess_)));
  }

  const Request& request_;
  gen::Recipe recipe_;
  std::vector<RouteShape> shapes_;
  std::vector<double> making_ms_, retraced_percent_;
  std::vector<std::string> unsolved_, idealess_, unfinished_, undone_trials_;
  int repaired_ = 0;
  int restarted_ = 0;
  int with_trials_ = 0;
  int hearts_lost_ = 0;
  Windows windows_, trial_windows_;
  Reach reach_;
};

void print_figures(const Request& request) {
  gen::Recipe recipe;
  for (const auto& [name, move] : level::kMoveNames)
    recipe.moves.*move = std::ranges::count(request.moves, name) > 0;
  if (!request.zone.empty()) zone_named(zones(), request.zone);
  for (const gen::Zone& zone : zones()) {
    if (!request.zone.empty() && zone.name != request.zone) continue;
    recipe.zone = zone.name;
    for (const int difficulty : request.difficulties) {
      recipe.difficulty = difficulty;
      Figures(request, recipe).print();
      std::fflush(stdout);
    }
  }
}

}  // namespace
}  // namespace hollowrun::trials

int main(int argc, char** argv) try {
  using namespace hollowrun;
  trials::Request request;
  CLI::App app("Measures the solver's routes through standard levels, with enemies off.");
  app.add_option("seed", request.seed, "The levels are SEED-0, SEED-1 and so on")->required();
  app.add_option("count", request.count, "Levels of each zone (100)")->check(CLI::PositiveNumber);
  app.add_option("zone", request.zone, "Only this zone");
  app.add_option("--difficulty", request.difficulties, "One, or several with commas (3)")
      ->delimiter(',')
      ->check(CLI::Range(gen::kEasiest, gen::kHardest));
  app.add_option("--moves", request.moves, "Those granted, with commas (all)")
      ->delimiter(',')
      ->check(CLI::IsMember({"slide", "kick", "glide", "none"}));
  app.add_flag("--windows", request.windows, "Also the tightest window for a press");
  app.add_flag("--sloppy", request.sloppy, "Also the hearts that a bot loses, up to 50 ms off");
  app.add_flag("--hound", request.hound, "Also how often a hound gets about the route");
  app.add_flag_callback(
      "--all", [&] { request.windows = request.sloppy = request.hound = true; }, "All three");
  CLI11_PARSE(app, argc, argv);
  trials::print_figures(request);
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
