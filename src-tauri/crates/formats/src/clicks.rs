//! Turns a record into mouse input for the writers of replays. Under the classic mouse rules that
//! input gives the same result, even if the game was played by touch or keyboard.

use minesweeper_board::Cell;
use minesweeper_engine::{Action, Record, Replay, Status};

use crate::input::Button::{Left, Right};
use crate::input::Gesture::{self, Press, Release};
use crate::input::{CELL_PIXELS, Input};

const CHORD: [Gesture; 4] = [Press(Left), Press(Right), Release(Left), Release(Right)];

pub(crate) fn to_inputs(record: &Record) -> Vec<Input> {
    let size = record.setup.size();
    let first = record.first_reveal().played.cell;
    let mut replay = Replay::at(record, 0);
    let mut before = Vec::new();
    while replay.targets().is_empty() {
        before.extend(replay.step().map(|event| event.played.action));
    }
    let early = size.cells().filter(|&cell| replay.is_flagged(cell));
    let mut inputs: Vec<Input> = early.map(|cell| at_centre(0, Gesture::EarlyFlag, cell)).collect();
    // A file must begin with its early flags and its first reveal. Other clicks from before the
    // start are written after that reveal, where they change nothing but still count.
    let marks = before.iter().filter(|it| matches!(it, Action::Mark(_) | Action::ToggleFlag));
    let opens = before.iter().filter(|it| matches!(it, Action::Open | Action::Reveal));
    let mut wasted: Vec<_> =
        marks.skip(inputs.len()).map(|_| Right).chain(opens.map(|_| Left)).collect();
    let mut wasted_chords = before.iter().filter(|&&it| it == Action::Chord).count();
    // A chord on a mine changes nothing, while one on the first cell could open its neighbours.
    let harmless = size.cells().find(|&cell| record.layout().is_mine(cell)).unwrap_or(first);

    let mut track = record.notes.track.iter().peekable();
    while let Some(event) = replay.upcoming() {
        while let Some(&(ms, x, y)) =
            track.next_if(|point| point.0 <= event.at_ms && replay.status() != Status::Ready)
        {
            let ms = i64::from(ms).max(inputs.last().map_or(0, |last| last.ms));
            inputs.push(Input { ms, gesture: Gesture::Move, x: x.into(), y: y.into() });
        }
        let mut cell = event.played.cell;
        let chords = replay.is_open(cell) && !replay.targets().is_empty();
        let was_flagged = replay.is_flagged(cell);
        replay.step();
        let gestures: &[Gesture] = match event.played.action {
            Action::Reveal | Action::Open if !chords => &[Press(Left), Release(Left)],
            Action::Reveal | Action::Chord => &CHORD,
            _ => {
                // Question marks are off in the file, so a click that changed no flag is moved to
                // an open cell, where it changes nothing but still counts.
                if replay.is_flagged(cell) == was_flagged && !replay.is_open(cell) {
                    cell = first;
                }
                &[Press(Right), Release(Right)]
            }
        };
        let mut click = at_centre(event.at_ms, Gesture::Move, cell);
        let in_cell = |last: &&Input| {
            [last.x, last.y].map(|at| at.div_euclid(CELL_PIXELS))
                == [cell.col, cell.row].map(i32::from)
        };
        if let Some(last) = inputs.last().filter(in_cell) {
            (click.x, click.y) = (last.x, last.y);
        }
        // A game ends on the release that opens, with the other button of a chord still down.
        let count = if replay.status().is_over() { gestures.len().min(3) } else { gestures.len() };
        inputs.extend(gestures[..count].iter().map(|&gesture| Input { gesture, ..click }));
        if !replay.status().is_over() {
            let clicks = wasted.drain(..).flat_map(|it| [Press(it), Release(it)]);
            inputs.extend(clicks.map(|gesture| Input { gesture, ..click }));
            let chords = CHORD.repeat(std::mem::take(&mut wasted_chords));
            inputs.extend(chords.into_iter().map(|it| at_centre(event.at_ms, it, harmless)));
        }
    }
    if let (Some(&last), false) = (inputs.last(), replay.status().is_over()) {
        inputs.push(Input { ms: record.time_ms.into(), gesture: Gesture::Move, ..last });
    }
    inputs
}

fn at_centre(ms: u32, gesture: Gesture, cell: Cell) -> Input {
    let [x, y] = [cell.col, cell.row].map(|index| i32::from(index) * CELL_PIXELS + CELL_PIXELS / 2);
    Input { ms: ms.into(), gesture, x, y }
}
