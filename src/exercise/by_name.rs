//! How progress is written down where it mentions frax's own tables: by name.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Drill, LEVELS, Topic};
use crate::proof::Mistake;

impl Serialize for Mistake {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.name.serialize(out)
    }
}

impl<'de> Deserialize<'de> for &'static Mistake {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Mistake::named(&String::deserialize(input)?).ok_or_else(|| Error::custom("no such mistake"))
    }
}

impl Serialize for Drill {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (self.topic.name, self.level, self.review).serialize(out)
    }
}

impl<'de> Deserialize<'de> for Drill {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let (topic, level, review) = <(String, usize, _)>::deserialize(input)?;
        let topic = Topic::named(&topic).map_err(Error::custom)?;
        Ok(Self { topic, level: level.min(LEVELS - 1), review })
    }
}
