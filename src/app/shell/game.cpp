#include "hollowrun/app/game.hpp"

#include <SDL_events.h>
#include <fmt/format.h>

#include <utility>

#include "hollowrun/app/launch.hpp"
#include "hollowrun/app/menu.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/formats/assets.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/input/devices.hpp"
#include "hollowrun/render/art.hpp"
#include "hollowrun/render/inventory.hpp"
#include "hollowrun/render/widgets.hpp"
#include "hollowrun/text/translate.hpp"
#include "shell/notices.hpp"
#include "shell/screen_stack.hpp"
#include "shell/settings_store.hpp"
#include "shell/tips_file.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

/// Time owed is kept in nanoseconds, times ticks a second, times the speed in percent, so that no
/// rounding builds up at any refresh rate.
constexpr std::int64_t kOwedPerTick = std::int64_t{std::nano::den} * 100;
constexpr int kSceneFadeTicks = 14;
constexpr std::size_t kMostComplaintsShown = 5;
constexpr std::string_view kUnsavedScreen = "unsaved";

}  // namespace

struct Game::Parts {
  Parts(render::Canvas& target, Folders where, std::uint64_t entropy)
      : canvas(target), folders(std::move(where)), random(entropy) {}

  void apply_settings() {
    const formats::Settings& settings = store.settings();
    sound.set_volumes({settings.volume, settings.music, settings.effects});
    widgets.set_text_percent(settings.text_size);
  }

  render::Canvas& canvas;
  Folders folders;
  Random random;
  gen::Zones zones = formats::load_zones(folders.assets);
  ai::Bestiary bestiary = formats::load_bestiary(folders.assets);
  SettingsStore store{folders.user};
  render::Text text{canvas, folders.font};
  render::Widgets widgets{canvas, text, folders.assets};
  render::Art art{canvas, folders.assets};
  audio::Sound sound{folders.assets};
  input::Devices devices{store.settings()};
  TipsFile tips_file{folders.user};
  Practice practice{.tips_read = tips_file.topics()};
  Notices notices;
  std::vector<std::shared_future<void>> background;
  ScreenStack screens;
  std::int64_t owed = 0;
  int scene_ticks = kSceneFadeTicks;
};

Game::Game(render::Canvas& canvas, Folders folders, std::uint64_t entropy)
    : parts_(std::make_unique<Parts>(canvas, std::move(folders), entropy)) {
  load_all_art(art(), parts_->folders.assets, bestiary(), zones());
  refresh_settings();
  parts_->apply_settings();
}

Game::~Game() {
  pop_all();
  parts_->screens.sweep();
  for (const std::shared_future<void>& work : parts_->background) work.wait();
  parts_->store.finish_saving();
  report_unsaved_settings();
}

void Game::handle(const SDL_Event& event) {
  if (!running()) return;
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE) leave();
  // Whoever sends a signal twice may not be there to answer a question.
  if (event.type == SDL_QUIT) top().name() == kUnsavedScreen ? quit() : leave();
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
    const std::unique_ptr<char, decltype(&SDL_free)> dropped(event.drop.file, SDL_free);
    if (event.type == SDL_DROPFILE) open_dropped_file(*this, formats::path_of(dropped.get()));
  }
  if (event.type == SDL_RENDER_DEVICE_RESET) canvas().drop_textures();
  sound().handle(event);
  devices().handle(event);
}

void Game::advance(std::chrono::nanoseconds elapsed) {
  if (!running()) return;
  parts_->owed += elapsed.count() * kTicksPerSecond * top().speed_percent();
  for (; parts_->owed >= kOwedPerTick && running(); parts_->owed -= kOwedPerTick) {
    tick(devices().take(top().input_mode()));
  }
}

void Game::tick(const input::Intent& intent) {
  if (!running()) return;
  if (intent.toggle_fullscreen) {
    change_settings(
        [](formats::Settings& settings) { settings.fullscreen = !settings.fullscreen; });
  }
  const Screen* top_before = &top();
  const Screen* scene_before = parts_->screens.scene();
  report_unsaved_settings();
  sound().tick();
  parts_->notices.tick();
  parts_->screens.tick(intent);
  parts_->tips_file.keep(practice().tips_read);

  if (running() && &top() != top_before) devices().release_menu_controls();
  const bool same_scene = parts_->screens.scene() == scene_before;
  parts_->scene_ticks = same_scene ? std::min(parts_->scene_ticks + 1, kSceneFadeTicks) : 0;
  parts_->screens.sweep();
}

void Game::draw() {
  if (!running()) return;
  canvas().begin_frame();
  parts_->screens.draw(static_cast<float>(parts_->owed) / static_cast<float>(kOwedPerTick));
  widgets().veil(1 - static_cast<float>(parts_->scene_ticks) / kSceneFadeTicks);
  parts_->notices.draw(widgets());
}

bool Game::running() const { return !parts_->screens.empty(); }
Screen& Game::top() const { return parts_->screens.top(); }
void Game::push(std::unique_ptr<Screen> screen) { parts_->screens.push(std::move(screen)); }
void Game::pop() { parts_->screens.pop(); }

void Game::pop_to(const Screen& screen) {
  while (running() && &top() != &screen) pop();
}

void Game::pop_all() {
  while (running()) pop();
}

void Game::go_to_title() {
  pop_all();
  open_title(*this);
}

void Game::leave(const std::function<void()>& then) {
  if (running() && top().name() == kUnsavedScreen) pop();
  std::string warning = parts_->screens.save_all();
  if (!warning.empty()) return ask_to_leave(std::move(warning), then);
  pop_all();
  if (then) then();
}

void Game::ask_to_leave(std::string warning, const std::function<void()>& then) {
  // Whoever stays comes back to a paused game.
  top().tick({.interrupted = true});
  const auto leave_anyway = [this, then] {
    quit();
    if (then) then();
  };
  const MenuPage page{
      .title = then ? tr("Leave without saving?") : tr("Quit without saving?"),
      .text = {std::move(warning)},
      .items = {back_item(*this), {then ? tr("Leave anyway") : tr("Quit anyway"), leave_anyway}}};
  open_menu(*this, std::string(kUnsavedScreen), [page] { return MenuPage(page); });
}

void Game::quit() {
  parts_->screens.save_all();
  pop_all();
}

void Game::tell(std::string notice) { parts_->notices.add(std::move(notice), false); }

void Game::warn(std::string fault) {
  const std::string line = fmt::format("hollowrun: {}\n", fault);
  if (parts_->notices.add(std::move(fault), true)) std::fputs(line.c_str(), stderr);
}

std::vector<std::string> Game::notices() const { return parts_->notices.lines(); }

std::shared_future<void> Game::in_background(std::function<void()> work) {
  std::erase_if(parts_->background, [](const std::shared_future<void>& earlier) {
    return earlier.wait_for(std::chrono::seconds{}) == std::future_status::ready;
  });
  // The future would keep the work, and all that it holds, long after it has run.
  const auto once = [](std::function<void()>&& kept) { std::exchange(kept, nullptr)(); };
  return parts_->background.emplace_back(std::async(std::launch::async, once, std::move(work)));
}

std::string Game::fresh_seed() { return speakable_seed(parts_->random); }

std::string Game::prompt(input::Action action) const {
  return devices().prompt(action, top().input_mode());
}

void Game::refresh_settings() {
  const std::vector<std::string> complaints = parts_->store.refresh();
  for (std::size_t index = 0; index < std::min(complaints.size(), kMostComplaintsShown); ++index) {
    warn(complaints[index]);
  }
}

void Game::change_settings(const std::function<void(formats::Settings&)>& change) {
  refresh_settings();
  change(parts_->store.settings());
  parts_->apply_settings();
  parts_->store.save();
}

void Game::report_unsaved_settings() {
  const std::string fault = parts_->store.take_fault();
  if (!fault.empty()) warn(tr("Your options are not saved: {}", fault));
}

const formats::Settings& Game::settings() const { return parts_->store.settings(); }
const Folders& Game::folders() const { return parts_->folders; }
const gen::Zones& Game::zones() const { return parts_->zones; }
const ai::Bestiary& Game::bestiary() const { return parts_->bestiary; }
render::Canvas& Game::canvas() const { return parts_->canvas; }
render::Text& Game::text() const { return parts_->text; }
render::Widgets& Game::widgets() const { return parts_->widgets; }
render::Art& Game::art() const { return parts_->art; }
audio::Sound& Game::sound() const { return parts_->sound; }
Practice& Game::practice() const { return parts_->practice; }
input::Devices& Game::devices() const { return parts_->devices; }

}  // namespace hollowrun::app
