//! A child's device: at the door until it has a name, and then only ever that child.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::sync::watch;

use super::line::Party;
use super::room::Room;
use super::secrets::is_same;
use super::store::{RoomError, lock};
use crate::page::room::{ChildId, Door, Frame, Knock, Turned, door};

pub(super) struct Device {
    room: Arc<Room>,
    /// From its cookie.
    id: String,
    address: IpAddr,
    /// The code in its link, until that has been tried.
    scanned: Option<String>,
    /// The right code, once it has given that.
    code: Option<String>,
    turned: Option<Turned>,
    listening: Option<(ChildId, watch::Receiver<()>)>,
}

impl Device {
    pub(super) fn new(
        room: Arc<Room>,
        id: String,
        address: IpAddr,
        scanned: Option<String>,
    ) -> Self {
        Self { room, id, address, scanned, code: None, turned: None, listening: None }
    }

    fn try_code(&mut self, typed: &str) {
        let typed: String = typed.chars().filter(char::is_ascii_digit).collect();
        let is_right = is_same(&typed, &self.room.plan().code);
        self.turned = lock(&self.room.guesses).judge(self.address, is_right, Instant::now()).err();
        self.code = Some(typed).filter(|_| self.turned.is_none());
    }

    fn pick(&mut self, child: ChildId) -> Result<(), RoomError> {
        let is_listed = self.room.place(child).is_some();
        self.turned = self.room.replan(|plan| {
            let may_enter = !plan.is_locked && self.code.as_ref() == Some(&plan.code) && is_listed;
            let is_named = plan.child_at(&self.id).is_some();
            if !may_enter || is_named {
                None
            } else if plan.devices.contains_key(&child) {
                Some(Turned::Taken)
            } else {
                plan.devices.insert(child, self.id.clone());
                None
            }
        })?;
        Ok(())
    }

    fn door(&self) -> Door {
        let plan = self.room.plan();
        if plan.is_locked {
            Door::Locked
        } else if self.code.as_ref() != Some(&plan.code) {
            Door::AskingForCode
        } else {
            let places = self.room.places().into_iter();
            let names =
                places.map(|(name, it)| (it.child, name, plan.devices.contains_key(&it.child)));
            Door::AskingForName(names.collect())
        }
    }
}

impl Party for Device {
    const LOOK_EVERY: Duration = Duration::from_secs(1);

    fn answer(&mut self, mut letter: Option<(String, Value)>) -> Result<Frame, RoomError> {
        let scanned = self.scanned.take();
        let own_place = |device: &Self| device.room.place(device.room.plan().child_at(&device.id)?);
        if own_place(self).is_none() {
            let knock = letter.take().and_then(|(_, input)| serde_json::from_value(input).ok());
            match knock.or(scanned.map(|text| Knock::Code { text })) {
                Some(Knock::Code { text }) => self.try_code(&text),
                Some(Knock::Pick { child }) => self.pick(child)?,
                None => {}
            }
        }
        let Some((name, place)) = own_place(self) else {
            self.listening = None;
            return Ok(door(&self.door(), self.turned));
        };
        // If the teacher removes it, it starts again from the code.
        self.code = None;
        if self.listening.as_ref().is_none_or(|(child, _)| *child != place.child) {
            self.listening = Some((place.child, place.bell.subscribe()));
        }
        let letter = letter.and_then(|(id, input)| Some((id, serde_json::from_value(input).ok()?)));
        self.room.attend(&name, &place, letter)
    }

    fn bell(&mut self) -> Option<&mut watch::Receiver<()>> {
        self.listening.as_mut().map(|(_, bell)| bell)
    }
}
