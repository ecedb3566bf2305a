//! Everything that a player can ask for.

use super::*;
use crate::content::{Id, Item, Move, School, Skill, Slot, Spell, SpellList, Tactic};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Takes up an activity now, ahead of whatever is planned.
    Start(Activity),
    Plan(PlanEdit),
    /// Goes on to a heist's next stage instead of getting away.
    PressOn,
    Bank,

    BuyRank(Subject),
    /// Sits a list's exams in order, until one is failed or this number is licensed.
    SitExams(Id<SpellList>, u16),
    Focus(Id<School>),
    ClaimArchmage,
    Cast(Id<Spell>),
    KeepUp(Id<Spell>, bool),

    SetTactics(Vec<Tactic>),
    /// Overrules the tactics for one round. With no move, lets them play a held round.
    Order(Option<Move>),
    TurnByTurn(bool),
    DismissDefeat,
    SkipOpening,

    Buy(Id<Item>, u64),
    Sell(Good, u64),
    Use(Good),
    Inscribe(Id<Item>),
    SetPolicy(Id<Item>, Policy),
    Equip(Good),
    Unequip(Slot),
    SaveLoadout(u8),
    WearLoadout(u8),

    Hire(Id<Skill>),
    Assign(usize, Id<Skill>),
    Endow,

    Scriptorium(ScriptoriumRequest),
    Hall(HallRequest),
    Academy(AcademyRequest),
    Harbor(HarborRequest),

    Playtest(Tweak),
}

impl Hero<'_> {
    /// Whether [`Game::apply`] would accept an intent now.
    pub fn allows(&self, intent: &Intent) -> Result<(), Refusal> {
        match *intent {
            Intent::Start(activity) => self.may_begin(activity),
            Intent::Plan(edit) => self.may_edit_plan(edit),
            Intent::PressOn => self.may_press_on(),
            Intent::Bank => self.may_bank(),
            Intent::BuyRank(subject) => self.may_buy_rank(subject),
            Intent::SitExams(list, _) => self.may_book_exam(list),
            Intent::Focus(school) => self.may_focus(school),
            Intent::ClaimArchmage => self.may_claim_archmage(),
            Intent::Cast(spell) => self.may_cast_at_will(spell),
            Intent::KeepUp(spell, kept) => self.may_keep_up(spell, kept),
            Intent::SetTactics(ref tactics) => {
                require(tactics.len() <= MOST_TACTICS, Refusal::Limit(MOST_TACTICS))
            }
            Intent::Order(order) => self.may_order(order),
            Intent::Buy(item, count) => self.may_buy(item, count),
            Intent::Sell(good, count) => self.holds(good, count),
            Intent::Use(good) => self.may_use(good),
            Intent::Inscribe(rune) => self.may_inscribe(rune).and(self.plan.has_room_for_errand()),
            Intent::SetPolicy(item, policy) => self.may_set_policy(item, policy),
            Intent::Equip(good) => self.may_equip(good),
            Intent::Unequip(slot) => self.worn(slot).map(drop),
            Intent::SaveLoadout(number) => require(number < LOADOUTS, Refusal::Unavailable),
            Intent::WearLoadout(number) => {
                require(self.equipment.loadouts.contains_key(&number), Refusal::Unavailable)
            }
            Intent::Hire(_) => self.apprentice_price().and_then(|price| self.affords(price)),
            Intent::Assign(apprentice, _) => {
                require(apprentice < self.apprentices.0.len(), Refusal::Unavailable)
            }
            Intent::Endow => self.may_endow(),
            Intent::Playtest(tweak) => self.may_tweak(tweak),
            Intent::Scriptorium(ref request) => self.may_ask_scribes(request),
            Intent::Hall(request) => self.may_ask_masters(request),
            Intent::Academy(request) => self.may_ask_tutors(request),
            Intent::Harbor(request) => self.may_ask_crew(request),
            Intent::TurnByTurn(_) | Intent::DismissDefeat | Intent::SkipOpening => Ok(()),
        }
    }

    pub(super) fn obey(&mut self, intent: Intent) {
        match intent {
            Intent::Start(activity) => self.start_now(activity),
            Intent::Plan(edit) => self.edit_plan(edit),
            Intent::PressOn => self.press_on(),
            Intent::Bank => self.bank_now(),
            Intent::BuyRank(subject) => self.buy_rank(subject),
            Intent::SitExams(list, up_to) => self.run_errand(Errand::Exams(list, up_to)),
            Intent::Focus(school) => self.focus_on(school),
            Intent::ClaimArchmage => self.become_archmage(),
            Intent::Cast(spell) => self.cast_at_will(spell),
            Intent::KeepUp(spell, kept) => self.set_upkeep(spell, kept),
            Intent::SetTactics(tactics) => self.orders.tactics = tactics,
            Intent::Order(order) => (self.orders.overrule, self.doing.held) = (order, false),
            Intent::TurnByTurn(wanted) => self.go_turn_by_turn(wanted),
            Intent::SkipOpening => self.record.opening_skipped = true,
            Intent::DismissDefeat => self.record.last_defeat = None,
            Intent::Buy(item, count) => self.buy(item, count),
            Intent::Sell(good, count) => self.sell(good, count),
            Intent::Use(good) => self.use_at_will(good),
            Intent::Inscribe(rune) => self.run_errand(Errand::Inscribe(rune)),
            Intent::SetPolicy(item, policy) => self.pack.set_policy(item, policy),
            Intent::Equip(good) => {
                self.equip(good);
                self.write_into_tactics(good.item);
            }
            Intent::Unequip(slot) => self.unequip(slot),
            Intent::SaveLoadout(number) => self.save_loadout(number),
            Intent::WearLoadout(number) => self.wear_loadout(number),
            Intent::Hire(skill) => self.hire(skill),
            Intent::Assign(apprentice, skill) => self.apprentices.0[apprentice] = skill,
            Intent::Endow => self.endow(),
            Intent::Playtest(tweak) => self.tweak(tweak),
            Intent::Scriptorium(request) => self.ask_scribes(request),
            Intent::Hall(request) => self.ask_masters(request),
            Intent::Academy(request) => self.ask_tutors(request),
            Intent::Harbor(request) => self.ask_crew(request),
        }
    }
}
