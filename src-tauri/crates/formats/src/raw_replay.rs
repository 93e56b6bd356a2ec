//! A replay as other programs keep it: raw mouse input.

use std::time::Duration;

use minesweeper_engine::{Action, Game, GameId, Layout, Move, Origin, Status, TrackPoint};
use sha1_smol::Sha1;

use crate::input::{CELL_PIXELS, Gesture, Input};
use crate::mode::Mode;
use crate::mouse::Mouse;
use crate::{Content, FormatError, Result, date};

/// This is enough for five hours of a mouse that reports a hundred times a second.
const MAX_INPUTS: usize = 2_000_000;

pub(crate) struct RawReplay {
    pub(crate) layout: Layout,
    pub(crate) cell_size: i32,
    pub(crate) question_marks: bool,
    /// Whether a left click on an open number chords.
    pub(crate) click_chords: bool,
    /// The game time that the file states, for formats in which it is more exact than the input's.
    pub(crate) time_ms: Option<u32>,
    pub(crate) mode: Mode,
    pub(crate) player: String,
    /// The date of the game in Unix milliseconds, or 0 if it is not known.
    pub(crate) started_at: i64,
    inputs: Vec<Input>,
}

impl RawReplay {
    pub(crate) fn new(layout: Layout) -> Self {
        Self {
            layout,
            cell_size: CELL_PIXELS,
            question_marks: false,
            click_chords: false,
            time_ms: None,
            mode: Mode::Standard,
            player: String::new(),
            started_at: 0,
            inputs: Vec::new(),
        }
    }

    pub(crate) fn push(
        &mut self,
        ms: impl Into<i64>,
        gesture: Gesture,
        [x, y]: [i32; 2],
    ) -> Result<()> {
        if self.inputs.len() == MAX_INPUTS {
            return Err(FormatError::TooManyEvents { max: MAX_INPUTS });
        }
        self.inputs.push(Input { ms: ms.into(), gesture, x, y });
        Ok(())
    }

    /// Plays the input through the engine. A replay in which nothing opens is only a board.
    pub(crate) fn play(self) -> Result<Content> {
        let mut game = Game::on_layout(GameId(0), self.layout.clone());
        let mut mouse = Mouse::new(self.question_marks, self.click_chords);
        let (mut started, mut now, mut track) =
            (None, Duration::ZERO, Vec::<TrackPoint>::with_capacity(self.inputs.len()));
        let (mut first_cell, mut off_board_clicks) = (None, Vec::new());
        let first_ms = self.inputs.first().map_or(0, |input| input.ms);
        for &Input { ms, gesture, x, y } in &self.inputs {
            now = now.max(Duration::from_millis(ms.saturating_sub(first_ms).max(0) as u64));
            if gesture != Gesture::Move {
                let cell = self
                    .layout
                    .size()
                    .cell(y.div_euclid(self.cell_size), x.div_euclid(self.cell_size))
                    .ok();
                let action = mouse.act(gesture, cell.and_then(|cell| game.mark_at(cell)));
                match (cell, action) {
                    (Some(cell), Some(action)) => {
                        game.play(Move { cell, action }, now).expect("the cell is on the board");
                        first_cell =
                            first_cell.or((game.status() != Status::Ready).then_some(cell));
                    }
                    // Programs disagree on a chord off the board, but all count the other clicks.
                    (None, Some(Action::Open | Action::Reveal)) => {
                        off_board_clicks.push(Action::Open)
                    }
                    (None, Some(mark @ Action::Mark(_))) => off_board_clicks.push(mark),
                    _ => {}
                }
                if let Some(cell) = first_cell {
                    started.get_or_insert(now);
                    // A record cannot hold a click off the board, so these are moved to an open
                    // cell, where they change nothing but still count.
                    off_board_clicks
                        .drain(..)
                        .for_each(|action| _ = game.play(Move { cell, action }, now));
                }
            }
            if let Some(started) = started {
                let at_ms = u32::try_from((now - started).as_millis()).unwrap_or(u32::MAX);
                let sixteenths = |pixel: i32| {
                    (pixel.clamp(-1000, 100_000) * CELL_PIXELS / self.cell_size).min(8000) as i16
                };
                // Of several points with the same time, a viewer would show only the last.
                track.pop_if(|last| last.0 == at_ms);
                track.push((at_ms, sixteenths(x), sixteenths(y)));
                if game.status().is_over() {
                    break;
                }
            }
        }
        Ok(self.into_content(&game, now, track))
    }

    fn into_content(self, game: &Game, now: Duration, track: Vec<TrackPoint>) -> Content {
        let mut draft = game.draft(now);
        if let (Some(last), Some(time_ms)) = (draft.events.last_mut(), self.time_ms)
            && game.status().is_over()
        {
            last.at_ms = time_ms;
        }
        let mut digest = Sha1::from(self.layout.to_bitmap());
        for event in &mut draft.events {
            event.at_ms = event.at_ms.min(self.time_ms.unwrap_or(u32::MAX));
            digest.update(&event.at_ms.to_be_bytes());
            digest.update(&[event.played.cell.row, event.played.cell.col]);
        }
        // The same game has the same id wherever it is read, so importing it twice adds nothing.
        let digest = digest.digest().bytes();
        draft.id = GameId(u128::from_be_bytes(std::array::from_fn(|index| digest[index])));
        draft.origin = Origin::Imported;
        draft.time_ms = self.time_ms.unwrap_or(draft.time_ms);
        draft.notes.player = self.player.trim().chars().take(100).collect();
        draft.notes.started_at = date::if_possible(self.started_at);
        draft.notes.track = track;
        self.mode.apply_to(&mut draft);
        draft.try_into().map_or(Content::Board(self.layout, None), Content::Replay)
    }
}
