#pragma once

#include <CLI/App.hpp>
#include <filesystem>
#include <functional>
#include <span>

#include "cli/option_values.hpp"
#include "hollowrun/gen/recipe.hpp"

// The kinds of option that several commands have. What they fill in must outlive the parsing.
namespace hollowrun::app::cli {

/// Parses the arguments that follow the program's name. CLI11 rewrites values such as `{}` and
/// `[[aa]]`, and takes `--seed=` to have none. So whatever ends in punctuation goes in with a guard
/// after it, which the options below take off.
void parse_verbatim(CLI::App& program, std::span<const char* const> arguments);

/// `form` stands for the value in the help, as in "WxH".
CLI::Option* add_value(CLI::App& command, const std::string& name, const char* form,
                       const std::string& help, std::function<void(OptionValue)> read);
CLI::Option* add_path(CLI::App& command, const std::string& name, const char* form,
                      const char* help, std::filesystem::path& into);

void add_recipe(CLI::App& command, gen::Recipe& recipe);
/// Refuses `option` together with any part of a recipe.
void exclude_recipe(CLI::App& command, CLI::Option* option);

}  // namespace hollowrun::app::cli
