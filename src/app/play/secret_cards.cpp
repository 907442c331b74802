#include "play/secret_cards.hpp"

#include <algorithm>

#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {
namespace {

render::SecretCard secret_card(const level::Secret& secret, sim::Discovery discovery) {
  if (discovery == sim::Discovery::hidden) return {.title = tr("Still a secret")};
  if (secret.prize == nullptr) return {.title = tr("A shortcut"), .is_found = true};
  if (discovery == sim::Discovery::found) return {.title = tr("Prize not taken"), .is_found = true};
  return {secret.prize->figure, tr(secret.prize->title), true};
}

}  // namespace

std::vector<render::SecretCard> secret_cards(const sim::State& state, const level::Level& level) {
  std::vector<render::SecretCard> cards;
  cards.reserve(level.secrets.size());
  for (std::size_t index = 0; index < level.secrets.size(); ++index)
    cards.push_back(secret_card(level.secrets[index], state.secrets[index]));
  std::ranges::stable_sort(cards, {}, [](const render::SecretCard& card) {
    return int{card.figure.empty()} + int{!card.is_found};
  });
  return cards;
}

}  // namespace hollowrun::app
