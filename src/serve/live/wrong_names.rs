//! Work that was done under another child's name.

use super::room::Room;
use super::store::RoomError;
use crate::class::StudentId;
use crate::class::live::Work;
use crate::serve::lock::lock;

impl Room {
    /// Frees a name, and takes all that its device did off that child's record. They start afresh.
    pub(super) fn disown(&self, child: StudentId) -> Result<(), RoomError> {
        let Some((names, place)) = self.place(child) else { return Ok(()) };
        let mut slot = lock(&place.student);
        let Some((_, since)) = self.replan(|plan| plan.devices.remove(&child))? else {
            return Ok(());
        };
        let label = format!("Not {}", names.short);
        let holder = lock(&self.store.book).set_aside(&self.store.class, (child, since), &label)?;
        if let Some(holder) = holder {
            (*slot, lock(&place.seen).0) = (None, Work::default());
            self.replan(|plan| plan.set_aside.push((holder, names.short)))?;
        }
        place.bell.send_replace(());
        Ok(())
    }

    /// A child who has answered nothing yet goes on from where they were under the wrong name.
    pub(super) fn settle(&self, holder: StudentId, to: Option<StudentId>) -> Result<(), RoomError> {
        if !self.plan().set_aside.iter().any(|(known, _)| *known == holder) {
            return Ok(());
        }
        let place = to.and_then(|child| self.place(child)).map(|(_, place)| place);
        let mut slot = place.as_ref().map(|place| lock(&place.student));
        let is_at_the_start =
            place.as_ref().is_some_and(|it| lock(&it.seen).0.tries().next().is_none());
        lock(&self.store.book).settle_set_aside(&self.store.class, holder, to, is_at_the_start)?;
        slot.iter_mut().for_each(|slot| **slot = None);
        self.replan(|plan| plan.set_aside.retain(|(known, _)| *known != holder))
    }
}
