//! Fields of view.

/// A field of view, apart from where it stands and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cone {
    /// The angle from its axis to either arm, in radians, up to π.
    pub half_angle: f64,
    /// The length of its arms. May be infinite.
    pub range: f64,
    /// The radius of a disc round the eye that is part of the cone.
    pub near: f64,
    /// The shape of its far end.
    pub end: ConeEnd,
}

/// How a [`Cone`] ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConeEnd {
    /// In an arc.
    Sector,
    /// In a straight line between the arms' tips. Needs a half angle below π/2.
    Triangle,
}
