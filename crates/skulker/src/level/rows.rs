//! Points and keyframes as files hold them: short rows of numbers. For use as `#[serde(with = "rows")]`.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{DeserializeOwned, Error, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::geometry::Point;

/// Exactly `N` numbers. A plain array will not do: the TOML reader drops its surplus items without a word.
pub(crate) struct Row<const N: usize>(pub [f64; N]);

impl<const N: usize> Row<N> {
    const COLUMNS: &str = match N {
        2 => "[x, y]",
        3 => "[t, x, y]",
        _ => "[t, x, y, facing]",
    };
}

impl<const N: usize> Serialize for Row<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.as_slice().serialize(serializer)
    }
}

impl<'de, const N: usize> Deserialize<'de> for Row<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Row([0.0; N]))
    }
}

impl<'de, const N: usize> Visitor<'de> for Row<N> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(Self::COLUMNS)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        let mut count = 0;
        while count < N
            && let Some(number) = items.next_element()?
        {
            self.0[count] = number;
            count += 1;
        }
        while count >= N && items.next_element::<IgnoredAny>()?.is_some() {
            count += 1;
        }
        if count != N {
            return Err(Error::custom(format_args!("{} takes {N} numbers, not {count}", Self::COLUMNS)));
        }
        Ok(self)
    }
}

impl<const N: usize> JsonSchema for Row<N> {
    fn schema_name() -> Cow<'static, str> {
        Self::COLUMNS.into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "array", "items": { "type": "number" }, "minItems": N, "maxItems": N })
    }
}

/// A value that is written as a row, or as a list of rows.
pub(crate) trait AsRows {
    type Rows: Serialize + DeserializeOwned;

    fn to_rows(&self) -> Self::Rows;
    fn from_rows(rows: Self::Rows) -> Self;
}

impl AsRows for Point {
    type Rows = Row<2>;

    fn to_rows(&self) -> Row<2> {
        Row(self.to_array())
    }

    fn from_rows(row: Row<2>) -> Self {
        Point::from_array(row.0)
    }
}

impl<T: AsRows> AsRows for Vec<T> {
    type Rows = Vec<T::Rows>;

    fn to_rows(&self) -> Self::Rows {
        self.iter().map(T::to_rows).collect()
    }

    fn from_rows(rows: Self::Rows) -> Self {
        rows.into_iter().map(T::from_rows).collect()
    }
}

impl<T: AsRows> AsRows for Option<T> {
    type Rows = Option<T::Rows>;

    fn to_rows(&self) -> Self::Rows {
        self.as_ref().map(T::to_rows)
    }

    fn from_rows(rows: Self::Rows) -> Self {
        rows.map(T::from_rows)
    }
}

pub(crate) fn serialize<T: AsRows, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.to_rows().serialize(serializer)
}

pub(crate) fn deserialize<'de, T: AsRows, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::Rows::deserialize(deserializer).map(T::from_rows)
}
