#include "match/match_form.hpp"

#include <ranges>

namespace es::game {
namespace {

constexpr int kEmptySeat = 0;
constexpr int kPersonSeat = 1;
constexpr int kFirstAiSeat = 2;

} // namespace

galaxy::Way MatchForm::way() const {
    using enum galaxy::Way;
    return std::array{Single, PassAndPlay, Sandbox, Private}.at(way_);
}

void MatchForm::setContent(std::shared_ptr<const galaxy::Content> content) {
    content_ = std::move(content);
    places_.clear();
    for (int faction = 0; faction < std::ssize(content_->factions); ++faction) {
        places_.push_back({faction, faction == 0 ? kPersonSeat : kEmptySeat});
    }
    QList<OptionView> sizes;
    for (const galaxy::SizeDef& size : content_->sizes) {
        sizes.append({.label = qt(size.label.name),
                      .detail = tr("%1 planets\nUp to %2 players\n%3 to %4 cycles")
                                    .arg(size.planets)
                                    .arg(size.players)
                                    .arg(size.shortest)
                                    .arg(size.longest),
                      .icon = qt(size.label.icon)});
    }
    sizes_.assign(sizes);
    const auto first =
        std::ranges::find(content_->templates, galaxy::Purpose::Menu, &galaxy::TemplateDef::purpose);
    useTemplate(first == content_->templates.end() ? 0
                                                   : static_cast<int>(first - content_->templates.begin()));
}

void MatchForm::useTemplate(int place) {
    const galaxy::TemplateDef& chosen = content_->templates.at(place);
    size_ = chosen.size;
    seconds_ = chosen.seconds;
    for (std::size_t seat = 1; seat < places_.size(); ++seat) {
        // The seats that a larger world would add are filled too.
        const bool empty =
            seat > chosen.opponents.size() && std::cmp_less(seat, content_->sizes[size_].players);
        places_[seat].kind =
            empty ? kEmptySeat : chosen.opponents[std::min(seat, chosen.opponents.size()) - 1] + kFirstAiSeat;
    }
    suitSeatsToWay();
    Q_EMIT edited();
}

void MatchForm::suitSeatsToWay() {
    const bool company = way() == galaxy::Way::PassAndPlay || way() == galaxy::Way::Private;
    suited_ = way_;
    for (Place& place : places_ | std::views::drop(1)) {
        place.kind = !company && place.kind == kPersonSeat
                         ? kFirstAiSeat + static_cast<int>(content_->ais.size()) / 2
                         : place.kind;
    }
    if (company && std::ranges::count(setup().seats, galaxy::kNone, &galaxy::Seat::ai) < 2) {
        places_[1].kind = kPersonSeat;
    }
}

void MatchForm::setKind(int seat, int kind) {
    places_.at(seat).kind = kind;
    if (kind == kPersonSeat && way() != galaxy::Way::Private) {
        way_ = 1;
    }
    Q_EMIT edited();
}

void MatchForm::nextFaction(int seat) {
    const int next = (places_.at(seat).faction + 1) % static_cast<int>(places_.size());
    std::swap(std::ranges::find(places_, next, &Place::faction)->faction, places_[seat].faction);
    refresh();
}

void MatchForm::setPace(int place) {
    seconds_ = paces_.value(place);
    refresh();
}

QStringList MatchForm::paces() const {
    return std::ranges::to<QStringList>(paces_ | std::views::transform(paceText));
}

QStringList MatchForm::kinds() const {
    QStringList names{tr("Empty"), tr("Person")};
    for (const galaxy::AiDef& ai : content_ ? std::span(content_->ais) : std::span<const galaxy::AiDef>()) {
        names.append(qt(ai.label.name));
    }
    return names;
}

galaxy::Setup MatchForm::setup() const {
    galaxy::Setup made{way(), size_, seconds_};
    for (const Place& place : places_ | std::views::take(content_->sizes[size_].players)) {
        if (place.kind != kEmptySeat) {
            const bool named = place.kind == kPersonSeat && way() == galaxy::Way::PassAndPlay;
            made.seats.push_back(
                {named ? place.name.toStdString() : "", place.faction, place.kind - kFirstAiSeat});
        }
    }
    return made;
}

QString MatchForm::obstacle() const {
    if (!content_ || way() == galaxy::Way::Sandbox) {
        return {};
    }
    const std::vector<galaxy::Seat> seats = setup().seats;
    if (way() == galaxy::Way::Single) {
        return seats.size() < 2 ? tr("Fill a seat, so that you have a rival.") : "";
    }
    return std::ranges::count(seats, galaxy::kNone, &galaxy::Seat::ai) < 2
               ? tr("Give a second seat to a person.")
               : "";
}

void MatchForm::refresh() {
    if (suited_ != way_) {
        suitSeatsToWay();
    }
    paces_ = {0, 20, 45, 120};
    if (!paces_.contains(seconds_)) {
        paces_.back() = seconds_;
    }
    QList<SeatView> seats;
    for (const Place& place : places_ | std::views::take(content_->sizes[size_].players)) {
        seats.append({sideOf(content_->factions[place.faction].label), place.kind, place.name});
    }
    seatViews_.assign(seats);
    const std::vector<int> rivals(std::from_range, setup().seats | std::views::drop(1) |
                                                       std::views::transform(&galaxy::Seat::ai));
    QList<OptionView> offered;
    for (const auto& [place, each] : content_->templates | std::views::enumerate) {
        if (each.purpose == galaxy::Purpose::Menu) {
            offered.append(
                {.label = qt(each.label.name),
                 .lore = qt(each.label.lore),
                 .icon = qt(each.label.icon),
                 .place = static_cast<int>(place),
                 .marked = each.size == size_ && each.seconds == seconds_ && each.opponents == rivals});
        }
    }
    templates_.assign(offered);
    Q_EMIT changed();
}

} // namespace es::game
