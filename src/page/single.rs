//! The single file as a host: a tab whose records stay in its own browser.

use super::locker::{Locker, Storage};
use super::protocol::Effect;
use super::tab::{Letter, Tab};
use super::visit::Venue;

/// What the wasm shim holds.
pub struct SingleFile<S> {
    tab: Tab,
    locker: Locker<S>,
}

impl<S: Storage> SingleFile<S> {
    /// Ready for its first letter.
    pub fn new(storage: S) -> Self {
        Self { tab: Tab::new(0, Venue::SingleFile), locker: Locker(storage) }
    }

    /// Takes a letter and gives its receipt, both as JSON.
    pub fn answer(&mut self, letter: &str) -> String {
        let mut receipt = match Letter::read(letter) {
            Ok(letter) => self.tab.answer(letter, &mut self.locker),
            Err(refusal) => return refusal.json(),
        };
        for effect in receipt.frame.iter().flat_map(|frame| &frame.effects) {
            if let Effect::Forget { name } = effect
                && let Err(error) = self.locker.forget(name)
            {
                receipt.notice = Some(format!("{error}, so there was nothing to clear."));
            }
        }
        receipt.json()
    }
}

#[cfg(test)]
mod tests;
