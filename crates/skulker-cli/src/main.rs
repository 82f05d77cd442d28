//! The `skulker` command.

fn main() {}
