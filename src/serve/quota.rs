//! Counts what each address holds, so that no one device can take it all.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};

pub(super) struct Quota {
    in_all: usize,
    /// This computer's own addresses are not held to it.
    for_each: usize,
    held: Mutex<HashMap<IpAddr, usize>>,
}

/// Given back when it is dropped.
pub(super) struct Ticket(Arc<Quota>, IpAddr);

/// The limit that has been reached.
#[derive(Debug, PartialEq)]
pub(super) struct Full(pub(super) usize);

impl Quota {
    pub(super) fn new(in_all: usize, for_each: usize) -> Arc<Self> {
        Arc::new(Self { in_all, for_each, held: Mutex::default() })
    }

    pub(super) fn ticket(self: &Arc<Self>, from: IpAddr) -> Result<Ticket, Full> {
        let mut held = self.held();
        let own = held.get(&from).copied().unwrap_or(0);
        if held.values().sum::<usize>() >= self.in_all {
            return Err(Full(self.in_all));
        } else if own >= self.for_each && !from.is_loopback() {
            return Err(Full(self.for_each));
        }
        held.insert(from, own + 1);
        Ok(Ticket(Arc::clone(self), from))
    }

    fn held(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        super::lock::lock(&self.held)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut held = self.0.held();
        held.entry(self.1).and_modify(|count| *count -= 1);
        held.retain(|_, count| *count > 0);
    }
}

#[cfg(test)]
mod tests {
    use super::{Full, IpAddr, Quota};

    #[test]
    fn one_address_cannot_take_every_ticket_and_a_dropped_one_is_free_again() {
        let quota = Quota::new(3, 2);
        let [greedy, other] = [[10, 0, 0, 1], [10, 0, 0, 2]].map(IpAddr::from);
        let held = [greedy; 2].map(|from| quota.ticket(from).unwrap());
        assert_eq!(quota.ticket(greedy).err(), Some(Full(2)));
        let _third = quota.ticket(other).unwrap();
        assert_eq!(quota.ticket(other).err(), Some(Full(3)));
        drop(held);
        assert!(quota.ticket(greedy).is_ok());
    }
}
