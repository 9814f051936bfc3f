// The module's Embind entry points: list the functions, call one, and declare them all.
#include "expose.h"

#include <new>

namespace graphveil::marshal {
namespace {

std::vector<Function>& functions() {
  static std::vector<Function> all;
  return all;
}

val functionNames() {
  val names = val::array();
  for (const Function& function : functions()) names.call<void>("push", function.name);
  return names;
}

/// A C++ exception that reached JavaScript would be no Error, so failures return as data.
val call(std::size_t index, const val& arguments) {
  val outcome = val::object();
  try {
    const Function& function = functions().at(index);
    setFieldOf(outcome, "value", function.call(arguments, function.parameterNames));
  } catch (const InputError& error) {
    outcome.set("refusal", std::string(error.what()));
  } catch (const std::bad_alloc&) {
    outcome.set("failure", "Out of memory: WebAssembly has at most 4 GB.");
  } catch (const std::exception& error) {
    outcome.set("failure", std::string(error.what()));
  }
  return outcome;
}

std::string parameterList(const Function& function, Declarations& declarations) {
  std::vector<std::string> list(function.parameters.size());
  bool trailing = true;
  for (std::size_t at = list.size(); at-- > 0;) {
    const auto [optional, type] = function.parameters[at];
    trailing = trailing && optional;
    list[at] = concat(function.parameterNames[at], trailing ? "?: " : ": ", type(declarations),
                      optional && !trailing ? " | undefined" : "");
  }
  return join(list, ", ");
}

std::string typescript() {
  Declarations declarations;
  std::string text = "export interface Core {\n";
  for (const Function& function : functions()) {
    text += concat("  /** ", function.summary, " */\n  ", function.name, "(",
                   parameterList(function, declarations), "): ", function.resultType(declarations),
                   ";\n");
  }
  text += "}\n";
  for (const auto& [name, type] : declarations) {
    text += concat("export type ", name, " = ", type, ";\n");
  }
  return text;
}

}  // namespace

void addFunction(std::string_view signature, Function function) {
  const std::size_t open = signature.find('(');
  function.name = signature.substr(0, open);
  for (std::size_t start = open + 1; start + 1 < signature.size();) {
    const std::size_t end = signature.find_first_of(",)", start);
    function.parameterNames.emplace_back(signature.substr(start, end - start));
    start = end + 2;
  }
  function.parameterNames.resize(function.parameters.size());
  functions().push_back(std::move(function));
}

Random randomFromJs(const val& seed) {
  return isAbsent(seed) ? Random::secure() : Random::seeded(fromJs<std::uint64_t>(seed, "seed"));
}

Progress progressFromJs(const val& listener) {
  if (isAbsent(listener)) return {};
  if (listener.typeOf().as<std::string>() != "function") {
    throw InputError("onProgress must be a function.");
  }
  return Progress([listener](double done) { listener(done); });
}

std::string declare(Declarations& declarations, std::string_view name, const std::string& type) {
  const auto [entry, added] = declarations.try_emplace(std::string(name), type);
  // Two types of one name give TypeScript that does not compile, and so cannot go unnoticed.
  if (!added && entry->second != type) entry->second += " /* named twice */ " + type;
  return entry->first;
}

void appendField(std::string& fields, const char* name, bool optional, const std::string& type) {
  fields += concat("  ", name, optional ? "?: " : ": ", type, ";\n");
}

EMSCRIPTEN_BINDINGS(graphveil) {
  emscripten::function("functionNames", &functionNames);
  emscripten::function("call", &call);
  emscripten::function("typescript", &typescript);
}

}  // namespace graphveil::marshal
