#include "app/play/start_screen.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

constexpr ImVec2 kLargest{1060, 720};

void draw_record(const GameKind& kind, const Record& record) {
    heading("Your record");
    const auto line = [](const std::string& name, const Names& cells, const Ink& ink) {
        Box row = take_row(px(21));
        const float width = row.GetWidth() * 0.185F;
        paint_text(cut_left(row, row.GetWidth() - width * static_cast<float>(cells.size())), name,
                   ink);
        for (const std::string& cell : cells)
            paint_text(cut_left(row, width), cell, {ink.colour, ink.font, Align::Right});
    };
    line("", {"Won", "Lost", "Drawn", "Assisted"}, {kDim, {Face::Regular, 13}});
    tooltip(
        "A game with a hint, a move taken back, a peek or a known seed counts as assisted, however "
        "it ends.");
    Names difficulties = names_of(board_for(kind).difficulties, &Difficulty::name);
    if (difficulties.empty()) difficulties.emplace_back(kSoloDifficulty);
    for (const std::string& difficulty : difficulties) {
        const Tally tally = record.tally(kind.name, difficulty);
        Names cells;
        for (const int count : {tally.won, tally.lost, tally.drawn, tally.assisted})
            cells.push_back(std::to_string(count));
        line(difficulty, cells, {tally == Tally{} ? kDim : kText, kBody});
    }
}

}  // namespace

void StartScreen::refresh(PlayStore& store) {
    store.read_record();
    unfinished_.clear();
    doomed_.clear();
    for (const SavedGame& game : store.unfinished()) {
        const int turn = game.match.game().turn(game.match.state());
        unfinished_.push_back({game.id, &game.match.game().kind(),
                               game_words(game.match, game.difficulty, shelf_) +
                                   (turn == kSetUp ? "" : fmt::format(" · turn {}", turn + 1))});
    }
}

NewGameOptions StartScreen::options_for(const GameKind& kind) const {
    NewGameOptions options = &kind == kind_ ? options_ : NewGameOptions{};
    if (own_content.kind == &kind && uses_own_content_ == 1) options.content = own_content.text;
    if (const Variant* variant = &kind == kind_ ? shelf_.named(kind, variant_) : nullptr)
        options.variant = variant->game;
    return options;
}

std::span<const Variant> StartScreen::variants(const GameKind& kind) const {
    return std::span(shelf_.of(kind).sound).subspan(kind.presets.size());
}

StartScreen::Question StartScreen::rules_question(const GameKind& kind) {
    const Names& presets = board_for(kind).presets;
    rules_ = options_.preset;
    Question question{"Rules",
                      {},
                      &rules_,
                      std::ranges::find(kind.presets, presets[rules_], &Preset::name)->help,
                      static_cast<int>(variants(kind).size())};
    for (const std::string& name : presets) question.answers.push_back(capitalised(name));
    for (const Variant& variant : variants(kind)) {
        if (variant.name == variant_) {
            rules_ = static_cast<int>(question.answers.size());
            question.help = variant.note.empty() ? "One of your variants." : variant.note;
        }
        question.answers.push_back(variant.name);
    }
    return question;
}

std::vector<StartScreen::Question> StartScreen::questions(const GameKind& kind, int& company) {
    const BoardKind& board = board_for(kind);
    const auto game =
        game_for(kind, {.preset = options_.preset, .variant = options_for(kind).variant});
    const int seats = game->seats();
    company = std::min(options_.people, seats) - 1;
    options_.seat = std::min(options_.seat, seats - 1);
    Names people = seats > 2 ? Names{} : Names{"The computer", "Two at one machine"};
    Names places;
    for (Seat seat = 0; seat < seats; ++seat) {
        if (seats > 2) people.push_back(std::to_string(seat + 1));
        places.push_back(game->seat_name(seat));
    }

    std::vector<Question> all;
    if (seats > 1) all.push_back({seats > 2 ? "People" : "Against", people, &company});
    if (Question rules = rules_question(kind); rules.answers.size() > 1)
        all.push_back(std::move(rules));
    if (own_content.kind == &kind && variant_.empty())
        all.push_back({"Content", {"Built-in", own_content.name}, &uses_own_content_});
    if (company + 1 < seats) {
        all.push_back({"Your seat", places, &options_.seat});
        all.push_back({"Difficulty", names_of(board.difficulties, &Difficulty::name),
                       &options_.difficulty, board.difficulties[options_.difficulty].help});
    }
    return all;
}

void StartScreen::draw_listed(const Question& question, const Box& box) {
    const auto count = static_cast<int>(question.answers.size());
    int& chosen = *question.chosen;
    const bool picked = chosen >= count - question.listed;
    ImGui::SetCursorScreenPos(box.Min);
    ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, (box.GetHeight() - ImGui::GetFontSize()) / 2);
    const bool open =
        begin_dropdown("Variants", picked ? question.answers[chosen] : "Variants",
                       {"The rules that you have named.", "", box.GetWidth()}, Look::Plain,
                       {picked ? kText : kDim, picked ? kStrong : kBody, Align::Centre});
    if (open) {
        for (int answer = count - question.listed; answer < count; ++answer) {
            if (menu_item(question.answers[answer], answer == chosen)) chosen = answer;
        }
        ImGui::EndCombo();
    }
    ImGui::PopStyleVar();
    if (picked) outline(inset(box, 1, 1), kAccent);
}

void StartScreen::draw_question(const Question& question, bool has_keys, Box row) {
    const IdScope scope(question.label);
    const auto count = static_cast<int>(question.answers.size());
    int& chosen = *question.chosen;
    if (has_keys && board_key(ImGuiKey_LeftArrow)) chosen = std::max(chosen - 1, 0);
    if (has_keys && board_key(ImGuiKey_RightArrow)) chosen = std::min(chosen + 1, count - 1);
    Box line = cut_top(row, px(32));
    const Box mark = cut_left(line, px(14));
    if (has_keys) paint_icon(Icon::Right, mark.GetCenter() - ImVec2{px(3), 0}, kAccent, px(8));
    paint_text(cut_left(line, px(84)), question.label, {has_keys ? kText : kDim});
    paint_text({{line.Min.x, row.Min.y}, {row.Max.x, row.Min.y + px(20)}}, question.help,
               {kDim, {Face::Regular, 13.5F}});
    const int plain = count - question.listed;
    const float width =
        (line.GetWidth() + px(4)) / static_cast<float>(plain + std::min(question.listed, 1));
    for (int answer = 0; answer < plain; ++answer) {
        const Box box = cut_left(line, width - px(4), px(4));
        if (hot_spot(question.answers[answer], box)) chosen = answer;
        const bool picked = answer == chosen;
        fill(box, picked                   ? blend(kRaised, kAccent, 0.28F)
                  : ImGui::IsItemHovered() ? kHovered
                                           : kRaised);
        if (picked) outline(inset(box, 1, 1), kAccent);
        paint_text(inset(box, px(4), 0), question.answers[answer],
                   {picked ? kText : kDim, picked ? kStrong : kBody, Align::Centre});
    }
    if (question.listed > 0) draw_listed(question, line);
}

void StartScreen::draw_options(const GameKind& kind, Box box, Choice& choice) {
    int company = 0;
    const std::vector<Question> all = questions(kind, company);
    const int last = std::max(static_cast<int>(all.size()) - 1, 0);
    row_ += (board_key(ImGuiKey_DownArrow) ? 1 : 0) - (board_key(ImGuiKey_UpArrow) ? 1 : 0);
    row_ = std::clamp(row_, 0, last);
    Box start = cut_bottom(box, px(46));
    const float spare = std::clamp((box.GetHeight() - px(176)) / 4, px(3), px(14));
    for (int row = 0; row < std::ssize(all); ++row)
        draw_question(all[row], row == row_,
                      cut_top(box, px(all[row].help.empty() ? 32 : 52) + spare));
    options_.people = company + 1;
    const auto presets = static_cast<int>(board_for(kind).presets.size());
    variant_ = rules_ < presets ? "" : variants(kind)[rules_ - presets].name;
    if (variant_.empty()) options_.preset = rules_;

    cut_left(start, px(14));
    const Box seed = cut_right(start, px(132), px(10));
    if (hot_spot("Start", start) || enter_key()) choice.kind = Choice::Kind::Start;
    tooltip("Enter starts, and the arrow keys choose.");
    fill(start, ImGui::IsItemHovered() ? blend(kAccent, kText, 0.25F) : kAccent, px(8));
    paint_text(start, "Start", {kBackdrop, {Face::Bold, 22}, Align::Centre});
    ImGui::SetCursorScreenPos(centred(seed, {seed.GetWidth(), ImGui::GetFrameHeight()}).Min);
    if (live_text_field("Known seed", options_.seed, seed.GetWidth(), "seed (optional)"))
        choice.kind = Choice::Kind::Start;
    tooltip("Plays that seed's game again, and marks it as assisted.");
}

void StartScreen::draw_unfinished(const GameKind& kind, Choice& choice) {
    bool is_first = true;
    for (const Unfinished& game : unfinished_) {
        if (game.kind != &kind) continue;
        const IdScope scope(game.id);
        const bool has_key = std::exchange(is_first, false);
        if (has_key) heading("Not finished");
        paint_text(take_row(px(18)), game.words, {kText, kSmall});
        if (button("Continue", {has_key ? "C" : ""}) || (has_key && hotkey(ImGuiKey_C)))
            choice = {Choice::Kind::Continue, game.id};
        ImGui::SameLine();
        if (doomed_ != game.id) {
            if (button("Discard", {}, Look::Quiet)) doomed_ = game.id;
        } else if (button("Delete it for good")) {
            choice = {Choice::Kind::Discard, game.id};
        }
    }
    if (!is_first) ImGui::Dummy({0, px(6)});
}

StartScreen::Choice StartScreen::draw(const GameKind& kind, const Record& record,
                                      const Box& space) {
    if (std::exchange(kind_, &kind) != &kind) {
        options_ = {};
        variant_.clear();
    }
    const BoardKind& board = board_for(kind);
    Choice choice;
    const Pane pane("start", space, kNoScrolling);
    Box page = free_space();
    page = centred(page, ImMin(page.GetSize(), kLargest * px(1)));
    // With one seat there is less to ask.
    Box lower = cut_bottom(page, board.difficulties.empty()
                                     ? px(186)
                                     : std::clamp(page.GetHeight() * 0.46F, px(246), px(290)));
    Box title = cut_bottom(page, std::clamp(page.GetHeight() * 0.3F, px(88), px(108)));
    board.paint_poster(page);
    title = centred(title, {title.GetWidth(), px(68)});
    paint_text(cut_top(title, px(46)), kind.title, {kText, {Face::Bold, 40}, Align::Centre});
    paint_text(title, board.tagline, {kDim, {Face::Regular, 17}, Align::Centre});

    Box side = cut_right(lower, lower.GetWidth() * 0.34F, px(36));
    draw_options(kind, lower, choice);
    ImGui::SetCursorScreenPos(cut_bottom(side, px(38), px(6)).Min);
    if (button("Sound and motion", {"O"}) || hotkey(ImGuiKey_O))
        choice.kind = Choice::Kind::Settings;
    const Scroller list("record", side);
    draw_unfinished(kind, choice);
    draw_record(kind, record);
    return choice;
}

}  // namespace borough::ui
