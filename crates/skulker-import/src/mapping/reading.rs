//! Reads a mapping file, and points at what is wrong in it.

use std::ops::Range;

use skulker::geometry::Point;
use skulker::level::{KeyPath, LevelError, check_toml_bulk, limits, suggestion};
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::keys::{PATROL, SECTIONS, Section};
use super::{Mapping, Role};
use crate::sketch::Property;

type Key<'a> = Spanned<DeString<'a>>;
type Item<'a> = Spanned<DeValue<'a>>;
type Result<T> = std::result::Result<T, LevelError>;

const TOP_KEYS: [&str; 5] = ["tile", "thickness", "names", "physics", "properties"];

impl Mapping {
    /// Reads a mapping file. An error's span is in `text`.
    pub fn from_toml(text: &str) -> Result<Self> {
        check_toml_bulk(text)?;
        let table = DeTable::parse(text).map_err(|error| {
            let fix = "write each key once, as `key = value`, with names in straight quotes";
            fault(error.span().unwrap_or(0..0), format!("not valid TOML: {}", error.message()), fix)
        })?;
        let mut mapping = Self::default();
        for (key, item) in table.get_ref() {
            match key.get_ref().as_ref() {
                "tile" => mapping.tile = Some(length(item)?),
                "thickness" => mapping.thickness = Some(length(item)?),
                "names" => entries(item)?.try_for_each(|(key, item)| mapping.add_names(key, item))?,
                "physics" => entries(item)?.try_for_each(|(key, item)| mapping.add_physics(key, item))?,
                "properties" => entries(item)?.try_for_each(|(key, item)| mapping.add_renames(key, item))?,
                name => {
                    let Some(section) = SECTIONS.into_iter().find(|section| section.name == name) else {
                        return Err(unknown(key, TOP_KEYS.into_iter().chain(SECTIONS.map(|it| it.name))));
                    };
                    entries(item)?.try_for_each(|(key, item)| mapping.add_value(section, key, item))?;
                }
            }
        }
        Ok(mapping)
    }

    fn add_names(&mut self, key: &Key, item: &Item) -> Result<()> {
        let role = role(key, |_| true)?;
        for item in one_or_more(item) {
            let name = text(item)?;
            if let Some(other) = self.names.insert(name.trim().to_lowercase(), role).filter(|&it| it != role)
            {
                let cause = format!("\"{name}\" is also listed under `{}`", other.name());
                return Err(fault(item.span(), cause, "give each name one meaning"));
            }
        }
        Ok(())
    }

    fn add_physics(&mut self, key: &Key, item: &Item) -> Result<()> {
        let role = role(key, Role::is_shape)?;
        for item in one_or_more(item) {
            let layer = number(item).filter(|layer| layer.fract() == 0.0 && (1.0..=32.0).contains(layer));
            let fix = "write the layer's number as the editor shows it, not the value of its bit";
            let layer =
                layer.ok_or_else(|| fault(item.span(), "expected a physics layer from 1 to 32", fix))?;
            *self.physics.entry(role).or_default() |= 1 << (layer as u32 - 1);
        }
        Ok(())
    }

    fn add_renames(&mut self, key: &Key, item: &Item) -> Result<()> {
        let known = || SECTIONS.into_iter().flat_map(|section| section.keys).map(|key| key.0).chain([PATROL]);
        if !known().any(|known| known == key.get_ref()) {
            return Err(unknown(key, known()));
        }
        let names = one_or_more(item).iter().map(|item| text(item).map(str::to_owned));
        self.properties.insert(key.get_ref().to_string(), names.collect::<Result<_>>()?);
        Ok(())
    }

    fn add_value(&mut self, section: &Section, key: &Key, item: &Item) -> Result<()> {
        let Some(&(name, wanted)) = section.keys.iter().find(|(name, _)| name == key.get_ref()) else {
            return Err(unknown(key, section.keys.iter().map(|key| key.0)));
        };
        let value = property(item).and_then(|property| wanted.take(&property)).ok_or_else(|| {
            let cause = format!("`{name}` is not {}", wanted.describe());
            fault(item.span(), cause, format!("write {} here", wanted.describe()))
        })?;
        self.values.insert((section.name, name), value);
        Ok(())
    }
}

fn fault(span: Range<usize>, cause: impl Into<String>, fix: impl Into<String>) -> LevelError {
    LevelError { path: KeyPath::default(), span: Some(span), cause: cause.into(), fix: fix.into() }
}

fn unknown<'a>(key: &Key, known: impl IntoIterator<Item = &'a str>) -> LevelError {
    let name = key.get_ref();
    fault(key.span(), format!("unknown key `{name}`"), suggestion(name, known).unwrap_or_default())
}

fn role(key: &Key, is_allowed: fn(Role) -> bool) -> Result<Role> {
    let allowed = || Role::ALL.into_iter().filter(move |&role| is_allowed(role));
    allowed().find(|role| role.name() == key.get_ref()).ok_or_else(|| unknown(key, allowed().map(Role::name)))
}

fn entries<'a, 'b>(item: &'a Item<'b>) -> Result<impl Iterator<Item = (&'a Key<'b>, &'a Item<'b>)>> {
    let table = item.get_ref().as_table().map(DeTable::iter);
    table.ok_or_else(|| {
        fault(item.span(), "expected a table", "write its keys under a heading in single brackets")
    })
}

fn one_or_more<'a, 'b>(item: &'a Item<'b>) -> &'a [Item<'b>] {
    item.get_ref().as_array().map_or(std::slice::from_ref(item), |list| list)
}

fn text<'a>(item: &'a Item) -> Result<&'a str> {
    item.get_ref().as_str().ok_or_else(|| fault(item.span(), "expected a name", "write it in quotes"))
}

fn number(item: &Item) -> Option<f64> {
    match item.get_ref() {
        DeValue::Integer(whole) => {
            i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|it| it as f64)
        }
        DeValue::Float(number) => number.as_str().parse().ok(),
        _ => None,
    }
}

fn length(item: &Item) -> Result<f64> {
    let length = number(item).filter(|length| (limits::SMALLEST..=limits::MAGNITUDE).contains(length));
    length.ok_or_else(|| fault(item.span(), "expected a length above 0", "write it in the editor's own unit"))
}

fn property(item: &Item) -> Option<Property> {
    match item.get_ref() {
        DeValue::String(text) => Some(Property::Text(text.to_string())),
        DeValue::Boolean(flag) => Some(Property::Flag(*flag)),
        DeValue::Array(list) => match &list[..] {
            [x, y] => Some(Property::Points(vec![Point::new(number(x)?, number(y)?)])),
            _ => None,
        },
        _ => number(item).map(Property::Number),
    }
}
