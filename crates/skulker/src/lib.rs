//! Solves and verifies 2D stealth levels.
