//! What happened while the player was away.

use egui::Ui;

use super::SessionStatus;
use crate::{
    content::Deed,
    save::{Absence, LONGEST_ABSENCE},
    sim::{
        city::Account,
        journal::{Event, Flow, Ledger},
        plan::Action,
        saved::Snapshot,
        skills::Subject,
    },
    ui::{
        icon,
        play::Play,
        screens,
        theme::{GAP, GOLD, WARN},
        widgets::{
            Hint, Term, between, caption, card, glyph, grid, heading, joined, line, notice, quiet,
            small, text,
        },
        words::{self, Emblem},
    },
};

pub fn show(ui: &Ui, play: &Play, status: &mut SessionStatus) {
    let Some(absence @ Absence { after: Some(after), .. }) = &*status.absence else { return };
    if notice(ui.ctx(), "report", |ui| story(ui, play, absence, after), "Carry on") {
        *status.absence = None;
    }
}

fn story(ui: &mut Ui, play: &Play, absence: &Absence, after: &Snapshot) {
    let (catalog, before, ledger) = (play.catalog, &absence.before, &absence.ledger);
    heading(
        ui,
        icon::SANDS_OF_TIME,
        GOLD,
        "While you were away",
        words::span(after.clock.now.saturating_sub(before.clock.now)),
    );
    if absence.cut_short {
        ui.label(
            small(format!("Only {} of an absence is counted.", words::span(LONGEST_ABSENCE)))
                .color(WARN),
        );
    }
    ui.label(text(summary(before, after, absence))).terms([Term::Gold, Term::Level, Term::Dp]);
    for &(activity, why) in &ledger.stops {
        let told = words::of_event(catalog, Event::Stopped(activity, why));
        line(ui, [glyph(told.icon, 16.0, WARN), small(told.name)]);
    }
    if after.doing.action == Action::Idle {
        let idle =
            words::span(after.clock.now.saturating_sub(after.doing.began.max(before.clock.now)));
        let advice = format!(
            "There was nothing to do for {idle}. End the plan with a step that runs ever after."
        );
        line(ui, [glyph(icon::HOURGLASS, 16.0, WARN), small(advice)]);
    }
    gains(ui, "Gold", gold(ledger));
    gains(ui, "Ranks", ranks(play, before, after));
    gains(ui, "Firsts", firsts(play, before, after));
    for (name, attempt, good) in
        [("The best roll", &ledger.best, true), ("The worst roll", &ledger.worst, false)]
    {
        if let Some(attempt) =
            attempt.as_ref().filter(|told| told.maneuver.outcome.succeeded() == good)
        {
            caption(ui, name);
            card(ui, |ui| screens::attempt(ui, play, attempt, u64::MAX));
        }
    }
    gains(ui, "Stats", stats(before, after));
    gains(ui, "Goods", goods(play, ledger));
}

fn summary(before: &Snapshot, after: &Snapshot, absence: &Absence) -> String {
    let (name, tally) = (&after.identity.name, absence.ledger.tally);
    let done = |deed| after.record.count(deed).saturating_sub(before.record.count(deed));
    let (had, has) = (before.pack.gold, after.pack.gold);
    let purse = format!(
        "{} gold {}",
        words::count(has.abs_diff(had)),
        if has < had { "poorer" } else { "richer" }
    );
    let mut told =
        format!("{name} took {} and is {purse}.", words::several(done(Deed::Actions), "action"));
    if after.career.level > before.career.level {
        told += &format!(
            " Level {} became {}, and {} DP wait at the Board.",
            before.career.level, after.career.level, after.career.dp
        );
    }
    if tally.fights > 0 {
        let [cleared, fled, lost] =
            [tally.delves_cleared, tally.delves_fled, tally.delves_lost].map(words::count);
        told += &format!(" Delves cleared: {cleared}; fled: {fled}; lost: {lost}.");
    }
    if done(Deed::Voyages) > 0 {
        told += &format!(" The ship made {}.", words::several(done(Deed::Voyages), "voyage"));
    }
    if after.harbor.cp > before.harbor.cp {
        told +=
            &format!(" The crew earned {} CP.", words::count(after.harbor.cp - before.harbor.cp));
    }
    if done(Deed::Arrests) > 0 {
        told += &format!(" The Watch made {}.", words::several(done(Deed::Arrests), "arrest"));
    }
    told
}

fn gains(ui: &mut Ui, name: &str, gains: Vec<(Emblem, String)>) {
    if gains.is_empty() {
        return;
    }
    caption(ui, name);

    ui.spacing_mut().item_spacing.x = 2.0 * GAP;
    grid(ui, (ui.available_width() / 240.0) as usize, gains, |ui, (what, change)| {
        between(
            ui,
            joined(ui, [glyph(what.icon, 17.0, what.colour), small(what.name)]),
            quiet(change),
        )
        .hint("What came, and what went, while you were away.");
    });
}

fn ranks(play: &Play, before: &Snapshot, after: &Snapshot) -> Vec<(Emblem, String)> {
    let skills =
        after.skills.iter().map(|(&id, now)| (Subject::Skill(id), before.skills.get(&id), now));
    let lists =
        after.lists.iter().map(|(&id, now)| (Subject::List(id), before.lists.get(&id), now));
    let ranks = lists.chain(skills).map(|(subject, was, now)| {
        (subject, was.map_or(0, |was| was.ranks.total()), now.ranks.total())
    });
    let mut risen: Vec<_> = ranks.filter(|&(_, was, now)| now > was).collect();
    risen.sort_by_key(|&(.., now)| std::cmp::Reverse(now));
    risen
        .into_iter()
        .map(|(subject, was, now)| {
            (words::of_subject(play.catalog, subject), format!("{was} → {now}"))
        })
        .collect()
}

fn stats(before: &Snapshot, after: &Snapshot) -> Vec<(Emblem, String)> {
    let risen = after.stats.values.iter().filter(|&(stat, &now)| now > before.stats.values[stat]);
    let told = risen.map(|(stat, &now)| {
        let [gain, now] =
            [now.abs_diff(before.stats.values[stat]), now.unsigned_abs()].map(words::count);
        (words::of_stat(stat), format!("+{gain}, to {now}"))
    });
    told.collect()
}

/// Every digit is told, so that the lines add up.
fn flow(Flow { gained, lost }: Flow) -> String {
    let sides = [('+', gained), ('−', lost)].into_iter().filter(|&(_, count)| count > 0);
    words::listed(sides.map(|(sign, count)| format!("{sign}{}", words::exactly(count))))
}

fn gold(ledger: &Ledger) -> Vec<(Emblem, String)> {
    let told = ledger.gold.iter().map(|(&account, &moved)| {
        let name = match account {
            Account::Work => "Work",
            Account::Loot => "Loot",
            Account::Sales => "Sales",
            Account::Stakes => "Stakes",
            Account::Purchases => "Purchases",
            Account::Fines => "Fines",
            Account::Offerings => "Offerings",
            Account::Board => "The Review Board",
            Account::Guild => "The Guild",
            Account::Tuition => "Tuition",
            Account::Supplies => "Supplies",
        };
        let colour = if moved.lost > moved.gained { WARN } else { GOLD };
        (Emblem { icon: icon::TWO_COINS, colour, name: name.into() }, flow(moved))
    });
    told.collect()
}

/// What there is now less of comes first.
fn goods(play: &Play, ledger: &Ledger) -> Vec<(Emblem, String)> {
    let mut moved: Vec<_> = ledger.goods.iter().collect();
    moved
        .sort_by_key(|(good, moved)| (moved.gained >= moved.lost, std::cmp::Reverse(good.quality)));
    moved
        .into_iter()
        .map(|(&good, &moved)| (words::of_good(play.catalog, good), flow(moved)))
        .collect()
}

/// From the record, since a long absence outruns the chronicle.
fn firsts(play: &Play, before: &Snapshot, after: &Snapshot) -> Vec<(Emblem, String)> {
    let (was, now) = (&before.record, &after.record);
    let floors = now.floors_cleared.iter().flat_map(|(&id, &floors)| {
        (was.cleared(id)..floors).map(move |depth| Event::Cleared(id, depth))
    });
    let events = floors
        .chain(now.districts.difference(&was.districts).map(|&id| Event::Opened(id)))
        .chain(now.heists_pulled.difference(&was.heists_pulled).map(|&id| Event::Pulled(id)))
        .chain(
            after.academy.talents.difference(&before.academy.talents).map(|&id| Event::Talent(id)),
        )
        .chain(
            after
                .academy
                .rivals_beaten
                .difference(&before.academy.rivals_beaten)
                .map(|&id| Event::Rival(id)),
        )
        .chain(after.harbor.sailed.difference(&before.harbor.sailed).map(|&id| Event::Sailed(id)))
        .chain(
            after
                .chronicle
                .iter()
                .filter(|&&(at, event)| {
                    at > before.clock.now
                        && matches!(event, Event::Researched { .. } | Event::CourseFailed(..))
                })
                .map(|&(_, event)| event),
        )
        .chain(now.medals.difference(&was.medals).map(|&id| Event::Medal(id)));
    events.map(|event| (words::of_event(play.catalog, event), String::new())).collect()
}
