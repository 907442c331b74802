// Mashes keys, a pad and the mouse through every screen of the whole game. Fails if a body is ever
// inside rock; run under the sanitizers, it also finds crashes and leaks.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <map>

#include "hollowrun/app/game.hpp"
#include "hollowrun/app/launch.hpp"
#include "hollowrun/app/play_screen.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/bots/bot.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/input/devices.hpp"
#include "hollowrun/physics/contact.hpp"
#include "hollowrun/render/canvas.hpp"
#include "hollowrun/sim/queries.hpp"
#include "support/events.hpp"
#include "support/scratch_folder.hpp"
#include "support/source_tree.hpp"

namespace hollowrun {
namespace {

using input::Action;

constexpr int kTicksPerDrawing = 20;
/// Random buttons would never reach an exit, so a bot takes the controls for spells.
constexpr int kMashingSpellTicks = seconds(10);
constexpr int kBotSpellTicks = seconds(40);
/// Nor would they often leave the menus, so now and then a small level is opened for them.
constexpr int kLongestAwayFromPlayTicks = seconds(40);
constexpr int kSittingTicks = seconds(200);  // Then the window is closed, and opened again.
constexpr gen::Size kSmallLevel{6, 3};

class Masher {
 public:
  explicit Masher(std::uint64_t seed) : random_(seed) {}

  void tick() {
    if (game_ && ticks_ % kSittingTicks == 0) game_->quit();
    if (!game_ || !game_->running()) start();
    ++ticks_on_[std::string(game_->top().name())];
    auto* play = dynamic_cast<app::PlayScreen*>(&game_->top());
    if (play != nullptr) {
      check_bodies(*play);
      ticks_away_ = 0;
    } else if (++ticks_away_ > kLongestAwayFromPlayTicks) {
      return open_small_level();
    }
    const bool is_bots_spell =
        ++ticks_ % (kMashingSpellTicks + kBotSpellTicks) > kMashingSpellTicks;
    if (play != nullptr && is_bots_spell) {
      let_bot_play(*play);
    } else {
      bot_.reset();
      mash();
    }
    if (random_.below(kTicksPerDrawing) == 0) game_->draw();
  }

  const std::map<std::string, int>& ticks_on() const { return ticks_on_; }

 private:
  void start() {
    bot_.reset();
    ticks_away_ = 0;
    game_.reset();
    game_ = std::make_unique<app::Game>(
        canvas_, app::Folders{support::assets_dir(), support::font_file(), user_.path()},
        random_.next());
    game_->sound().start();
    game_->go_to_title();
  }

  void open_small_level() {
    ticks_away_ = 0;
    game_->go_to_title();
    const std::string& zone = random_.pick(game_->zones()).name;
    app::open_first_screen(*game_, gen::Recipe{game_->fresh_seed(), zone, kSmallLevel});
  }

  static void check_bodies(const app::PlayScreen& play) {
    const sim::State& state = play.state();
    const auto check = [&](const physics::Body& body, const physics::Tuning& tuning,
                           std::string_view who) {
      if (!overlaps_rock(body_box(body, tuning), sim::terrain_of(state, play.world()))) return;
      throw std::runtime_error(fmt::format("the {} is inside rock at tick {} of {} {}", who,
                                           state.tick, play.world().level().zone,
                                           play.world().level().seed));
    };
    check(state.players.front().body, play.world().player_tuning(), "player");
    for (int index = 0; index < play.world().enemy_count(); ++index) {
      const ai::Kind& kind = play.world().kind_of(index);
      check(state.enemies[index].body, kind.tuning, kind.name);
    }
  }

  void let_bot_play(const app::PlayScreen& play) {
    if (!bot_) bot_ = std::make_unique<bots::Bot>(play.world(), bots::Bot::Style::runner);
    // Leaves the mind overlay's single steps, should it be in them.
    if (!play.listening()) return game_->tick(input::Intent::tap(Action::mind));
    game_->tick(input::Intent::holding(bot_->play(play.state())));
  }

  /// A control that is bound to something, and now and then one that may not be.
  input::Control any_control() {
    const input::Device device = random_.pick(formats::kDevices);
    if (random_.percent(3)) return {device, random_.between(4, formats::kPadButtons - 1)};
    const bool is_playing = game_->top().input_mode() == input::Mode::play;
    constexpr std::array kMenuFavourites{Action::down,    Action::down,   Action::down,
                                         Action::up,      Action::left,   Action::right,
                                         Action::confirm, Action::confirm};
    Action action =
        is_playing ? static_cast<Action>(random_.below(8)) : random_.pick(kMenuFavourites);
    if (!is_playing && random_.percent(4)) action = Action::back;
    if (random_.percent(is_playing ? 6 : 15)) action = random_.pick(formats::kEveryAction);
    return random_.pick(game_->settings().bindings.of(action, device));
  }

  void send(input::Control control, bool down) {
    if (control.device == input::Device::keyboard) {
      return game_->handle(support::key_event(static_cast<SDL_Scancode>(control.code), down));
    }
    SDL_Event event{.type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP};
    event.cbutton.button = static_cast<Uint8>(control.code);
    event.cbutton.state = down ? SDL_PRESSED : SDL_RELEASED;
    game_->handle(event);
  }

  void meddle(input::Intent& intent) {
    constexpr std::array kTypings{"7", "12", " ", "é", "界", "{}", "%s", "\"", "-1"};
    switch (random_.below(400)) {
      case 0: game_->handle(support::window_event(SDL_WINDOWEVENT_FOCUS_LOST)); break;
      case 1: game_->handle(SDL_Event{.type = SDL_RENDER_DEVICE_RESET}); break;
      case 2: intent.copy = true; break;
      case 3: intent.paste = true; break;
      case 4: intent.erased = 2; break;
      case 5: intent.pointer.wheel = random_.between(-30, 30); break;
      default: break;
    }
    if (random_.percent(3)) intent.typed = random_.pick(kTypings);
    if (random_.percent(2)) {
      intent.pointer.x = static_cast<float>(random_.below(100)) / 100;
      intent.pointer.y = static_cast<float>(random_.below(100)) / 100;
      intent.pointer.moved = true;
      intent.pointer.clicked = intent.pointer.held = random_.percent(50);
    }
  }

  void mash() {
    if (random_.percent(20)) send(held_.emplace_back(any_control()), true);
    if (!held_.empty() && random_.percent(10 * static_cast<int>(held_.size()))) {
      send(held_.front(), false);
      held_.erase(held_.begin());
    }
    input::Intent intent = game_->devices().take(game_->top().input_mode());
    meddle(intent);
    game_->tick(intent);
  }

  Random random_;
  support::ScratchFolder user_;
  render::Canvas canvas_{480, 270};
  std::unique_ptr<app::Game> game_;
  std::unique_ptr<bots::Bot> bot_;
  std::vector<input::Control> held_;
  std::map<std::string, int> ticks_on_;
  int ticks_ = 0;
  int ticks_away_ = 0;
};

int mash_for(int game_seconds, std::uint64_t seed) {
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_Init(SDL_INIT_VIDEO);  // For the clipboard.
  int status = 0;
  try {
    Masher masher(seed);
    for (int tick = 0; tick < game_seconds * kTicksPerSecond; ++tick) masher.tick();
    for (const auto& [screen, ticks] : masher.ticks_on()) {
      fmt::print("{:>8.1f} s on {}\n", static_cast<double>(ticks) / kTicksPerSecond, screen);
    }
  } catch (const std::exception& error) {
    fmt::print(stderr, "failed: {}\n", error.what());
    status = 1;
  }
  SDL_Quit();
  return status;
}

}  // namespace
}  // namespace hollowrun

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  CLI::App options("Mashes buttons through every screen.");
  int game_seconds = 60;
  std::uint64_t seed = 1;
  options.add_option("--seconds", game_seconds, "Game time to play")->check(CLI::Range(1, 1000000));
  options.add_option("--seed", seed, "Decides the buttons and the levels");
  CLI11_PARSE(options, argc, argv);
  return hollowrun::mash_for(game_seconds, seed);
}
