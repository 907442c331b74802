#include "hollowrun/app/launch.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <memory>
#include <random>
#include <thread>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "hollowrun/app/frame_clock.hpp"
#include "hollowrun/app/game.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/core/hash.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/render/canvas.hpp"
#include "hollowrun/render/svg.hpp"
#include "hollowrun/text/translate.hpp"
#include "window/window.hpp"

namespace hollowrun::app {
namespace {

constexpr std::chrono::milliseconds kNapWhileMinimised{100};

FrameClock::Time time_now() { return std::chrono::steady_clock::now().time_since_epoch(); }

/// With HOLLOWRUN_LOG set, tells standard error what the window shows whenever that changes.
class SightLog {
 public:
  void note(std::string sight) {
    if (!is_wanted_ || sight == last_) return;
    last_ = std::move(sight);
    fmt::print(stderr, "showing {}\n", last_);
  }

 private:
  bool is_wanted_ = SDL_getenv("HOLLOWRUN_LOG") != nullptr;
  std::string last_;
};

/// Such as "pt_BR".
std::string system_language() {
  const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> first(SDL_GetPreferredLocales(), SDL_free);
  if (!first || first->language == nullptr) return "en";
  if (first->country == nullptr) return first->language;
  return fmt::format("{}_{}", first->language, first->country);
}

void follow_input_mode(input::Mode mode) {
  const bool wants_text = mode == input::Mode::text;
  if (wants_text != (SDL_IsTextInputActive() == SDL_TRUE)) {
    wants_text ? SDL_StartTextInput() : SDL_StopTextInput();
  }
  SDL_ShowCursor(mode == input::Mode::play ? SDL_DISABLE : SDL_ENABLE);
}

/// Finding pads and loudspeakers takes a while, and the game goes on without either.
void start_what_can_wait(Game& game) {
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
  game.sound().start();
}

void hand_over_events(const Window& window, Game& game) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    game.handle(event);
    const bool is_close = event.type == SDL_QUIT || (event.type == SDL_WINDOWEVENT &&
                                                     event.window.event == SDL_WINDOWEVENT_CLOSE);
    // A game that is still running has a question, which a minimised window would hide.
    if (is_close && game.running()) window.raise();
  }
}

void run_frames(Window& window, Game& game) {
  FrameClock clock(time_now());
  SightLog log;
  for (bool is_first = true;; is_first = false) {
    hand_over_events(window, game);
    clock.set_display(window.refresh_hertz(), window.has_vsync());
    const FrameClock::Time elapsed = clock.begin_frame(time_now());
    const bool is_minimised = window.is_out_of_sight();
    // A minimised game still ticks now and then, to hear that it should pause.
    game.advance(is_minimised ? elapsed / 6 : elapsed);
    if (!game.running()) return;

    game.sound().set_suspended(is_minimised);
    if (is_minimised) {
      log.note("nothing");
      std::this_thread::sleep_for(kNapWhileMinimised);
      continue;
    }
    window.set_fullscreen(game.settings().fullscreen);
    follow_input_mode(game.top().input_mode());
    game.draw();
    window.present();
    log.note(fmt::format("{} {}x{} {}", game.top().name(), game.canvas().width(),
                         game.canvas().height(), window.renderer_name()));
    if (is_first) start_what_can_wait(game);
    std::this_thread::sleep_for(clock.end_frame(time_now()));
  }
}

}  // namespace

void run_in_window(const Folders& folders, Opening opening) {
#ifdef __GLIBC__
  // What the short-lived painting and loading threads free is then of use to the main one.
  mallopt(M_ARENA_MAX, 1);
#endif
  text::use_language(folders.assets / "locale", system_language());
  Window window;
  const render::Svg icon(formats::text_of(folders.assets / "icon.svg"));
  window.set_icon(icon.rasterise(render::kSvgUnitsPerTile).image);
  render::Canvas canvas(window.renderer());
  Game game(canvas, folders, hash_of(std::random_device{}(), time_now().count()));
  open_first_screen(game, std::move(opening));
  try {
    run_frames(window, game);
  } catch (...) {
    game.quit();
    throw;
  }
  window.hide();
}

}  // namespace hollowrun::app
