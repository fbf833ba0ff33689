// The JSON name of each member of a result, listed once for both writing and reading.
// field(name, member) is always written; field.if_any(name, member) only if it holds something, and
// field.unless(name, member, usual) only if it is not what it usually is.
#pragma once

#include <concepts>
#include <type_traits>

#include "model/result.hpp"

namespace mazegrade {

template <class Given, class Record>
concept MaybeConst = std::same_as<std::remove_const_t<Given>, Record>;

void each_field(MaybeConst<Position> auto& position, auto& field) {
  field("row", position.row);
  field("column", position.column);
  field.if_any("level", position.level);
}

void each_field(MaybeConst<Legend> auto& legend, auto& field) {
  field.if_any("walls", legend.walls);
  field.if_any("traps", legend.traps);
  field.if_any("goals", legend.goals);
  field.if_any("floor", legend.floor);
  field.if_any("key", legend.key);
}

void each_field(MaybeConst<Notation> auto& notation, auto& field) {
  field.if_any("count_from", notation.count_from);
  field.if_any("column_first", notation.is_column_first);
  field.if_any("levels", notation.has_levels);
}

void each_field(MaybeConst<PathPiece> auto& piece, auto& field) {
  field("first_line", piece.first_line);
  field("total_lines", piece.total_lines);
  field("positions", piece.positions);
}

void each_field(MaybeConst<Picture> auto& picture, auto& field) {
  field("kind", picture.kind);
  field("rows", picture.rows);
  field("columns", picture.columns);
  field("corner", picture.corner);
  field("cells", picture.cells);
  field.if_any("start", picture.start);
  field.if_any("finish", picture.finish);
  field.if_any("sides", picture.sides);
  field.if_any("legend", picture.legend);
  field.if_any("notation", picture.notation);
  field.unless("lists_lines", picture.lists_lines, true);
  field.unless("shows_all", picture.shows_all, true);
  field.unless("right_path", picture.right_path, Picture().right_path);
  field.if_any("for_no_path", picture.for_no_path);
  field("printed", picture.printed);
  field("shortest", picture.shortest);
  field("fault_line", picture.fault_line);
  field("guilty_cell", picture.guilty_cell);
}

void each_field(MaybeConst<JudgedRun> auto& run, auto& field) {
  field("verdict", run.verdict);
  field.if_any("fault", run.fault);
  field.if_any("slip", run.slip);
  field("message", run.message);
  field("cpu_seconds", run.cpu_seconds);
  field("memory_bytes", run.memory_bytes);
  field.if_any("maze", run.maze);
  // That a program printed nothing is worth saying, wherever its maze is shown.
  run.maze.empty() ? field.if_any("output", run.output) : field("output", run.output);
  field.if_any("errors", run.errors);
  field.if_any("picture", run.picture);
}

void each_field(MaybeConst<CaseResult> auto& one, auto& field) {
  field("group", one.group);
  field("name", one.name);
  field("hidden", one.hidden);
  each_field(one.run, field);
  field.if_any("forgiven", one.forgiven);
  field.if_any("key", one.key);
}

void each_field(MaybeConst<GroupResult> auto& group, auto& field) {
  field("name", group.name);
  field("hidden", group.hidden);
  field("passed", group.passed);
  field.if_any("forgiven", group.forgiven);
  field("total", group.total);
  field("score", group.score);
  field("max_score", group.max_score);
  field.if_any("extra_credit", group.extra_credit);
  field.if_any("note", group.note);
}

void each_field(MaybeConst<Finding> auto& finding, auto& field) {
  field("file", finding.file);
  field("line", finding.line);
  field("message", finding.message);
}

void each_field(MaybeConst<Hotspot> auto& hotspot, auto& field) {
  field("resource", hotspot.resource);
  each_field(hotspot.finding, field);
  field("function", hotspot.function);
  field("share", hotspot.share);
}

void each_field(MaybeConst<Timing> auto& timing, auto& field) {
  field("cells", timing.cells);
  field("seconds", timing.seconds);
  field.if_any("stopped", timing.stopped);
}

void each_field(MaybeConst<Growth> auto& growth, auto& field) {
  field("family", growth.family);
  field("exponent", growth.exponent);
  field("timings", growth.timings);
  field.if_any("on_squares", growth.on_squares);
}

void each_field(MaybeConst<RequirementResult> auto& requirement, auto& field) {
  field("check", requirement.check);
  field("status", requirement.status);
  field("message", requirement.message);
  field("score", requirement.score);
  field("points", requirement.points);
  field("left_out", requirement.left_out);
  field("findings", requirement.findings);
  field.if_any("growth", requirement.growth);
  field.if_any("key", requirement.key);
}

void each_field(MaybeConst<Deduction> auto& deduction, auto& field) {
  field("name", deduction.name);
  field("points", deduction.points);
}

void each_field(MaybeConst<ItemResult> auto& item, auto& field) {
  field("name", item.name);
  field("score", item.score);
  field("max_score", item.max_score);
  field.if_any("deductions", item.deductions);
}

void each_field(MaybeConst<BuildResult> auto& build, auto& field) {
  field("ok", build.ok);
  field.if_any("refused", build.refused);
  field("log", build.log);
  field("hints", build.hints);
  field.if_any("notes", build.notes);
  field.if_any("key", build.key);
}

void each_field(MaybeConst<Diagnosis> auto& diagnosis, auto& field) {
  field("id", diagnosis.id);
  field("message", diagnosis.message);
  field.if_any("observed", diagnosis.is_observed);
  field.if_any("slip", diagnosis.is_slip);
}

void each_field(MaybeConst<Contrast> auto& contrast, auto& field) {
  field("difference", contrast.difference);
  field("passing", contrast.passing);
  field("failing", contrast.failing);
}

void each_field(MaybeConst<Counterexample> auto& counterexample, auto& field) {
  each_field(counterexample.run, field);
  field("command", counterexample.command);
  field.if_any("options", counterexample.options);
}

void each_field(MaybeConst<Provenance> auto& provenance, auto& field) {
  field("submission_hash", provenance.submission_hash);
  field("suite_hash", provenance.suite_hash);
  field("compiler", provenance.compiler);
  field("version", provenance.version);
  field("command", provenance.command);
  field.if_any("folder", provenance.folder);
  field("contained", provenance.contained);
}

void each_field(MaybeConst<Result> auto& result, auto& field) {
  field("title", result.title);
  field("score", result.score);
  field("max_score", result.max_score);
  field.if_any("grader_error", result.grader_error);
  field("repairs", result.repairs);
  field("adjustments", result.adjustments);
  field("build", result.build);
  field("groups", result.groups);
  field("cases", result.cases);
  field("requirements", result.requirements);
  field.if_any("rubric", result.rubric);
  field.if_any("comments", result.comments);
  field("diagnoses", result.explanation.diagnoses);
  field("counterexample", result.explanation.counterexample);
  field.if_any("contrast", result.explanation.contrast);
  field("crash_site", result.explanation.crash_site);
  field.if_any("hotspots", result.explanation.hotspots);
  field.if_any("explanation_key", result.explanation.key);
  field("provenance", result.provenance);
}

}  // namespace mazegrade
