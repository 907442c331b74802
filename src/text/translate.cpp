#include "hollowrun/text/translate.hpp"

#include <fmt/args.h>
#include <libintl.h>

#include <clocale>
#include <cstdlib>
#include <mutex>

namespace hollowrun::text {
namespace {

constexpr const char* kDomain = "hollowrun";
constexpr char kContextEnd = '\004';

/// libintl reads the language from the environment, and levels are loaded on other threads.
std::mutex language_mutex;

void bind_folder(const std::filesystem::path& folder) {
#ifdef _WIN32
  wbindtextdomain(kDomain, folder.c_str());
#else
  bindtextdomain(kDomain, folder.c_str());
#endif
  // The system's own reasons, such as a full disk, are in the domain "libc".
  for (const char* domain : {kDomain, "libc"}) bind_textdomain_codeset(domain, "UTF-8");
}

void set_language(const char* language) {
#ifdef _WIN32
  _putenv_s("LANGUAGE", language);
#else
  // glibc translates nothing in a locale that is named C or C.UTF-8, and a system may have no
  // other. A name with a country that it lacks loads C.UTF-8 without being called so.
  setlocale(LC_MESSAGES, "C_ZZ.UTF-8");
  setenv("LANGUAGE", language, 1);
#endif
  textdomain(kDomain);  // This makes libintl forget what it has looked up.
}

/// Null if the catalogue lacks it.
const char* translation_of(const Message& message, std::int64_t count) {
  const std::string key = message.context == nullptr
                              ? message.english
                              : std::string(message.context) + kContextEnd + message.english;
  const std::scoped_lock lock(language_mutex);
  const char* found = message.plural == nullptr
                          ? dgettext(kDomain, key.c_str())
                          : dngettext(kDomain, key.c_str(), message.plural, std::llabs(count));
  return found == key.c_str() || found == message.plural ? nullptr : found;
}

}  // namespace

bool use_language(const std::filesystem::path& folder, const std::string& language) {
  const std::scoped_lock lock(language_mutex);
  bind_folder(folder);
  set_language(language.c_str());
  // A catalogue's heading is the translation of no text.
  const bool has_catalogue = *dgettext(kDomain, "") != '\0';
  if (!has_catalogue) set_language("C");
  return has_catalogue;
}

std::string worded(const Message& message, std::int64_t count, fmt::format_args values) {
  try {
    if (const char* found = translation_of(message, count)) return fmt::vformat(found, values);
  } catch (const fmt::format_error&) {
    // A translator's slip costs one sentence, and not the game.
  }
  const bool is_plural = message.plural != nullptr && count != 1;
  return fmt::vformat(is_plural ? message.plural : message.english, values);
}

std::string asset_title(const char* context, const std::string& title) {
  const char* found = translation_of({title.c_str(), nullptr, context}, 1);
  return found == nullptr ? title : found;
}

std::string reason_of(const std::exception& error) {
  const auto* refusal = dynamic_cast<const Refusal*>(&error);
  if (refusal == nullptr) return error.what();
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  for (const std::string& value : refusal->values()) values.push_back(value);
  const Message& sentence = refusal->sentence();
  return worded(sentence, sentence.plural == nullptr ? 1 : std::stoll(refusal->values().at(0)),
                values);
}

}  // namespace hollowrun::text
