#include "campaign/expedition.hpp"
#include "campaign/kept_medals.hpp"
#include "hollowrun/campaign/visits.hpp"

#include <utility>

#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {

Expedition::Expedition(Game& game, formats::SaveSlot slot, campaign::Campaign campaign)
    : game_(&game), campaign_(std::move(campaign)), slot_(std::move(slot)) {}

void Expedition::pass_tick() {
  ++ticks_;
  report_saving();
}

void Expedition::report_saving() {
  const std::string before = std::exchange(fault_, saver_.fault());
  if (fault_ == before) return;
  if (!fault_.empty()) {
    game_->warn(tr("Your progress is not saved: {}", fault_));
  } else {
    game_->tell(tr("Saving works again, and your progress is saved."));
  }
}

void Expedition::save() {
  saver_.save([this, campaign = campaign_] { slot_.save(campaign); });
}

void Expedition::save_now() {
  save();
  saver_.wait();
  report_saving();
}

void Expedition::leave_for_title() {
  game_->leave([game = game_] { game->go_to_title(); });
}

render::IslandScene Expedition::scene(render::IslandScene::Framing framing, float between) const {
  return {.framing = framing,
          .seconds = (ticks_ + static_cast<double>(between)) / kTicksPerSecond,
          .feet = render::in_tiles(campaign_.feet)};
}

render::IslandView& Expedition::view() {
  if (!view_) {
    view_ = std::make_unique<render::IslandView>(game_->canvas(), game_->text(), game_->art(),
                                                 game_->folders().assets, campaign_.island);
  }
  return *view_;
}

render::IslandScene IslandMenu::scene(float between) const {
  return expedition_->scene(render::IslandScene::Framing::close, between);
}

void IslandMenu::draw(float between) {
  expedition_->view().draw(campaign(), scene(between));
  MenuScreen::draw(between);
}

std::string cleared_state(const campaign::Campaign& campaign, int cave) {
  const campaign::Visit* visit = visit_to(campaign, cave);
  if (visit == nullptr) return tr_in("cave", "cleared");
  const int left = gems_left(*visit);
  std::string gems =
      left == 0 ? tr_in("cave", "all gems found") : tr_plural("{} gem left", "{} gems left", left);
  if (const int secrets = secrets_left(*visit); secrets > 0) {
    // TRANSLATORS: {1} is such as "7 gems left".
    gems = tr_plural("{1}, {0} secret to find", "{1}, {0} secrets to find", secrets, gems);
  }
  const auto medals = std::ssize(medals_held(campaign, cave));
  // TRANSLATORS: {1} is such as "7 gems left".
  return medals == 0 ? gems : tr_plural("{0} medal, {1}", "{0} medals, {1}", medals, gems);
}

std::string hours_and_minutes(int ticks) {
  const int minutes = ticks / seconds(60);
  return minutes < 60 ? tr("{} min", minutes) : tr("{} h {:02} min", minutes / 60, minutes % 60);
}

}  // namespace hollowrun::app
