// How long a player waits between a press and the first frame that answers it, at 1280x800.

#include <benchmark/benchmark.h>

#include <chrono>
#include <map>
#include <random>

#include "app/traveller.hpp"
#include "hollowrun/campaign/caves.hpp"

namespace hollowrun {
namespace {

using input::Action;

constexpr int kQuickLevels = 20;

/// The whole game on new seeds, with the times of what is done in it.
class Session {
 public:
  /// `press` brings up a screen, which is then drawn.
  template <typename Press>
  void time(const std::string& wait, Press press) {
    const auto start = std::chrono::steady_clock::now();
    press();
    driver.game().draw();
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
    milliseconds_[wait].push_back(took.count());
  }

  void open_and_close(const std::string& wait, Action action) {
    time(wait, [&] { driver.tap(action); });
    driver.tap(Action::back);
  }

  void report(benchmark::State& state) {
    for (auto& [wait, times] : milliseconds_) {
      std::ranges::sort(times);
      state.counters[wait + "_median_ms"] = times[times.size() / 2];
      state.counters[wait + "_worst_ms"] = times.back();
    }
  }

  app::Driver driver{std::random_device{}(), 1280, 800};

 private:
  std::map<std::string, std::vector<double>> milliseconds_;
};

/// Enter is pressed at once, so the title has had no time to make the level ahead.
void quick_play(benchmark::State& state) {
  Session session;
  app::Driver& driver = session.driver;
  while (state.KeepRunning()) {
    driver.game().go_to_title();
    session.time("level", [&] {
      driver.tap(Action::confirm);
      driver.wait_for("play");
    });
    session.open_and_close("map", Action::map);
    session.open_and_close("pause", Action::pause);
  }
  session.report(state);
}
BENCHMARK(quick_play)->Iterations(kQuickLevels)->Unit(benchmark::kMillisecond);

/// A bot plays every cave but the Warden's, after which the ending would show. At each mouth it
/// looks at the chart, and meanwhile the level is made.
void whole_island(benchmark::State& state) {
  Session session;
  app::Driver& driver = session.driver;
  app::Traveller bot(driver);
  while (state.KeepRunning()) {
    session.time("new_island", [&] { bot.start(); });
    for (int left = caves_needed(bot.campaign()); left > 1; --left) {
      bot.go_to_next_cave();
      driver.run();
      driver.game().draw();
      session.open_and_close("chart", Action::map);
      session.time("cave", [&] { bot.go_in(); });
      bot.win_cave();
      session.time("back_to_island", [&] { driver.choose("Back to the island"); });
      bot.watch_story();
    }
  }
  session.report(state);
}
BENCHMARK(whole_island)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hollowrun
