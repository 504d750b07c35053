//! A child's device: at the door until it has a name, and then only ever that child.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::Value;
use tokio::sync::watch;

use super::room::Room;
use super::screen::Screen;
use super::store::RoomError;
use crate::class::StudentId;
use crate::page::live::{Frame, JoinError, JoinRequest, JoinScreen, door};
use crate::serve::lock::lock;
use crate::serve::secrets::is_same;

pub(super) struct Device {
    room: Arc<Room>,
    /// From its cookie.
    id: String,
    address: IpAddr,
    /// The code in its link, until that has been tried.
    scanned: Option<String>,
    /// The right code, once it has given that.
    code: Option<String>,
    turned: Option<JoinError>,
    /// The name that it has tapped, and is being asked about.
    pointed_at: Option<StudentId>,
    listening: Option<(StudentId, watch::Receiver<()>)>,
}

impl Device {
    pub(super) fn new(
        room: Arc<Room>,
        id: String,
        address: IpAddr,
        scanned: Option<String>,
    ) -> Self {
        Self {
            room,
            id,
            address,
            scanned,
            code: None,
            turned: None,
            pointed_at: None,
            listening: None,
        }
    }

    fn try_code(&mut self, typed: &str) {
        let typed: String = typed.chars().filter(char::is_ascii_digit).collect();
        let is_right = is_same(&typed, &self.room.plan().code);
        self.turned = lock(&self.room.guesses).judge(self.address, is_right, Instant::now()).err();
        self.code = Some(typed).filter(|_| self.turned.is_none());
    }

    fn pick(&mut self, child: StudentId) -> Result<(), RoomError> {
        let (is_listed, turn) =
            (self.room.place(child).is_some(), lock(&self.room.store.book).turn()?);
        self.pointed_at = None;
        self.turned = self.room.replan(|plan| {
            let may_enter = !plan.is_locked && self.code.as_ref() == Some(&plan.code) && is_listed;
            let is_named = plan.child_at(&self.id).is_some();
            if !may_enter || is_named {
                None
            } else {
                let (holder, _) =
                    plan.devices.entry(child).or_insert_with(|| (self.id.clone(), turn));
                (*holder != self.id).then_some(JoinError::Taken)
            }
        })?;
        Ok(())
    }

    fn door(&self) -> JoinScreen {
        let plan = self.room.plan();
        if plan.is_locked {
            JoinScreen::Locked
        } else if self.code.as_ref() != Some(&plan.code) {
            JoinScreen::AskingForCode
        } else if let Some((names, place)) =
            self.pointed_at.and_then(|child| self.room.place(child))
        {
            JoinScreen::Confirming(place.child, names.full)
        } else {
            let places = self.room.places().into_iter();
            let names = places
                .map(|(name, it)| (it.child, name.short, plan.devices.contains_key(&it.child)));
            JoinScreen::AskingForName(names.collect())
        }
    }
}

impl Screen for Device {
    const LOOK_EVERY: Duration = Duration::from_secs(1);

    fn answer(&mut self, mut request: Option<(String, Value)>) -> Result<Frame, RoomError> {
        let scanned = self.scanned.take();
        let own_place = |device: &Self| device.room.place(device.room.plan().child_at(&device.id)?);
        let is_disowning = |(_, input): &mut (String, Value)| {
            matches!(JoinRequest::deserialize(&*input), Ok(JoinRequest::NotMe))
        };
        if let Some((_, place)) = request.take_if(is_disowning).and_then(|_| own_place(self)) {
            self.room.disown(place.child)?;
            self.code = Some(self.room.plan().code.clone());
        }
        if own_place(self).is_none() {
            let joining = request.take().and_then(|(_, input)| serde_json::from_value(input).ok());
            match joining.or(scanned.map(|text| JoinRequest::Code { text })) {
                Some(JoinRequest::Code { text }) => self.try_code(&text),
                Some(JoinRequest::Pick { child }) => self.pick(child)?,
                Some(JoinRequest::Point { child }) => self.pointed_at = child,
                Some(JoinRequest::NotMe) | None => {}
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
        let request =
            request.and_then(|(id, input)| Some((id, serde_json::from_value(input).ok()?)));
        self.room.attend(&name.short, &place, request)
    }

    fn bell(&mut self) -> Option<&mut watch::Receiver<()>> {
        self.listening.as_mut().map(|(_, bell)| bell)
    }
}
