//! Matches the students in a file to a class's list. In doubt it asks, since no mark may go to another child.

use std::collections::HashMap;

use super::names::Words;
use super::{Signature, class_key, name_key};

/// On a class list, the nearest name is worth asking about however short it is.
const LETTERS_IN_A_NEAR_MISS: usize = 3;

/// Someone whom the class book has in a class.
#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub(crate) name: String,
    /// Otherwise they handed something in, and the teacher has not yet said who they are.
    pub(crate) is_listed: bool,
    /// With the ID and email that the list gave, and the name without what sets it apart from a namesake's.
    pub(crate) signature: Signature,
    /// Earlier names, as [`name_key`] gives them.
    pub(crate) aliases: Vec<String>,
    /// The [`Signature::key`]s under which they have handed in this homework before.
    pub(crate) signed: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placing {
    Member(usize, Match),
    Stranger,
    /// The file has several classes, and this student is in another.
    OtherClass,
}

/// The surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Match {
    AsBefore,
    IdOrEmail,
    Name,
    /// As `Sam` is of the only `Sam Lee`.
    PartOfName,
}

pub(crate) struct Register<'a> {
    members: &'a [Member],
    known: Vec<Known>,
}

/// A signature in the forms in which it is compared.
struct Known {
    name: String,
    words: Words,
    /// The ID and the email.
    codes: [String; 2],
    class: String,
}

impl Known {
    fn of(signature: &Signature) -> Self {
        let [id, class, email, _] = signature.detail_keys();
        let (name, words) = (name_key(signature.title()), Words::of(signature.title()));
        Self { name, words, codes: [id, email], class }
    }

    fn shares(&self, other: &Self, code: usize) -> bool {
        !self.codes[code].is_empty() && self.codes[code] == other.codes[code]
    }

    fn differs(&self, other: &Self, code: usize) -> bool {
        !self.codes[code].is_empty() && !other.codes[code].is_empty() && !self.shares(other, code)
    }

    fn is_like(&self, other: &Self) -> bool {
        self.words.fits(&other.words) || self.words.is_near(&other.words, LETTERS_IN_A_NEAR_MISS)
    }
}

impl<'a> Register<'a> {
    pub(crate) fn new(members: &'a [Member]) -> Self {
        Self { members, known: members.iter().map(|member| Known::of(&member.signature)).collect() }
    }

    /// Those on the list whom a stranger might be.
    pub(crate) fn near(&self, stranger: &Signature) -> Vec<&'a str> {
        let stranger = Known::of(stranger);
        let is_near = |known: &Known| known.is_like(&stranger) || known.shares(&stranger, 0);
        let near = self
            .members
            .iter()
            .zip(&self.known)
            .filter(|(it, known)| it.is_listed && is_near(known));
        near.map(|(member, _)| member.name.as_str()).collect()
    }

    pub(crate) fn place(&self, class: &str, people: &[Signature]) -> Vec<Placing> {
        let all: Vec<Known> = people.iter().map(Known::of).collect();
        // A form may collect parents' emails, or number the children in its own way.
        let is_comparable = [0, 1].map(|code| {
            all.iter().any(|person| self.known.iter().any(|known| known.shares(person, code)))
        });
        let class = class_key(class);
        let has_this_class = all.iter().any(|person| person.class == class);
        // Where two or more write the class in another way and all are on the list, it is this class.
        let mut groups: HashMap<&str, (usize, usize)> = HashMap::new();
        for person in all.iter().filter(|_| has_this_class) {
            let (size, strangers) = groups.entry(&person.class).or_default();
            *size += 1;
            *strangers += usize::from(self.find(person, false, is_comparable).is_none());
        }
        let claim = |(signature, person): (&Signature, &Known)| {
            let key = signature.key();
            let is_like_this = person.class.contains(&class) || class.contains(&person.class);
            let elsewhere = groups.get(person.class.as_str()).filter(|_| !is_like_this);
            match self.members.iter().position(|member| member.signed.contains(&key)) {
                Some(member) => match self.find(person, false, is_comparable) {
                    // The child of that very name has since been put on the list.
                    Some((other, Match::Name)) if self.was_a_guess(member, person) => {
                        Placing::Member(other, Match::Name)
                    }
                    _ => Placing::Member(member, Match::AsBefore),
                },
                // One child alone may have mistyped the class.
                None if matches!(elsewhere, Some((1, _))) => Placing::Stranger,
                None if matches!(elsewhere, Some((_, 1..))) => Placing::OtherClass,
                None if signature.is_unsigned() => Placing::Stranger,
                None => self
                    .find(person, signature.name.is_empty(), is_comparable)
                    .map_or(Placing::Stranger, |(member, how)| Placing::Member(member, how)),
            }
        };
        let claims: Vec<Placing> = people.iter().zip(&all).map(claim).collect();
        self.without_rivals(claims)
    }

    fn was_a_guess(&self, member: usize, person: &Known) -> bool {
        self.known[member].name != person.name
            && !self.members[member].aliases.contains(&person.name)
    }

    fn find(
        &self,
        person: &Known,
        is_nameless: bool,
        is_comparable: [bool; 2],
    ) -> Option<(usize, Match)> {
        let those = |wanted: &dyn Fn(&Member, &Known) -> bool| -> Vec<usize> {
            let differs = |at: usize, code: usize| {
                (is_comparable[code] || !self.members[at].is_listed)
                    && self.known[at].differs(person, code)
            };
            let possible =
                (0..self.members.len()).filter(|at| !differs(*at, 0) && !differs(*at, 1));
            possible.filter(|at| wanted(&self.members[*at], &self.known[*at])).collect()
        };
        let is_alias = |member: &Member| member.aliases.contains(&person.name);
        let named = those(&|member, known| {
            known.name == person.name || name_key(&member.name) == person.name
        });
        let coded = those(&|member, known| {
            // A login may be a brother's, or the whole class's.
            let is_alike =
                named.is_empty() && (is_nameless || known.is_like(person) || is_alias(member));
            (known.shares(person, 0) || known.shares(person, 1))
                && (is_alike || known.name == person.name)
        });
        let fitting = those(&|member, known| {
            is_alias(member) || member.is_listed && known.words.fits(&person.words)
        });
        let found = match (&coded[..], &named[..], &fitting[..]) {
            ([only], ..) => return Some((*only, Match::IdOrEmail)),
            (_, [only], _) => (*only, Match::Name),
            (_, [], [only]) if is_alias(&self.members[*only]) => (*only, Match::Name),
            (_, [], [only]) => (*only, Match::PartOfName),
            _ => return None,
        };
        // What they handed in before, signed in another way, is not to be replaced on a guess.
        Some(found).filter(|(member, _)| self.members[*member].signed.is_empty())
    }

    /// Where two in the file could be one member, only a surer match stands.
    fn without_rivals(&self, claims: Vec<Placing>) -> Vec<Placing> {
        let mut matches: HashMap<usize, Vec<Match>> = HashMap::new();
        for claim in &claims {
            if let Placing::Member(member, how) = claim {
                matches.entry(*member).or_default().push(*how);
            }
        }
        let settle = |claim| match claim {
            Placing::Member(member, how) if how != Match::AsBefore => {
                let as_sure = matches[&member].iter().filter(|other| **other <= how).count();
                if as_sure == 1 { claim } else { Placing::Stranger }
            }
            _ => claim,
        };
        claims.into_iter().map(settle).collect()
    }
}
