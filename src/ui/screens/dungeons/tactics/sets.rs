//! A named set's own particulars: where it applies, and what is worn for it.

use std::mem::discriminant;

use egui::{TextEdit, Ui, vec2};
use itertools::Itertools;

use super::{super::comparison::boss_of, Draft, leaving, open_page, vocabulary::foes_met, within};
use crate::{
    content::Catalog,
    sim::{
        character::Identity,
        combat::{MOST_SETS, TacticSet, Tie},
    },
    ui::{
        choices::Choices,
        forecasts::FloorId,
        icon,
        place::Page,
        play::Play,
        theme::{GAP, SOONER, TARGET, WARN},
        widgets::{Button, Hint, card, pick, quiet, small},
        words,
    },
    workbench::standing::open_floors,
};

fn applies_on(catalog: &Catalog, tie: Tie, floor: FloorId) -> bool {
    tie.covers(floor, catalog[floor.0].floor(floor.1).all_groups().flatten().copied())
}

/// A floor on which a set would be used: this one if it will do, or else the deepest.
pub fn floor_for(play: &Play, tie: Tie, floor: FloorId) -> Option<FloorId> {
    open_floors(play).into_iter().chain([floor]).rfind(|&it| applies_on(play.catalog, tie, it))
}

fn name_for(catalog: &Catalog, tie: Tie) -> String {
    let name = match tie {
        Tie::Floor(dungeon, depth) => catalog[dungeon].floor(depth).name.to_string(),
        other => words::tie(catalog, other),
    };
    name.chars().take(Identity::LONGEST_NAME).collect()
}

/// A new set is for the chosen floor's boss, or else for the floor.
pub fn offer_new(ui: &mut Ui, play: &Play, floor: FloorId, choices: &mut Choices) {
    let full = (choices.sets.len() >= MOST_SETS).then(|| format!("No more than {MOST_SETS}"));
    let button = Button::new("New set").hint("Lines, and gear, for one dungeon, floor or foe.");
    if button.fitted().refused(full).show(ui) {
        let tie = boss_of(play.catalog, floor).map_or(Tie::Floor(floor.0, floor.1), Tie::Monster);
        let name = name_for(play.catalog, tie);
        choices.sets.push(TacticSet { name, tie, lines: Vec::new(), loadout: None });
        open_page(play, Page::Set(choices.sets.len() - 1));
    }
}

pub fn show(ui: &mut Ui, play: &Play, floor: FloorId, place: usize, draft: &mut Draft) {
    let (set, (mut raised, mut deleted)) = (&mut draft.choices.sets[place], (false, false));
    card(ui, |ui| {
        ui.horizontal(|ui| {
            leaving(ui, 2.0 * (TARGET + GAP), |ui| {
                draft.topic = rename(ui, &mut set.name).then(|| egui::Id::new(("name", place)));
            });
            let sooner = Button::square(SOONER, "Try this set sooner");
            raised = sooner.refused((place == 0).then(|| "It is first".into())).show(ui);
            deleted = Button::square(icon::TRASH_CAN, "Delete the set").show(ui);
        });
        choose_tie(ui, play, floor, set);
        let loadouts = play.loadouts.keys().copied().map(Some);
        pick(ui, "loadout", &mut set.loadout, [None].into_iter().chain(loadouts), |it| match it {
            Some(number) => format!("Wearing loadout {}", number + 1),
            None => "With no change of gear".into(),
        })
        .hint("It is put on for this set's fights, and taken off after. Save loadouts in the Pack, under Worn.");
        ui.label(match applies_on(play.catalog, set.tie, floor) {
            true => quiet("Where it applies, its lines are tried before your everyday ones."),
            false => small("It does not apply on the floor that is being forecast.").color(WARN),
        });
    });
    if raised {
        draft.choices.sets.swap(place - 1, place);
        open_page(play, Page::Set(place - 1));
    } else if deleted {
        draft.choices.sets.remove(place);
        open_page(play, Page::Everyday);
    }
}

/// The field may be empty while it is typed in, though the name may not. True when it changes.
fn rename(ui: &mut Ui, name: &mut String) -> bool {
    let id = egui::Id::new("name of the set");
    let typing = ui.memory(|memory| memory.has_focus(id));
    let mut typed = ui.data(|data| data.get_temp(id)).filter(|_| typing).unwrap_or(name.clone());
    let field = TextEdit::singleline(&mut typed).id(id).hint_text("Name").margin(vec2(10.0, 10.0));
    let field = field.char_limit(Identity::LONGEST_NAME).desired_width(ui.available_width());
    let changed =
        ui.add(field).hint("The set's name.").changed() && Identity::fault_in(&typed).is_none();
    if changed {
        typed.trim().clone_into(name);
    }
    ui.data_mut(|data| data.insert_temp::<String>(id, typed));
    changed
}

fn choose_tie(ui: &mut Ui, play: &Play, floor: FloorId, set: &mut TacticSet) {
    let (catalog, held, floors) = (play.catalog, set.tie, open_floors(play));
    let foes = foes_met(play, floor);
    let foe = boss_of(catalog, floor).or(foes.first().copied()).map(Tie::Monster);
    let kinds = [Tie::Dungeon(floor.0), Tie::Floor(floor.0, floor.1)].into_iter().chain(foe);
    let is_alike = |tie: &Tie| discriminant(tie) == discriminant(&held);
    ui.horizontal(|ui| {
        within(ui, 112.0, |ui| {
            let kinds = kinds.map(|tie| if is_alike(&tie) { held } else { tie });
            pick(ui, "tie", &mut set.tie, kinds, |tie| match tie {
                Tie::Dungeon(_) => "In all of".into(),
                Tie::Floor(..) => "On floor".into(),
                Tie::Monster(_) => "Against".into(),
            });
        });
        let dungeons = floors.iter().map(|floor| floor.0).dedup().map(Tie::Dungeon);
        let all = dungeons.chain(floors.iter().map(|&(id, depth)| Tie::Floor(id, depth)));
        let all = all.chain(foes.into_iter().map(Tie::Monster)).filter(is_alike);
        leaving(ui, 0.0, |ui| {
            pick(ui, "place or foe", &mut set.tie, all, |tie| words::tie(catalog, tie))
                .hint("Where the set applies, whether you delve by hand or by a step of the plan.");
        });
    });
    if set.tie != held {
        // A name that the player has not chosen follows the tie.
        if set.name == name_for(catalog, held) {
            set.name = name_for(catalog, set.tie);
        }
        play.mark(|place| place.floor = floor_for(play, set.tie, floor).or(place.floor));
    }
}
