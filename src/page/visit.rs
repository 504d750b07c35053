//! One tab's stay in frax: a session, and what the page remembers around it.

use super::game_form::GameForm;
use super::log::Log;
use super::protocol::{Effect, Input, Screen, Switch};
use super::sheet::Sheet;
use super::teacher::Corner;
use crate::engine::{Pace, Privacy, RackView, Reply, Slide, TableView, Wrote};
use crate::exercise::Progress;
use crate::games::rack::Move;
use crate::session::{Activity, Scene, Session};
use crate::syntax::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Venue {
    Served,
    SingleFile,
    /// A child's own work in a live class.
    Class,
    /// This seat at a table in a live class, where each player has a device.
    Seat(usize),
}

pub(crate) struct Visit {
    pub(super) session: Session,
    pub(super) venue: Venue,
    pub(super) screen: Screen,
    /// In a live class, the work that the teacher has set.
    pub(super) set_work: u64,
    /// Goes up whenever the controls may have come to mean something else.
    pub(super) moment: u64,
    /// How many lessons, games, questions of one's own and children there have been.
    pub(super) tasks: usize,
    /// Those that are on.
    pub(super) switches: Vec<Switch>,
    pub(super) log: Log,
    pub(super) sheet: Sheet,
    /// The lesson that is being watched, unless it is a sample game.
    pub(super) watched: Option<String>,
    pub(super) form: GameForm,
    /// What is in the boxes for mathematics.
    pub(super) draft: Wrote,
    /// The reply to "Check my working".
    pub(super) checked: Reply,
    pub(super) in_hand: InHand,
    /// The signed-in student's, as it was when a menu was last opened.
    pub(super) progress: Progress,
    /// The names and texts of the files that have been opened.
    pub(super) files: Vec<(String, String)>,
    /// The game as it was last downloaded.
    pub(super) saved_game: Option<String>,
    pub(super) corner: Corner,
    /// Why the last input did nothing.
    pub(super) trouble: Reply,
    pub(super) effects: Vec<Effect>,
    /// In a class, the replies that the teacher's screen has yet to hear of.
    pub(super) heard: Vec<Reply>,
}

/// A move that is half made. Any change to the game forgets it.
#[derive(Default)]
pub(super) struct InHand {
    /// The player who has the device, where several share it.
    pub(super) holder: Option<usize>,
    /// The card that is to be laid on a bid.
    pub(super) card: Option<String>,
    /// The slide whose beads are being counted.
    pub(super) slide: Option<Move>,
    /// The places of the bars that are picked up, and of the act that is chosen for them.
    pub(super) bars: Vec<usize>,
    pub(super) act: Option<usize>,
}

impl InHand {
    pub(super) fn slide_on<'a>(&self, rack: &'a RackView) -> Option<&'a Slide> {
        rack.slides.iter().find(|slide| Some(slide.chosen) == self.slide)
    }
}

impl Visit {
    pub(crate) fn new(seed: u64, venue: Venue) -> Self {
        Self {
            session: Session::new(seed, Pace::MoveByMove),
            venue,
            screen: Screen::Home,
            set_work: 0,
            moment: 0,
            tasks: 0,
            switches: Vec::new(),
            log: Log::default(),
            sheet: Sheet::default(),
            watched: None,
            form: GameForm::default(),
            draft: Wrote::default(),
            checked: Reply::default(),
            in_hand: InHand::default(),
            progress: Progress::default(),
            files: Vec::new(),
            saved_game: None,
            corner: Corner::default(),
            trouble: Reply::default(),
            effects: Vec::new(),
            heard: Vec::new(),
        }
    }

    /// Whether a new visit, given [`Self::restart_inputs`], would lose nothing but the log.
    pub(crate) fn is_at_rest(&self) -> bool {
        self.screen == Screen::Home
            && !self.is_busy()
            && self.corner.homework.is_none()
            && self.session.finished().is_none_or(|done| done.answers.is_empty())
    }

    pub(crate) fn restart_inputs(&self) -> Vec<Input> {
        let name = self.session.student().map(|name| Input::SignIn { text: name.to_owned() });
        let switches = self.switches.iter().map(|&switch| Input::Toggle { switch });
        name.into_iter().chain(switches).collect()
    }

    /// Names the question and the child that half-done work on this screen belongs to.
    pub(super) fn work_key(&self) -> String {
        let question = match (self.screen, self.session.asked(), self.session.view(None).view.table)
        {
            (Screen::Check, ..) => "check".to_owned(),
            (_, Some(asked), _) => format!("{}-{asked}", self.tasks),
            (_, _, Some(TableView::Frax(table))) => {
                format!("{}-{}-{:?}", self.tasks, table.round, table.call.map(|(caller, _)| caller))
            }
            _ => self.tasks.to_string(),
        };
        format!("{}-{question}-{}", self.set_work, self.session.student().unwrap_or_default())
    }

    pub(super) fn is_on(&self, switch: Switch) -> bool {
        self.switches.contains(&switch)
    }

    /// Whether a lesson, a question or a game is under way.
    pub(super) fn is_busy(&self) -> bool {
        let engine = self.session.engine();
        !self.session.is_free() || engine.is_playing() || engine.effort().is_some()
    }

    /// A class's games are kept by the server.
    pub(super) fn has_unsaved_game(&self) -> bool {
        let engine = self.session.engine();
        !self.is_in_class() && engine.is_playing() && engine.saved_game() != self.saved_game
    }

    /// The one seat that this device holds, where the other players have their own.
    pub(super) fn own_seat(&self) -> Option<usize> {
        if let Venue::Seat(seat) = self.venue { Some(seat) } else { None }
    }

    pub(super) fn is_in_class(&self) -> bool {
        matches!(self.venue, Venue::Class | Venue::Seat(_))
    }

    /// Whether the teacher has set what is on the screen, so that it cannot be left.
    pub(super) fn is_held(&self) -> bool {
        self.own_seat().is_some() || self.session.permissions.is_set()
    }

    /// The player who is being asked, while they must be handed the device first.
    pub(super) fn awaited(&self) -> Option<usize> {
        let prompt = self.session.prompt();
        let seat = prompt
            .seat
            .filter(|seat| self.in_hand.holder != Some(*seat) && self.own_seat().is_none())?;
        let is_awaited = match prompt.privacy {
            Privacy::Secret => true,
            Privacy::Shared => self.has_hand_to_hide(seat),
            Privacy::Alone => false,
        };
        is_awaited.then_some(seat)
    }

    /// Whether the seat's own view would show cards that the others may not see.
    fn has_hand_to_hide(&self, seat: usize) -> bool {
        let shows_hand = |viewer| {
            matches!(self.session.view(viewer).view.table,
                Some(TableView::Frax(table)) if table.call.is_none() && table.seats[seat].hand.is_some())
        };
        shows_hand(Some(seat)) && !shows_hand(None)
    }

    /// Whose view the screen shows.
    pub(super) fn viewer(&self) -> Option<usize> {
        let people = self.session.engine().players()?.people();
        match people[..] {
            _ if self.own_seat().is_some() => self.own_seat(),
            _ if !self.session.is_free() => None,
            [only] => Some(only),
            _ if self.awaited().is_some() => None,
            // A caller proves in the open, so their hand stays hidden.
            _ if self.session.engine().open_proof().is_some() => None,
            _ => self.session.prompt().seat,
        }
    }

    pub(super) fn scene(&self) -> Scene {
        self.session.view(self.viewer())
    }

    pub(super) fn is_following(&self) -> bool {
        matches!(self.session.view(None).activity, Activity::Following { .. })
    }

    pub(super) fn complain(&mut self, message: impl Into<Message>) {
        self.trouble.say(crate::engine::Tone::Problem, message);
    }
}
