//! The colours. Hues follow Okabe and Ito's set for colour-blind readers: guards are warm and the
//! player is blue, the pair that every common kind of colour blindness keeps apart.

use crate::Color;

pub const PAPER: Color = Color::solid(0xffffff);
pub const FLOOR: Color = Color::solid(0xf6f4ef);
pub const WALL: Color = Color::solid(0x353c4c);
pub const INK: Color = Color::solid(0x171b24);
pub const MUTED: Color = Color::solid(0x646b7a);

pub const FENCE: Color = Color::solid(0x55708a);
pub const FENCE_TINT: Color = Color::solid(0xb9daf2);
pub const GREEN: Color = Color::solid(0x00805d);
pub const SCREEN_TINT: Color = Color::solid(0x8fd0b6);
pub const COVER_TINT: Color = Color::solid(0xdcede3);

pub const LIGHT: Color = Color::solid(0xf5a800);
pub const LIGHT_EDGE: Color = Color::solid(0xc98200);
pub const GUARD: Color = Color::solid(0xd55000);
pub const GUARD_INK: Color = Color::solid(0x943400);

pub const PLAYER: Color = Color::solid(0x0067b2);
pub const PLAYER_INK: Color = Color::solid(0x004c85);
pub const BODY: Color = Color::solid(0xcc79a7);
pub const BODY_INK: Color = Color::solid(0x8a2f68);

/// From low to high. Each is darker than the one before, and all are paler than a wall.
pub const HEAT: [Color; 10] = [
    Color::solid(0xfff2a8),
    Color::solid(0xf5e58c),
    Color::solid(0xdcde86),
    Color::solid(0xb9d78d),
    Color::solid(0x94cd9b),
    Color::solid(0x70c1aa),
    Color::solid(0x52b3b6),
    Color::solid(0x3fa3bf),
    Color::solid(0x3b91c2),
    Color::solid(0x417ebf),
];
pub const HEAT_PEAK: Color = Color::solid(0x4350b0);
