//! The rules against a naive model that shares no code with them.

use minesweeper_engine::{Action, Mark, Status};
use proptest::prelude::*;

use crate::support::{game_on, play, seeded};

struct Model {
    mines: Vec<Vec<bool>>,
    shown: Vec<Vec<char>>,
}

impl Model {
    fn new(mines: &[Vec<bool>]) -> Self {
        Self { mines: mines.to_vec(), shown: vec![vec!['.'; mines[0].len()]; mines.len()] }
    }

    fn cells(&self) -> Vec<(usize, usize)> {
        let width = self.mines[0].len();
        (0..self.mines.len() * width).map(|i| (i / width, i % width)).collect()
    }

    fn around(&self, row: usize, col: usize) -> Vec<(usize, usize)> {
        let mut cells = self.cells();
        cells.retain(|&(r, c)| r.abs_diff(row).max(c.abs_diff(col)) == 1);
        cells
    }

    fn count(&self, symbols: &str) -> usize {
        self.shown.concat().iter().filter(|&&symbol| symbols.contains(symbol)).count()
    }

    fn status(&self) -> Status {
        let safe = self.mines.concat().iter().filter(|&&mine| !mine).count();
        match (self.count("X"), self.count("012345678")) {
            (1.., _) => Status::Lost,
            (_, 0) => Status::Ready,
            (_, open) if open == safe => Status::Won,
            _ => Status::Playing,
        }
    }

    fn open(&mut self, row: usize, col: usize) {
        if !".?".contains(self.shown[row][col]) {
            return;
        }
        let number = self.around(row, col).iter().filter(|&&(r, c)| self.mines[r][c]).count();
        let digit = char::from_digit(number as u32, 10).unwrap();
        self.shown[row][col] = if self.mines[row][col] { 'X' } else { digit };
        if self.shown[row][col] == '0' {
            self.around(row, col).into_iter().for_each(|(r, c)| self.open(r, c));
        }
    }

    fn play(&mut self, row: usize, col: usize, action: Action) {
        if matches!(self.status(), Status::Won | Status::Lost) {
            return;
        }
        let around = self.around(row, col);
        let flags = around.iter().filter(|&&(r, c)| self.shown[r][c] == 'F').count() as u32;
        let here = &mut self.shown[row][col];
        match (here.to_digit(10), action) {
            (Some(number), Action::Reveal | Action::Chord) if number == flags => {
                around.into_iter().for_each(|(r, c)| self.open(r, c));
            }
            (None, Action::Reveal | Action::Open) => self.open(row, col),
            (None, Action::ToggleFlag) => *here = if *here == 'F' { '.' } else { 'F' },
            (None, Action::Mark(Mark::Flag)) => *here = 'F',
            (None, Action::Mark(Mark::Question)) => *here = '?',
            (None, Action::Mark(Mark::None)) => *here = '.',
            _ => {}
        }
    }

    fn rows(&self) -> Vec<String> {
        let over = matches!(self.status(), Status::Won | Status::Lost);
        let symbol = |(&shown, &mine): (&char, &bool)| match (shown, mine) {
            ('.' | '?', true) if over => '*',
            ('F', false) if over => '!',
            _ => shown,
        };
        let rows = self.shown.iter().zip(&self.mines);
        rows.map(|(shown, mines)| shown.iter().zip(mines).map(symbol).collect()).collect()
    }
}

fn text(mines: &[Vec<bool>]) -> Vec<String> {
    mines.iter().map(|row| row.iter().map(|&mine| if mine { '*' } else { '.' }).collect()).collect()
}

fn boards() -> impl Strategy<Value = Vec<Vec<bool>>> {
    let row = |width| prop::collection::vec(prop::bool::weighted(0.15), width);
    (1..8usize)
        .prop_flat_map(move |width| prop::collection::vec(row(width), 1..8))
        .prop_filter("a safe cell", |mines| mines.concat().contains(&false))
}

fn clicks() -> impl Strategy<Value = Vec<(usize, Action)>> {
    let marks = [Mark::None, Mark::Flag, Mark::Question].map(Action::Mark);
    let actions = [[Action::Reveal, Action::Open, Action::Chord], marks, [Action::ToggleFlag; 3]];
    prop::collection::vec((0..1000usize, prop::sample::select(actions.concat())), 0..120)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_rules_agree_with_the_model(mines in boards(), clicks in clicks()) {
        let (mut game, mut model) = (game_on(&text(&mines)), Model::new(&mines));
        let cells = model.cells();
        for (place, action) in clicks {
            let (row, col) = cells[place % cells.len()];
            // Most clicks on a mine become flags, so that games last and chords succeed.
            let spared = mines[row][col] && place % 7 != 0;
            let action = if spared { Action::Mark(Mark::Flag) } else { action };
            model.play(row, col, action);
            let view = play(&mut game, row as u8, col as u8, action);
            prop_assert_eq!(&view.rows, &model.rows());
            prop_assert_eq!(view.status, model.status());
            prop_assert_eq!(view.opened, model.count("012345678"));
            prop_assert_eq!(view.mines_left, view.mines as i32 - model.count("F") as i32);
        }
    }

    #[test]
    fn a_view_betrays_no_hidden_mine(mines in boards(), clicks in clicks(), swap: (usize, usize)) {
        let cells = Model::new(&mines).cells();
        let (mined, safe): (Vec<_>, Vec<_>) = cells.iter().partition(|&&(r, c)| mines[r][c]);
        let mut moved = mines.clone();
        if !mined.is_empty() {
            let (from, to): ((usize, usize), (usize, usize)) =
                (mined[swap.0 % mined.len()], safe[swap.1 % safe.len()]);
            (moved[from.0][from.1], moved[to.0][to.1]) = (false, true);
        }
        let mut twins = [mines, moved].map(|mines| (game_on(&text(&mines)), Model::new(&mines)));
        for (place, action) in clicks {
            let (row, col) = cells[place % cells.len()];
            let views = twins.each_mut().map(|(game, model)| {
                model.play(row, col, action);
                serde_json::to_string(&play(game, row as u8, col as u8, action)).unwrap()
            });
            if twins[0].1.shown != twins[1].1.shown || twins[0].1.status().is_over() {
                break;
            }
            prop_assert_eq!(&views[0], &views[1]);
        }
    }
}
