#include "app/play/start_screen.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/play/record_panel.h"
#include "app/ui/art.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

constexpr ImVec2 kLargest{1160, 720};
constexpr float kLabelWidth = 84;
constexpr float kAnswerHeight = 32;
constexpr float kRivalHeight = 88;
constexpr float kHelpHeight = 20;

/// The first, if the name is no longer among them.
int place_of_name(const Names& names, const std::string& name) {
    return static_cast<int>((std::ranges::find(names, name) - names.begin()) %
                            std::max<std::ptrdiff_t>(std::ssize(names), 1));
}

void paint_rival(const Difficulty& rival, int stars, bool picked, Box box) {
    box = inset(box, px(2), px(4));
    paint_stars(stars, cut_bottom(box, px(13)));
    paint_text(cut_bottom(box, px(19)), rival.name,
               {picked ? kText : kDim, {picked ? Face::Bold : Face::Regular, 14}, Align::Centre});
    rival.paint_face(box);
}

}  // namespace

void StartScreen::refresh(PlayStore& store) {
    store.read_record();
    unfinished_.clear();
    doomed_.clear();
    for (const SavedGame& game : store.unfinished()) {
        Names words = game_words(game, shelf_);
        if (const int turn = game.match.game().turn(game.match.state()); turn != kSetUp)
            words.push_back(fmt::format("turn {}", turn + 1));
        unfinished_.push_back({game.id, &game.match.game().kind(), join(words, " · "), game.day});
    }
}

std::vector<const GameKind*> StartScreen::begun() const {
    std::vector<const GameKind*> kinds(unfinished_.size());
    std::ranges::transform(unfinished_, kinds.begin(), &Unfinished::kind);
    return kinds;
}

NewGameOptions StartScreen::options_for(const GameKind& kind) const {
    const BoardKind& board = board_for(kind);
    const auto kept = settings_.choices.find(kind.name);
    const PlayChoices choices = kept != settings_.choices.end() ? kept->second : PlayChoices{};
    NewGameOptions options{.preset = place_of_name(board.presets, choices.preset),
                           .difficulty = place_of_name(
                               names_of(board.difficulties, &Difficulty::name), choices.difficulty),
                           .seed = seed_,
                           .names = choices.names};
    if (const Variant* variant = shelf_.named(kind, choices.variant))
        options.variant = variant->game;
    const int seats = game_for(kind, options)->seats();
    options.people = std::min(choices.people, seats);
    options.seat = std::min(choices.seat, seats - 1);
    if (own_content.kind == &kind && uses_own_content_) options.content = own_content.text;
    return options;
}

std::span<const Variant> StartScreen::variants(const GameKind& kind) const {
    return std::span(shelf_.of(kind).sound).subspan(kind.presets.size());
}

StartScreen::Question StartScreen::rules_question(const GameKind& kind,
                                                  const NewGameOptions& options) {
    const Names& presets = board_for(kind).presets;
    const std::span own = variants(kind);
    const auto choose = [this, &kind, &presets, own](int answer) {
        PlayChoices& choices = settings_.choices[kind.name];
        const bool is_preset = answer < std::ssize(presets);
        if (is_preset) choices.preset = presets[answer];
        choices.variant = is_preset ? "" : own[answer - presets.size()].name;
    };
    Question question{"Rules",
                      {},
                      options.preset,
                      choose,
                      std::ranges::find(kind.presets, presets[options.preset], &Preset::name)->help,
                      static_cast<int>(own.size())};
    for (const std::string& name : presets) question.answers.push_back(capitalised(name));
    for (const Variant& variant : own) {
        if (variant.game == options.variant) {
            question.chosen = static_cast<int>(question.answers.size());
            question.help = variant.note.empty() ? "One of your variants." : variant.note;
        }
        question.answers.push_back(variant.name);
    }
    return question;
}

std::vector<StartScreen::Question> StartScreen::questions(const AnyGame& game,
                                                          const NewGameOptions& options,
                                                          const Record& record) {
    const GameKind& kind = game.kind();
    const BoardKind& board = board_for(kind);
    const auto choices = [this, &kind]() -> PlayChoices& { return settings_.choices[kind.name]; };
    const int seats = game.seats();
    Names people = seats > 2 ? Names{} : Names{"The computer", "Two at one machine"};
    Names places;
    for (Seat seat = 0; seat < seats; ++seat) {
        if (seats > 2) people.push_back(std::to_string(seat + 1));
        places.push_back(game.seat_name(seat));
    }

    std::vector<Question> all;
    if (seats > 1)
        all.push_back({seats > 2 ? "People" : "Against", people, options.people - 1,
                       [=](int answer) { choices().people = answer + 1; }});
    if (Question rules = rules_question(kind, options); rules.answers.size() > 1)
        all.push_back(std::move(rules));
    if (own_content.kind == &kind && !options.variant)
        all.push_back({"Content",
                       {"Built-in", own_content.name},
                       uses_own_content_ ? 1 : 0,
                       [this](int answer) { uses_own_content_ = answer == 1; }});
    if (options.people >= seats) return all;
    all.push_back(
        {"Your seat", places, options.seat, [=](int answer) { choices().seat = answer; }});
    const Difficulty& chosen = board.difficulties[options.difficulty];
    all.push_back(
        {board.has_ladder() ? "Rival" : "Difficulty",
         names_of(board.difficulties, &Difficulty::name), options.difficulty,
         [choices, &board](int answer) { choices().difficulty = board.difficulties[answer].name; },
         chosen.help});
    for (const Difficulty& rival : board.difficulties) {
        if (board.has_ladder()) all.back().stars.push_back(record.stars(kind.name, rival.name));
    }
    return all;
}

void StartScreen::draw_listed(const Question& question, const Box& box) {
    const auto count = static_cast<int>(question.answers.size());
    const bool picked = question.chosen >= count - question.listed;
    ImGui::SetCursorScreenPos(box.Min);
    ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, (box.GetHeight() - ImGui::GetFontSize()) / 2);
    const bool open =
        begin_dropdown("Variants", picked ? question.answers[question.chosen] : "Variants",
                       {"The rules that you have named.", "", box.GetWidth()}, Look::Plain,
                       {picked ? kText : kDim, picked ? kStrong : kBody, Align::Centre});
    if (open) {
        for (int answer = count - question.listed; answer < count; ++answer) {
            if (menu_item(question.answers[answer], answer == question.chosen))
                question.choose(answer);
        }
        ImGui::EndCombo();
    }
    ImGui::PopStyleVar();
    if (picked) outline(inset(box, 1, 1), kAccent);
}

void StartScreen::draw_question(const BoardKind& board, const Question& question, bool has_keys,
                                Box row) {
    const IdScope scope(question.label);
    const auto count = static_cast<int>(question.answers.size());
    const int step = has_keys ? board_key_step(ImGuiKey_LeftArrow, ImGuiKey_RightArrow) : 0;
    if (step != 0) question.choose(std::clamp(question.chosen + step, 0, count - 1));
    Box line = cut_top(row, px(question.stars.empty() ? kAnswerHeight : kRivalHeight));
    const Box mark = cut_left(line, px(14));
    if (has_keys) paint_icon(Icon::Right, mark.GetCenter() - ImVec2{px(3), 0}, kAccent, px(8));
    paint_text(cut_left(line, px(kLabelWidth)), question.label, {has_keys ? kText : kDim});
    paint_text({{line.Min.x, row.Min.y}, {row.Max.x, row.Min.y + px(kHelpHeight)}}, question.help,
               {kDim, {Face::Regular, 13.5F}});
    const int plain = count - question.listed;
    const float width =
        (line.GetWidth() + px(4)) / static_cast<float>(plain + std::min(question.listed, 1));
    for (int answer = 0; answer < plain; ++answer) {
        const Box box = cut_left(line, width - px(4), px(4));
        if (hot_spot(question.answers[answer], box)) question.choose(answer);
        const bool picked = answer == question.chosen;
        fill(box, picked                   ? blend(kRaised, kAccent, 0.28F)
                  : ImGui::IsItemHovered() ? kHovered
                                           : kRaised);
        if (picked) outline(inset(box, 1, 1), kAccent);
        if (question.stars.empty()) {
            paint_text(inset(box, px(4), 0), question.answers[answer],
                       {picked ? kText : kDim, picked ? kStrong : kBody, Align::Centre});
        } else {
            tooltip(
                "Each rival is stronger than the one before, and none peeks. You get a star for "
                "beating it from each seat.");
            paint_rival(board.difficulties[answer], question.stars[answer], picked, box);
        }
    }
    if (question.listed > 0) draw_listed(question, line);
}

void StartScreen::draw_names(const AnyGame& game, Box row) {
    cut_left(row, px(14));
    paint_text(cut_left(row, px(kLabelWidth)), "Names", {kDim});
    for (const Seat seat : {0, 1}) {
        const Box box = grid_cell(row, seat, 2, 1, {px(4), 0});
        const std::string label = fmt::format("Player {}", seat + 1);
        ImGui::SetCursorScreenPos(centred(box, {box.GetWidth(), ImGui::GetFrameHeight()}).Min);
        live_text_field(label, settings_.choices[game.kind().name].names[seat], box.GetWidth(),
                        label.c_str());
        tooltip(fmt::format("Begins as {}. Each rematch swaps the seats.", game.seat_name(seat)));
    }
}

void StartScreen::draw_options(const AnyGame& game, const Record& record, Box& box,
                               Choice& choice) {
    const NewGameOptions options = options_for(game.kind());
    const std::vector<Question> all = questions(game, options, record);
    row_ += board_key_step(ImGuiKey_UpArrow, ImGuiKey_DownArrow);
    row_ = std::clamp(row_, 0, std::max(static_cast<int>(all.size()) - 1, 0));
    const float spare = std::clamp((box.GetHeight() - px(400)) / 16, px(3), px(12));
    const auto height_of = [&](const Question& question) {
        return px(question.stars.empty() ? kAnswerHeight : kRivalHeight) +
               px(question.help.empty() ? 0 : kHelpHeight) + spare;
    };
    Box start = cut_bottom(box, px(46));
    // The rows stay where they are when a second person takes the rival's place.
    float height = game.seats() > 1
                       ? px(3 * kAnswerHeight + 2 * kHelpHeight +
                            (board_for(game.kind()).has_ladder() ? kRivalHeight : kAnswerHeight)) +
                             4 * spare
                       : 0;
    float used = 0;
    for (const Question& question : all) used += height_of(question);
    height = std::max(height, used);
    Box rows = cut_bottom(box, height);
    for (int row = 0; row < std::ssize(all); ++row)
        draw_question(board_for(game.kind()), all[row], row == row_,
                      cut_top(rows, height_of(all[row])));
    if (game.seats() == 2 && options.people == 2)
        draw_names(game, cut_top(rows, px(kAnswerHeight)));

    cut_left(start, px(14));
    const Box seed = cut_right(start, px(132), px(10));
    if (hot_spot("Start", start) || enter_key()) choice.kind = Choice::Kind::Start;
    tooltip("Enter starts, and the arrow keys choose.");
    fill(start, ImGui::IsItemHovered() ? blend(kAccent, kText, 0.25F) : kAccent, px(8));
    paint_text(start, "Start", {kBackdrop, {Face::Bold, 22}, Align::Centre});
    ImGui::SetCursorScreenPos(centred(seed, {seed.GetWidth(), ImGui::GetFrameHeight()}).Min);
    if (live_text_field("Known seed", seed_, seed.GetWidth(), "seed (optional)"))
        choice.kind = Choice::Kind::Start;
    tooltip("Plays that seed's game again, and marks it as assisted.");
}

void StartScreen::draw_daily(const GameKind& kind, const Progress& progress, Day today, Box box,
                             Choice& choice) const {
    const SavedGame game = daily_game(kind, today);
    const Difficulty& rival = *opponent_in(game.match.setup());
    const Seat seat = game.match.setup().players[0].is_human() ? 0 : 1;
    const auto played = progress.days.find(game.day);
    const bool open = played == progress.days.end();
    if (open && (hot_spot("Daily game", box) || hotkey(ImGuiKey_D)))
        choice.kind = Choice::Kind::Daily;
    tooltip(box,
            "Everyone gets the same game today, and one try at it. The rivals get harder from "
            "Monday to Sunday. Key D.");
    fill(box, open && ImGui::IsItemHovered() ? kHovered : kRaised, px(8));
    if (open) outline(inset(box, 1, 1), kForced, px(8));
    box = inset(box, px(8), px(7));
    rival.paint_face(cut_left(box, box.GetHeight(), px(10)));
    const bool begun = std::ranges::count(unfinished_, game.id, &Unfinished::id) > 0;
    const Box title = cut_top(box, box.GetHeight() / 2);
    paint_text(title,
               !open   ? "Today's game"
               : begun ? "Finish today's game"
                       : "Play today's game",
               {open ? kForced : kText, kStrong});
    if (const int days = progress.days_in_a_row(today); days > 1)
        paint_text(title, fmt::format("{} days", days), {kText, kSmall, Align::Right});
    const Names results{"You won", "You lost", "A draw", "Played with help"};
    paint_text(box,
               open ? fmt::format("Against {}, from the {} seat", rival.name,
                                  lower_case(game.match.game().seat_name(seat)))
                    : results[static_cast<int>(played->second)] + ". Another tomorrow.",
               {kDim, kSmall});
}

void StartScreen::draw_unfinished(const GameKind& kind, Day today, Choice& choice) {
    bool is_first = true;
    for (const Unfinished& game : unfinished_) {
        // Today's game has one try, so it cannot be discarded.
        if (game.kind != &kind || game.day == day_text(today)) continue;
        const IdScope scope(game.id);
        const bool has_key = std::exchange(is_first, false);
        if (has_key) heading("Not finished");
        paint_text(take_row(px(18)), game.words, {kText, kSmall});
        if (button("Continue", {has_key ? "Key C." : ""}) || (has_key && hotkey(ImGuiKey_C)))
            choice = {Choice::Kind::Continue, game.id};
        ImGui::SameLine();
        if (doomed_ != game.id) {
            if (button("Discard", {}, Look::Quiet)) doomed_ = game.id;
            continue;
        }
        // In Discard's place, so that a double click deletes nothing.
        if (button("Keep it", {"", "", button_width("Discard")}, Look::Quiet)) doomed_.clear();
        ImGui::SameLine();
        if (button("Delete it for good")) choice = {Choice::Kind::Discard, game.id};
    }
}

StartScreen::Choice StartScreen::draw(const GameKind& kind, const Record& record, Day today,
                                      const Box& space) {
    const BoardKind& board = board_for(kind);
    NewGameOptions options = options_for(kind);
    if (!board.is_story()) options.content.clear();
    const auto game = game_for(kind, options);
    Choice choice;
    const Pane pane("start", space, kNoScrolling);
    Box page = free_space();
    page = centred(page, ImMin(page.GetSize(), kLargest * px(1)));
    Box side = cut_right(page, std::max(page.GetWidth() * 0.28F, px(280)), px(28));
    draw_options(*game, record, page, choice);
    Box title = cut_bottom(page, px(68), px(6));
    cut_left(title, px(14));
    cut_left(page, px(14));
    if (page.GetHeight() >= px(70)) {
        const Clip clip(page);
        board.paint_poster(page);
    }
    paint_text(cut_top(title, px(38)), kind.title, {kText, {Face::Bold, 32}});
    paint_text(cut_top(title, px(20)), board.tagline, {kDim, kBody});

    ImGui::SetCursorScreenPos(cut_top(side, ImGui::GetFrameHeight(), px(10)).Min);
    if (button("All games", {"Back to the gallery. Key Q."}) || hotkey(ImGuiKey_Q))
        choice.kind = Choice::Kind::Gallery;
    ImGui::SameLine();
    if (button("Sound and motion", {"Key O."}, Look::Quiet) || hotkey(ImGuiKey_O))
        choice.kind = Choice::Kind::Settings;
    if (board.has_ladder())
        draw_daily(kind, record.progress_in(kind.name), today, cut_top(side, px(58), px(8)),
                   choice);
    draw_record(*game, record, side);
    cut_top(side, px(8));
    const Scroller list("unfinished", side);
    draw_unfinished(kind, today, choice);
    return choice;
}

}  // namespace borough::ui
