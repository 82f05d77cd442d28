//! Pictures of Skulker levels and plans.
