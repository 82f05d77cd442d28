//! How large a hiding problem may be. Anything past a limit is refused before work is done on it.

/// Cells in a trial's grid: 4096 by 4096.
pub const CELLS: usize = 1 << 24;

/// Ticks in a trial.
pub const TICKS: usize = u16::MAX as usize;

/// Cells in a stride, for the optimal strategy.
pub const STRIDE_CELLS: f64 = 32.0;

/// Cells times the moves from each, for the optimal strategy.
pub const MOVES: usize = 1 << 30;

/// Bytes needed to record tracks.
pub const TRACK_BYTES: usize = 1 << 30;

/// Classes of agent.
pub const CLASSES: usize = 16;

/// Watchers in one frame.
pub const WATCHERS: usize = 64;
