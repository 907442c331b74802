#include "hollowrun/app/loading.hpp"

#include "hollowrun/app/game.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/render/art.hpp"
#include "hollowrun/render/menu_view.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {
namespace {

struct Cancelled : std::exception {};

/// Each tick waits this long for the work, which spares quick work a frame.
constexpr std::chrono::milliseconds kPatiencePerTick{4};
constexpr int kUnnoticedTicks = 12;

class LoadingScreen final : public Screen {
 public:
  LoadingScreen(Game& game, std::string caption, std::shared_ptr<Job> job,
                std::function<void()> then)
      : game_(game),
        caption_(std::move(caption)),
        job_(std::move(job)),
        then_(std::move(then)),
        is_alone_(!game.running()) {}

  std::string_view name() const override { return "loading"; }
  bool is_overlay() const override { return true; }

  void tick(const input::Intent& intent) override {
    ++ticks_;
    if (intent.pressed.has(input::Action::back)) {
      if (is_alone_) return game_.go_to_title();
      return game_.pop();
    }
    try {
      if (!job_->is_done(kPatiencePerTick)) return;
    } catch (const InputError& error) {
      if (is_alone_) throw;
      game_.pop();
      return game_.warn(text::reason_of(error));
    }
    game_.pop();
    then_();
  }

  void draw(float between) override {
    if (is_alone_) game_.widgets().veil(1);
    if (ticks_ < kUnnoticedTicks) return;
    // The bar glides toward the figure, which comes in steps.
    shown_percent_ += (static_cast<float>(job_->percent()) - shown_percent_) * 0.1F;
    render::draw_loading(game_.widgets(), game_.art(),
                         {.caption = caption_,
                          .share = shown_percent_ / 100,
                          .seconds = (static_cast<float>(ticks_) + between) / kTicksPerSecond,
                          .hints = {{{game_.prompt(input::Action::back)}, tr("Cancel")}}});
  }

 private:
  Game& game_;
  std::string caption_;
  std::shared_ptr<Job> job_;
  std::function<void()> then_;
  bool is_alone_;  // The command line asked for this, and there is nothing to go back to.
  int ticks_ = 0;
  float shown_percent_ = 0;
};

}  // namespace

Job::Job(Game& game, std::function<void(const ReportProgress&)> work)
    : ended_(game.in_background([progress = progress_, work = std::move(work)] {
        work([&](int percent) {
          if (progress->cancelled) throw Cancelled();
          progress->percent = percent;
        });
      })) {}

Job::~Job() { progress_->cancelled = true; }

bool Job::is_done(std::chrono::milliseconds patience) const {
  if (ended_.wait_for(patience) != std::future_status::ready) return false;
  ended_.get();
  return true;
}

void await(Game& game, std::string caption, std::shared_ptr<Job> job, std::function<void()> then) {
  game.push(
      std::make_unique<LoadingScreen>(game, std::move(caption), std::move(job), std::move(then)));
}

void load(Game& game, std::string caption, std::function<void(const ReportProgress&)> work,
          std::function<void()> then) {
  await(game, std::move(caption), std::make_shared<Job>(game, std::move(work)), std::move(then));
}

}  // namespace hollowrun::app
