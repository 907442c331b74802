// How long a player waits between a press and the first frame that answers it, at 1280x800.

#include <benchmark/benchmark.h>

#include "hollowrun/app/game.hpp"
#include "hollowrun/app/play_screen.hpp"
#include "hollowrun/render/canvas.hpp"
#include "support/scratch_folder.hpp"
#include "support/source_tree.hpp"

namespace hollowrun {
namespace {

using input::Action;
using input::Intent;

struct Session {
  /// Without the head start that the title gives a level while the player looks at it.
  void start_level() {
    game.go_to_title();
    game.tick(Intent::tap(Action::confirm));
    while (game.top().name() != "play") game.tick({});
    game.draw();
  }

  support::ScratchFolder user;
  render::Canvas canvas{1280, 800};
  app::Game game{canvas, {support::assets_dir(), support::font_file(), user.path()}, 7};
};

void enter_to_playable(benchmark::State& state) {
  Session session;
  while (state.KeepRunning()) session.start_level();
}

/// The usual case: the title and the results order their level ahead.
void enter_to_playable_when_ordered_ahead(benchmark::State& state) {
  Session session;
  while (state.KeepRunning()) {
    state.PauseTiming();
    session.start_level();
    const auto world =
        std::make_shared<sim::World>(dynamic_cast<app::PlayScreen&>(session.game.top()).world());
    state.ResumeTiming();
    app::open_play(session.game, {.world = world, .title = "Meadow"});
    session.game.draw();
  }
}

void open_over_play(benchmark::State& state, Action action) {
  Session session;
  while (state.KeepRunning()) {
    state.PauseTiming();
    session.start_level();
    state.ResumeTiming();
    session.game.tick(Intent::tap(action));
    session.game.draw();
  }
}

void as_a_wait(benchmark::internal::Benchmark* run) {
  run->Iterations(20)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
}

BENCHMARK(enter_to_playable)->Apply(as_a_wait);
BENCHMARK(enter_to_playable_when_ordered_ahead)->Apply(as_a_wait);
BENCHMARK_CAPTURE(open_over_play, map, Action::map)->Apply(as_a_wait);
BENCHMARK_CAPTURE(open_over_play, pause, Action::pause)->Apply(as_a_wait);

}  // namespace
}  // namespace hollowrun
