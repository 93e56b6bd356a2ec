//! Learn: the ladder, its drills and boards, and the player's own mistakes and stalls. None of them
//! touches the running game.

pub(crate) mod answers;
pub(crate) mod drills;
pub(crate) mod ladder;
pub(crate) mod own_positions;
mod real_costs;
mod standing;

pub(crate) use own_positions::examine_new_games;
