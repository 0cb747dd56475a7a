// The library's values as JSON. protocol.ts has their shapes.
#pragma once

#include <cheryl/proof.hpp>
#include <cheryl/repair.hpp>
#include <cheryl/teach.hpp>

#include <nlohmann/json.hpp>

namespace cheryl {

using Json = nlohmann::json;

inline void to_json(Json& out, const Remark& it) {
    out = {{"message", it.message}, {"line", it.line}, {"offset", it.offset}, {"size", it.size}};
}

inline void to_json(Json& out, const Handout::Line& it) {
    out = {{"number", it.number}, {"depth", it.depth}, {"lead", it.lead}, {"words", it.words}};
}

inline void to_json(Json& out, const Slide& it) {
    out = {{"words", it.words}, {"picture", it.picture}, {"lines", it.lines}};
}

inline void to_json(Json& out, const Repair& it) {
    out = {{"changesMeaning", it.changes_meaning}, {"edits", it.edits}};
}

inline void to_json(Json& out, const ProofFile& it) {
    out = {{"source", it.source}, {"isWithinReach", it.is_within_reach}};
}

inline Json success(const Json& value) { return {{"value", value}}; }
inline Json failure(const Remark& error) { return {{"error", error}}; }

template <class T>
Json either(const Loaded<T>& it) {
    return it ? success(*it) : failure(it.error());
}

}  // namespace cheryl
