//! Matches the students in a file to a class's list. In doubt it asks, since no mark may go to another child.

use std::collections::HashMap;

use super::names::Words;
use super::{Signature, class_key, name_key};

pub(crate) const MAX_STUDENTS: usize = 1000;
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
    /// Those of them that the teacher has said are theirs.
    pub(crate) given: Vec<String>,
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

/// What tells children apart more surely than a name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Code {
    Id,
    Email,
}

const CODES: [Code; 2] = [Code::Id, Code::Email];

/// A signature in the forms in which it is compared.
struct Known {
    name: String,
    /// A member's name in the book, which may add what sets it apart from a namesake's.
    label: Option<String>,
    words: Words,
    id: String,
    email: String,
    class: String,
}

/// Those in a file who wrote their class in one way.
#[derive(Default)]
struct Group {
    size: usize,
    strangers: usize,
}

impl Known {
    fn of(signature: &Signature) -> Self {
        let [id, class, email, _] = signature.detail_keys();
        let (name, words) = (name_key(signature.title()), Words::of(signature.title()));
        Self { name, label: None, words, id, email, class }
    }

    /// `None` unless both have that code.
    fn codes<'a>(&'a self, other: &'a Self, code: Code) -> Option<(&'a str, &'a str)> {
        let (own, others) = match code {
            Code::Id => (&self.id, &other.id),
            Code::Email => (&self.email, &other.email),
        };
        (!own.is_empty() && !others.is_empty()).then_some((own, others))
    }

    fn shares(&self, other: &Self, code: Code) -> bool {
        self.codes(other, code).is_some_and(|(own, others)| own == others)
    }

    fn differs(&self, other: &Self, code: Code) -> bool {
        self.codes(other, code).is_some_and(|(own, others)| own != others)
    }

    fn is_like(&self, other: &Self) -> bool {
        self.words.fits(&other.words) || self.words.is_near(&other.words, LETTERS_IN_A_NEAR_MISS)
    }
}

impl<'a> Register<'a> {
    pub(crate) fn new(members: &'a [Member]) -> Self {
        let known =
            |it: &Member| Known { label: Some(name_key(&it.name)), ..Known::of(&it.signature) };
        Self { members, known: members.iter().map(known).collect() }
    }

    /// Those on the list whom a stranger might be.
    pub(crate) fn near(&self, stranger: &Signature) -> Vec<&'a str> {
        let stranger = Known::of(stranger);
        let is_near = |known: &Known| known.is_like(&stranger) || known.shares(&stranger, Code::Id);
        let near = self
            .members
            .iter()
            .zip(&self.known)
            .filter(|(it, known)| it.is_listed && is_near(known));
        near.map(|(member, _)| member.name.as_str()).collect()
    }

    /// Whether rows that are signed so may each be from another child, as two from `Sam` may.
    pub(crate) fn may_be_several(&self, signature: &Signature, is_repeated: bool) -> bool {
        let (person, key) = (Known::of(signature), signature.key());
        let listed = || self.members.iter().zip(&self.known).filter(|(it, _)| it.is_listed);
        let named = listed().filter(|(_, it)| it.name == person.name).count();
        let is_alias = |it: &Member| it.aliases.contains(&person.name);
        let fitting =
            listed().filter(|(it, known)| known.words.fits(&person.words) || is_alias(it));
        let is_unclear = match (named, fitting.count()) {
            (1, _) => false,
            (_, 1) if listed().any(|(it, _)| is_alias(it)) => false,
            (_, 0 | 1) => is_repeated && person.words.count() == 1,
            _ => true,
        };
        (signature.is_unsigned() || is_unclear && signature.is_only_a_name())
            && !self.members.iter().any(|member| member.signed.contains(&key))
    }

    pub(crate) fn place(&self, class: &str, people: &[Signature]) -> Vec<Placing> {
        let all: Vec<Known> = people.iter().map(Known::of).collect();
        // A form may collect parents' emails, or number the children in its own way.
        let is_the_lists = |code: &Code| {
            all.iter().any(|person| self.known.iter().any(|known| known.shares(person, *code)))
        };
        let trusted: Vec<Code> = CODES.into_iter().filter(is_the_lists).collect();
        let others = self.other_classes(&class_key(class), &all, &trusted);
        let claim = |(signature, person): (&Signature, &Known)| {
            let key = signature.key();
            if let Some(member) = self.members.iter().position(|it| it.signed.contains(&key)) {
                return match self.members[member].given.contains(&key) {
                    true => Placing::Member(member, Match::AsBefore),
                    false => self.placed_before(member, person, &trusted),
                };
            }
            match others.get(person.class.as_str()) {
                // One child alone may have mistyped the class.
                Some(Group { size: 1, .. }) => Placing::Stranger,
                // Where two or more write the class in another way and all are on the list, it is this class.
                Some(Group { strangers: 1.., .. }) => Placing::OtherClass,
                _ if signature.is_unsigned() => Placing::Stranger,
                _ => self
                    .find(person, signature.name.is_empty(), &trusted)
                    .map_or(Placing::Stranger, |(member, how)| Placing::Member(member, how)),
            }
        };
        without_rivals(people.iter().zip(&all).map(claim).collect())
    }

    /// The classes in the file that are unlike `class`. There are none unless someone wrote `class` itself.
    fn other_classes<'p>(
        &self,
        class: &str,
        people: &'p [Known],
        trusted: &[Code],
    ) -> HashMap<&'p str, Group> {
        let mut groups = HashMap::<_, Group>::new();
        if people.iter().any(|person| person.class == class) {
            let is_unlike = |it: &&Known| !it.class.contains(class) && !class.contains(&it.class);
            for person in people.iter().filter(is_unlike) {
                let group = groups.entry(person.class.as_str()).or_default();
                group.size += 1;
                group.strangers += usize::from(self.find(person, false, trusted).is_none());
            }
        }
        groups
    }

    /// `person` stays `member`, unless that was a guess and a child of that very name has since been listed.
    fn placed_before(&self, member: usize, person: &Known, trusted: &[Code]) -> Placing {
        match self.was_a_guess(member, person).then(|| self.find(person, false, trusted)).flatten()
        {
            Some((other, Match::Name)) => Placing::Member(other, Match::Name),
            _ => Placing::Member(member, Match::AsBefore),
        }
    }

    fn was_a_guess(&self, member: usize, person: &Known) -> bool {
        self.known[member].name != person.name
            && !self.members[member].aliases.contains(&person.name)
    }

    /// The one member whom `person` can be. Only a code in `trusted` rules out someone on the list.
    fn find(&self, person: &Known, is_nameless: bool, trusted: &[Code]) -> Option<(usize, Match)> {
        let is_ruled_out = |at: usize| {
            let codes = if self.members[at].is_listed { trusted } else { &CODES };
            codes.iter().any(|code| self.known[at].differs(person, *code))
        };
        let those = |wanted: &dyn Fn(&Member, &Known) -> bool| -> Vec<usize> {
            let possible = (0..self.members.len()).filter(|at| !is_ruled_out(*at));
            possible.filter(|at| wanted(&self.members[*at], &self.known[*at])).collect()
        };
        let is_alias = |member: &Member| member.aliases.contains(&person.name);
        let named = those(&|_, known| {
            known.name == person.name || known.label.as_ref() == Some(&person.name)
        });
        let coded = those(&|member, known| {
            // A login may be a brother's, or the whole class's.
            let is_alike =
                || named.is_empty() && (is_nameless || known.is_like(person) || is_alias(member));
            CODES.iter().any(|code| known.shares(person, *code))
                && (known.name == person.name || is_alike())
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
}

/// Where two in the file could be one member, only a surer match stands.
fn without_rivals(claims: Vec<Placing>) -> Vec<Placing> {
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
