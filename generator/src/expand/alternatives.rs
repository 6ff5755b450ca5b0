//! Chooses among the recipes of a rule and the options of a choice. Where features are switched off, it keeps to the
//! alternatives that can do without them, and backtracks from one that turns out not to.

use super::Expander;
use crate::Features;
use crate::choose::Choose;
use crate::expand::Injector;
use crate::grammar::{Guard, MutationPoint, Recipe, Rule, Template, Test, Usage, Variable};

/// Past this depth every rule takes its simplest recipe, which bounds the module.
const MAX_DEPTH: usize = 40;

/// A fault or a missing feature may leave only recipes that recurse.
const STUCK_DEPTH: usize = 2 * MAX_DEPTH;

/// A wanted feature may be out of reach, and leaning towards it must not recurse for ever.
const MAX_LEANING_DEPTH: usize = 20;

/// How often to pick a recipe whose guards may fail, before settling for the first that applies.
const PICKS: usize = 12;

const MOST_BACKTRACKS: usize = 300;

/// A set of alternatives, by their indices.
type Open = u64;

impl<'a> Expander<'a, '_, '_> {
    pub(super) fn allows(&self, needs: Features) -> bool {
        self.allowed.contains_all(needs)
    }

    pub(super) fn require(&mut self, needs: Features) {
        self.is_stuck |= !self.allows(needs);
    }

    pub(super) fn write_choice(&mut self, options: &'a [Template], mutants: &'a [(MutationPoint, Template)]) {
        if self.injector.is_active()
            && let Some((_, mutant)) = mutants
                .iter()
                .find(|(point, mutant)| self.allows(mutant.usage.needs) && self.injector.mutates_at(*point))
        {
            return self.write(mutant);
        }
        if !self.is_restricted || options.is_empty() {
            return self.u.pick(options).into_iter().for_each(|option| self.write(option));
        }
        let pick = |this: &mut Self, open: Open| this.u.pick_from((0..options.len()).filter(|it| open >> it & 1 == 1));
        if !self.try_each(options, |option| option.usage, pick, Self::write) {
            self.is_stuck = true;
        }
    }

    pub(super) fn follow_some_recipe(&mut self, rule: &'a Rule) {
        self.is_stuck |= self.depth > STUCK_DEPTH;
        if self.is_stuck {
            return;
        }
        if !self.is_restricted {
            // Many rules only name a piece of text.
            if let ([only], []) = (&rule.recipes[..], &rule.mutant_recipes[..])
                && only.guards.is_empty()
            {
                return self.follow(only);
            }
            let recipe = self.mutant_recipe(rule).or_else(|| Some(&rule.recipes[self.pick_recipe(rule, Open::MAX)?]));
            return recipe.into_iter().for_each(|recipe| self.follow(recipe));
        }
        if let Some(mutant) = self.mutant_recipe(rule) {
            return self.follow(mutant);
        }
        let pick = |this: &mut Self, open| this.pick_recipe(rule, open);
        if !self.try_each(&rule.recipes, |recipe| recipe.usage, pick, Self::follow) {
            // After a fault no recipe may apply, and the hole then stays empty.
            self.is_stuck = rule.recipes.iter().any(|recipe| self.applies(recipe));
        }
    }

    /// Tries the allowed alternatives until one can be written. False if they run out.
    fn try_each<T>(
        &mut self,
        alternatives: &'a [T],
        usage: impl Fn(&T) -> Usage,
        pick: impl Fn(&mut Self, Open) -> Option<usize>,
        write: impl Fn(&mut Self, &'a T),
    ) -> bool {
        let (mut open, mut showing, mut leading) = (0, 0, 0);
        for (index, usage) in alternatives.iter().map(&usage).enumerate() {
            open |= Open::from(self.allows(usage.needs)) << index;
            showing |= Open::from(!(usage.needs & self.wanted).is_empty()) << index;
            leading |= Open::from(!(usage.reaches & self.wanted).is_empty()) << index;
        }
        loop {
            let favoured = if open & showing != 0 && self.u.one_in(2) { showing } else { leading };
            let leans = open & favoured != 0 && self.depth < MAX_LEANING_DEPTH && self.u.below(4) != 0;
            let favourite = if leans { pick(self, open & favoured) } else { None };
            let Some(index) = favourite.or_else(|| pick(self, open)) else { return false };
            let is_settled = self.attempt(|this| {
                this.wanted = this.wanted - usage(&alternatives[index]).needs;
                write(this, &alternatives[index]);
            });
            if is_settled {
                return true;
            }
            open &= !(1 << index);
        }
    }

    /// Writes something, and takes it back if it gets stuck. Says whether there is no point in trying another.
    fn attempt(&mut self, write: impl FnOnce(&mut Self)) -> bool {
        let texts = [self.out.len(), self.hoisted.len(), self.types.len()];
        let lists = [self.declared.len(), self.values.len(), self.remembered.len(), self.used_once.len()];
        let (countdown, wanted) = (self.injector.countdown(), self.wanted);
        write(self);
        if !self.is_stuck || self.backtracks == MOST_BACKTRACKS {
            return true;
        }
        (self.is_stuck, self.backtracks, self.wanted) = (false, self.backtracks + 1, wanted);
        self.out.truncate(texts[0]);
        self.hoisted.truncate(texts[1]);
        self.types.truncate(texts[2]);
        self.declared.truncate(lists[0]);
        self.values.truncate(lists[1]);
        self.remembered.truncate(lists[2]);
        self.used_once.truncate(lists[3]);
        if let Some(countdown) = countdown {
            *self.injector = Injector::Pending(countdown);
        }
        false
    }

    fn mutant_recipe(&mut self, rule: &'a Rule) -> Option<&'a Recipe> {
        let mutants = if self.injector.is_active() { &rule.mutant_recipes[..] } else { &[] };
        mutants.iter().find(|it| self.allows(it.usage.needs) && self.applies(it) && self.injector.mutates_at(it.point))
    }

    fn pick_recipe(&mut self, rule: &Rule, open: Open) -> Option<usize> {
        let is_open = |index: usize| open >> index & 1 == 1;
        let picks = if self.depth > MAX_DEPTH || self.fuel == 0 { 0 } else { PICKS.min(rule.recipes.len() * 3) };
        let mut refused: Open = 0;
        for pick in 0..picks {
            let index = match open {
                Open::MAX => self.u.pick(&rule.weighted),
                _ => self.u.pick_from(rule.weighted.iter().filter(|&&index| is_open(index.into()))),
            };
            let Some(index) = index.copied().map(usize::from) else { break };
            let recipe = &rule.recipes[index];
            let is_left_out = pick < 2 && rule.recipes.len() > 4 && self.swarm >> (recipe.point.index() % 64) & 1 == 1;
            if is_left_out || refused >> index & 1 == 1 {
                continue;
            }
            if self.applies(recipe) || self.injector.mutates_at(recipe.point) {
                return Some(index);
            }
            refused |= 1 << index;
        }
        (0..rule.recipes.len()).find(|&index| (open & !refused) >> index & 1 == 1 && self.applies(&rule.recipes[index]))
    }

    fn applies(&self, recipe: &Recipe) -> bool {
        let text = |variable: Variable| self.variables[variable.0].as_str();
        recipe.guards.iter().all(|&Guard { ref test, expected }| {
            expected
                == match *test {
                    Test::FirstUse => !self.used_once.contains(&recipe.point),
                    Test::IsSet(variable) => !text(variable).is_empty(),
                    Test::Equals(variable, value) => text(variable) == value,
                    Test::IsA(variable, kind) => kind.includes(text(variable)),
                }
        })
    }
}
