// The steps that every call repeats, each as one crossing into JavaScript. Through emscripten::val
// each takes several, which on a small graph costs more than the work. For values.cpp alone.
#pragma once

#include <emscripten/em_js.h>
#include <emscripten/val.h>

// clang-format off
// Addresses arrive as signed numbers, so each is made unsigned.

/// The width of a Uint8Array's or a Uint32Array's elements; 0 for anything else.
EM_JS(int, unsignedWidth, (emscripten::EM_VAL handle), {
  const value = Emval.toValue(handle);
  const kind = ArrayBuffer.isView(value) && value[Symbol.toStringTag];
  return kind === "Uint32Array" ? 4 : kind === "Uint8Array" ? 1 : 0;
});

EM_JS(int, isObject, (emscripten::EM_VAL handle), {
  const value = Emval.toValue(handle);
  return typeof value === "object" && value !== null;
});

EM_JS(std::size_t, listLength, (emscripten::EM_VAL list), {
  return Emval.toValue(list).length;
});

EM_JS(void, copyIn, (emscripten::EM_VAL typedArray, void* target), {
  const source = Emval.toValue(typedArray);
  if (source.BYTES_PER_ELEMENT === 4) HEAPU32.set(source, target >>> 2);
  else HEAPU8.set(source, target >>> 0);
});

EM_JS(emscripten::EM_VAL, wordsOut, (const void* words, std::size_t count), {
  return Emval.toHandle(HEAPU32.slice(words >>> 2, (words >>> 2) + count));
});

EM_JS(emscripten::EM_VAL, textOut, (const char* text, std::size_t size), {
  Module.decoder ||= new TextDecoder("utf-8", { ignoreBOM: true });
  return Emval.toHandle(Module.decoder.decode(HEAPU8.subarray(text >>> 0, (text >>> 0) + size)));
});

/// A list of strings as the UTF-8 of them all, parted by zeros; null if that would lose anything.
EM_JS(emscripten::EM_VAL, joinedUtf8, (emscripten::EM_VAL handle), {
  const texts = Emval.toValue(handle);
  const plain = texts.findIndex((text) => typeof text !== "string" || text.includes("\0")) < 0;
  return Emval.toHandle(plain ? new TextEncoder().encode(texts.join("\0")) : null);
});

// Field names are constants, so each is decoded once and then known by its address.

EM_JS(emscripten::EM_VAL, getField, (emscripten::EM_VAL object, const char* name), {
  const key = (Module.fieldNames ||= {})[name] ||= UTF8ToString(name);
  return Emval.toHandle(Emval.toValue(object)[key]);
});

EM_JS(void, setField, (emscripten::EM_VAL object, const char* name, emscripten::EM_VAL value), {
  const key = (Module.fieldNames ||= {})[name] ||= UTF8ToString(name);
  Emval.toValue(object)[key] = Emval.toValue(value);
});
// clang-format on
