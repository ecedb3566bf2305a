//! The strip over the stage: what is being wound up, or else what has just been done.

use egui::{Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use super::{script::FLIGHT, stage::Stage};
use crate::{
    content::{Icon, Scope},
    sim::combat::{CombatEvent, Side, Winding},
    ui::{
        icon,
        play::Play,
        screens::dungeons::odds,
        theme::{BODY, COOL, GOLD, GOOD, QUIET, RADIUS, TEXT, WARN, WELL, bold, plain},
        widgets::{Hint, paint_icon, paint_text},
        words::{self, User},
    },
};

pub const HEIGHT: f32 = 48.0;
/// More would leave no room for their words. Each figure still shows its own.
const NARROWEST: f32 = 260.0;

struct Notice {
    icon: Icon,
    colour: Color32,
    headline: String,
    detail: String,
    hint: String,
    /// It is framed.
    pressing: bool,
}

pub fn show(ui: &Ui, stage: &Stage, strip: Rect) {
    let (play, strip) = (stage.play, strip.shrink(4.0).with_max_y(strip.bottom()));
    let winding = |seat: usize| Some(wind_up(play, seat, play.fighters.get(seat)?.tempo.winding?));
    let mut notices: Vec<_> = Side::Foes.seats().filter_map(winding).collect();
    // A new phase takes some reading, so it stays for as long as the log has it.
    let earlier = play.rounds.iter().filter(|&&(at, _)| at != play.round.at);
    let phases =
        earlier.flat_map(|(_, events)| events).filter(|event| is_phase_in_force(play, event));
    let turns = play.round.events.iter().chain(phases);
    notices.extend(turns.filter_map(|event| turn_of_events(play, event)));
    notices.extend(Side::Hero.seats().filter_map(winding));
    if notices.is_empty() {
        notices.extend(latest_move(stage));
    }
    notices.truncate(((strip.width() / NARROWEST) as usize).clamp(1, 3));
    let width = (strip.width() + 4.0) / notices.len().max(1) as f32;
    for (place, notice) in notices.iter().enumerate() {
        let corner = strip.min + vec2(width * place as f32, 0.0);
        let rect = Rect::from_min_size(corner, vec2(width - 4.0, strip.height()));
        paint(ui, rect, notice);
        ui.interact(rect, ui.id().with(("notice", place)), Sense::hover()).hint(&notice.hint);
    }
}

fn paint(ui: &Ui, rect: Rect, notice: &Notice) {
    let painter = ui.painter();
    if notice.pressing {
        let (fill, edge) =
            (WELL.lerp_to_gamma(notice.colour, 0.2), Stroke::new(1.0, notice.colour));
        painter.rect(rect, RADIUS, fill, edge, StrokeKind::Inside);
    }
    let measure = |words: &str, font| painter.layout_no_wrap(words.into(), font, TEXT).size().x;
    let words = measure(&notice.headline, bold(BODY)).max(measure(&notice.detail, plain(14.0)));
    let room = (words + 2.0).min(rect.width() - 48.0);
    let left = rect.center() - vec2((room + 36.0) / 2.0, 0.0);
    paint_icon(painter, left + vec2(14.0, 0.0), notice.icon, 28.0, notice.colour);
    let at = |down: f32| (left + vec2(36.0, down), Align2::LEFT_CENTER);
    let under = if notice.pressing { TEXT } else { QUIET };
    paint_text(painter, at(-9.0), room, &notice.headline, (bold(BODY), TEXT));
    paint_text(painter, at(10.0), room, &notice.detail, (plain(14.0), under));
}

fn wind_up(play: &Play, seat: usize, winding: Winding) -> Notice {
    let (ability, name) =
        (&play.catalog[winding.ability], words::name_of(play, play.fighters[seat].who()));
    let target = play.fighters.get(winding.target).map(|it| words::name_of(play, it.who()));
    let at = match (ability.scope, target) {
        (Scope::Foe, Some(target)) => format!("At {target}. "),
        (Scope::AllFoes, _) if Side::of(seat) == Side::Foes => "At all of you. ".into(),
        _ => String::new(),
    };
    Notice {
        icon: ability.icon,
        colour: if Side::of(seat) == Side::Foes { WARN } else { COOL },
        headline: format!("{name} winds up {}", ability.name),
        detail: at + &breaking(winding),
        hint: forewarning(play, seat, winding),
        pressing: true,
    }
}

fn breaking(winding: Winding) -> String {
    match winding.breaks_after {
        Some(damage) => format!("{} more damage breaks it.", words::count(damage)),
        None => "It cannot be broken.".into(),
    }
}

/// What is coming, to whom and at what odds, and what can be done about it.
pub fn forewarning(play: &Play, seat: usize, winding: Winding) -> String {
    let (catalog, id) = (play.catalog, winding.ability);
    let mut lines = vec![catalog[id].text.to_string()];
    if catalog[id].scope.is_hostile() {
        lines.extend(odds::of_ability(play, seat, winding.target, id));
        lines.push("Bracing in the round that it comes lessens it.".into());
    } else {
        lines.push(words::ability_gist(User::Seated(play.scene(), seat), id));
    }
    let others = winding.breaks_after.map(|_| " So does an interruption, or a lost round.");
    lines.push(breaking(winding) + others.unwrap_or_default());
    lines.extend(words::statuses_given(catalog, id));
    lines.join("\n")
}

fn is_phase_in_force(play: &Play, event: &CombatEvent) -> bool {
    let &CombatEvent::Phase(who, entered) = event else { return false };
    play.fighters.get(who.seat).is_some_and(|it| it.who() == who && it.tempo.phase == entered)
}

/// A new phase, or a broken wind-up.
fn turn_of_events(play: &Play, event: &CombatEvent) -> Option<Notice> {
    let catalog = play.catalog;
    let notice = |icon, colour, headline, detail, id| {
        let hint = words::ability_of(User::Anyone(catalog), id);
        Notice { icon, colour, headline, detail, hint, pressing: true }
    };
    match *event {
        CombatEvent::Phase(who, entered) => words::phase(catalog, who, entered).map(|id| {
            let headline = format!("Phase {}: {}", entered + 1, catalog[id].name);
            notice(icon::CROWN, GOLD, headline, catalog[id].text.to_string(), id)
        }),
        CombatEvent::Broken { by, ability: id } => {
            let colour = if Side::of(by.seat) == Side::Foes { GOOD } else { WARN };
            let detail = format!("{} has wasted the round.", words::name_of(play, by));
            Some(notice(
                catalog[id].icon,
                colour,
                format!("{} is broken", catalog[id].name),
                detail,
                id,
            ))
        }
        _ => None,
    }
}

fn latest_move(stage: &Stage) -> Option<Notice> {
    let begun = stage.age.saturating_add(FLIGHT);
    let named = stage.script.named.iter().rfind(|named| named.lands <= begun)?;
    let is_fresh = stage.play.now.saturating_sub(stage.play.round.at) < stage.play.catalog.round();
    is_fresh.then(|| Notice {
        icon: named.what.icon,
        colour: named.what.colour,
        headline: named.what.name.clone(),
        detail: words::name_of(stage.play, named.by).into(),
        hint: "The latest spell or ability. The log has its dice.".into(),
        pressing: false,
    })
}
