//! The ladder's drills and boards, against a plain player that shares no code with the solver.

use std::collections::BTreeSet;

use minesweeper_board::{Cell, Clues};
use minesweeper_engine::{
    Action, Advice, Answer, Layout, PracticeBoard, Question, Rung, Scale, Seed, Shape, Status,
};
use minesweeper_solver::{Stage, Watch, analyse};

use crate::reasoner::{Rule, certain, complete, outcomes, single};
use crate::support::{at, game_on, ms};

type Settled = BTreeSet<(Cell, bool)>;

fn stages() -> impl Iterator<Item = Stage> {
    Rung::all().filter_map(|rung| if let Rung::Pattern(stage) = rung { Some(stage) } else { None })
}

fn seeds(count: u64) -> impl Iterator<Item = Seed> {
    (0..count).map(|number| Seed::from_text("drills").nth(number))
}

/// A position as the catalogue of patterns describes it.
struct Plain<'a>(&'a Question);

impl Plain<'_> {
    fn undecided(&self) -> BTreeSet<Cell> {
        let Question { clues, flags, .. } = self.0;
        clues
            .size()
            .cells()
            .filter(|cell| clues.numbers[*cell].is_none() && !flags.contains(cell))
            .collect()
    }

    /// Off the board, or for a cell that is not open, there is none.
    fn rule_at(&self, row: i32, col: i32) -> Option<Rule> {
        let Question { clues, flags, .. } = self.0;
        let clue = clues.size().cell(row, col).ok()?;
        let number = usize::from(clues.numbers[clue]?);
        let covered = clues.size().neighbours(clue).filter(|&near| clues.numbers[near].is_none());
        let (flagged, cells): (Vec<Cell>, Vec<Cell>) =
            covered.partition(|near| flags.contains(near));
        Some((cells, number - flagged.len()))
    }

    fn rules(&self) -> Vec<(Cell, Rule)> {
        let rule = |cell: Cell| Some((cell, self.rule_at(cell.row.into(), cell.col.into())?));
        self.0
            .clues
            .size()
            .cells()
            .filter_map(rule)
            .filter(|(_, rule)| !rule.0.is_empty())
            .collect()
    }

    /// Every step of the easiest kind that there is, with its name.
    fn steps(&self) -> Vec<(Stage, Settled)> {
        let rules = self.rules();
        let kinds: [&dyn Fn() -> Vec<(Stage, Settled)>; 5] = [
            &|| {
                let name = |rule: &Rule| if rule.1 == 0 { Stage::Satisfied } else { Stage::Full };
                rules
                    .iter()
                    .map(|(_, rule)| (name(rule), single(rule).into_iter().collect()))
                    .collect()
            },
            &|| {
                let pairs = rules.iter().flat_map(|a| rules.iter().map(move |b| (a, b)));
                let pairs =
                    pairs.filter(|(a, b)| (1..=2).contains(&a.0.distance(b.0)) && a.1.1 <= b.1.1);
                pairs.filter_map(|(a, b)| self.pair(a, b)).collect()
            },
            &|| rules.iter().flat_map(|corner| self.corners(corner)).collect(),
            &|| vec![(Stage::Chain, self.without_total(&rules))],
            &|| vec![(Stage::Count, self.all_that_follows())],
        ];
        let found = kinds
            .iter()
            .map(|kind| kind().into_iter().filter(|it| !it.1.is_empty()).collect::<Vec<_>>());
        found.into_iter().find(|steps| !steps.is_empty()).unwrap_or_default()
    }

    fn pair(
        &self,
        (at, fewer): &(Cell, Rule),
        (other, more): &(Cell, Rule),
    ) -> Option<(Stage, Settled)> {
        let settled = certain(outcomes(&[fewer, more]).into_values());
        let shared: Vec<Cell> =
            more.0.iter().copied().filter(|cell| fewer.0.contains(cell)).collect();
        let (down, right) =
            (i32::from(other.row) - i32::from(at.row), i32::from(other.col) - i32::from(at.col));
        let place = |step: i32| (i32::from(at.row) + step * down, i32::from(at.col) + step * right);
        let is_beside = down.abs() + right.abs() == 1;
        let is_plain = |length: i32| {
            (0..length).map(place).all(|(row, col)| {
                let shown = self.0.clues.numbers[Cell::new(row as u8, col as u8)];
                shown.map(usize::from) == self.rule_at(row, col).map(|rule| rule.1)
            })
        };
        let runs_along_a_wall = |needs: &[usize]| {
            let rules: Option<Vec<Rule>> =
                (0..needs.len() as i32).map(place).map(|(r, c)| self.rule_at(r, c)).collect();
            rules.is_some_and(|rules| {
                let sides = rules
                    .iter()
                    .flat_map(|it| &it.0)
                    .map(|it| if down == 0 { it.row } else { it.col });
                is_beside
                    && rules.iter().map(|it| it.1).eq(needs.iter().copied())
                    && sides.collect::<BTreeSet<_>>().len() == 1
            })
        };
        let flanks = shared
            .iter()
            .filter(|it| it.distance(*at) == 1 && (it.row == at.row || it.col == at.col));
        let is_in_a_hole = is_beside && flanks.count() == 2;
        let (stage, length) = match more.1 - fewer.1 {
            // With equal needs, `more` is the one whose cells are all shared.
            0 if shared.len() < more.0.len() => return None,
            0 if is_in_a_hole && shared.len() == 2 => return Some((Stage::Hole, settled)),
            0 if is_in_a_hole && shared.len() == 3 => return Some((Stage::Triangle, settled)),
            0 => (Stage::OneOne, 2),
            _ if runs_along_a_wall(&[1, 2, 2, 1]) => (Stage::OneTwoTwoOne, 4),
            _ if runs_along_a_wall(&[1, 2, 1]) => (Stage::OneTwoOne, 3),
            _ => (Stage::OneTwo, 2),
        };
        Some((if is_plain(length) { stage } else { Stage::Reduction }, settled))
    }

    fn corners(&self, (at, corner): &(Cell, Rule)) -> Vec<(Stage, Settled)> {
        let (row, col) = (i32::from(at.row), i32::from(at.col));
        let goes_on = |arm: &Rule| arm.0.iter().any(|cell| cell.distance(*at) > 1);
        let step = |(down, right): (i32, i32)| {
            let arms = [
                self.rule_at(row + down, col).filter(goes_on)?,
                self.rule_at(row, col + right).filter(goes_on)?,
            ];
            Some((Stage::Corner, certain(outcomes(&[corner, &arms[0], &arms[1]]).into_values())))
        };
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().filter_map(step).collect()
    }

    /// A thousand cells that no number touches, with half as many mines, make the total say nothing.
    fn without_total(&self, rules: &[(Cell, Rule)]) -> Settled {
        let far =
            (0..1000).map(|index: u32| Cell::new(100 + (index / 100) as u8, (index % 100) as u8));
        let rules: Vec<Rule> = rules.iter().map(|it| it.1.clone()).collect();
        complete(&rules, &self.undecided().into_iter().chain(far).collect(), 500)
    }

    fn all_that_follows(&self) -> Settled {
        let rules: Vec<Rule> = self.rules().into_iter().map(|it| it.1).collect();
        complete(&rules, &self.undecided(), self.0.clues.mines - self.0.flags.len())
    }

    fn earliest(&self) -> Option<(Stage, Settled)> {
        self.steps().into_iter().min_by_key(|step| step.0)
    }
}

#[test]
fn every_drill_needs_its_pattern_and_nothing_harder_and_is_no_gift() {
    for (stage, scale) in stages().flat_map(|it| [(it, Scale::Small), (it, Scale::Busy)]) {
        for question in seeds(12).map(|seed| Question::drill(stage, scale, seed)) {
            let (plain, rows) = (Plain(&question), question.rows());
            let names: Vec<Stage> = plain.steps().into_iter().map(|step| step.0).collect();
            match stage {
                Stage::Full => assert!(names.iter().all(|&name| name == stage), "{rows:?}"),
                Stage::Satisfied => assert!(names.contains(&stage), "{rows:?}"),
                _ => assert_eq!(names.iter().min(), Some(&stage), "{rows:?}"),
            }
            let Advice::Safe { proof, right_flags, .. } = question.advice(&Watch::new()).unwrap()
            else {
                panic!("{rows:?}")
            };
            assert_eq!(
                (proof[0].stage, right_flags.len()),
                (stage, question.flags.len()),
                "{rows:?}"
            );
            let answers =
                plain.all_that_follows().iter().filter(|it| it.1 == (stage == Stage::Full)).count();
            assert!(answers > 0 && 4 * answers <= plain.undecided().len(), "{rows:?}");
            assert!(question.flags.len() < question.clues.mines, "{rows:?}");
            assert_eq!(rows.len() == 10, scale == Scale::Busy);
        }
    }
}

#[test]
fn drills_come_in_every_orientation_and_seldom_twice() {
    for stage in [Stage::OneOne, Stage::OneTwo, Stage::OneTwoTwoOne, Stage::Hole] {
        let drills: Vec<Question> =
            seeds(60).map(|seed| Question::drill(stage, Scale::Small, seed)).collect();
        let direction = |question: &Question| {
            let Advice::Safe { proof, .. } = question.advice(&Watch::new()).unwrap() else {
                panic!()
            };
            let (from, to) = (proof[0].clues[0], proof[0].clues[1]);
            (from.row.cmp(&to.row), from.col.cmp(&to.col))
        };
        let directions: BTreeSet<_> = drills.iter().map(direction).collect();
        assert!(
            directions.iter().filter(|it| it.0.is_eq() || it.1.is_eq()).count() == 4,
            "{stage:?}"
        );
        assert!(drills.iter().map(Question::rows).collect::<BTreeSet<_>>().len() > 55, "{stage:?}");
    }
}

#[test]
fn a_small_one_two_drill_shows_those_very_numbers() {
    for question in seeds(60).map(|seed| Question::drill(Stage::OneTwo, Scale::Small, seed)) {
        let Advice::Safe { proof, .. } = question.advice(&Watch::new()).unwrap() else { panic!() };
        let numbers: BTreeSet<_> =
            proof[0].clues.iter().map(|&clue| question.clues.numbers[clue]).collect();
        assert_eq!(numbers, BTreeSet::from([Some(1), Some(2)]));
    }
}

#[test]
fn a_whole_board_is_cleared_with_its_pattern_and_nothing_later() {
    let watch = Watch::new();
    for (stage, seed) in stages().flat_map(|stage| seeds(5).map(move |seed| (stage, seed))) {
        let mut search = PracticeBoard::whole(stage, Scale::Busy, seed, &watch);
        let board =
            std::iter::repeat_with(|| search.run_slice()).find_map(|it| it).unwrap().unwrap();
        let (mut game, mut used) = (game_on(&board.layout), BTreeSet::new());
        let mut settled = Settled::from([(board.start, false)]);
        loop {
            for (cell, mine) in settled {
                game.play(
                    at(cell.row, cell.col, if mine { Action::ToggleFlag } else { Action::Open }),
                    ms(0),
                )
                .unwrap();
            }
            if game.status() != Status::Playing {
                break;
            }
            let (name, next) = Plain(&game.question()).earliest().expect("no guess is needed");
            used.insert(name);
            settled = next;
        }
        let latest = used.last().copied();
        assert_eq!(
            (game.status(), latest),
            (Status::Won, Some(stage.max(Stage::Satisfied))),
            "{board:?}"
        );
        assert!(used.contains(&stage), "{board:?}");
    }
}

#[test]
fn a_guessing_drill_has_no_safe_cell_and_one_clearly_best_risk() {
    for question in seeds(20)
        .flat_map(|seed| [Scale::Small, Scale::Busy].map(|it| Question::guessing_drill(it, seed)))
    {
        assert!(Plain(&question).all_that_follows().iter().all(|it| it.1), "{:?}", question.rows());
        let Advice::Guess { best_risk, best_guess, .. } = question.advice(&Watch::new()).unwrap()
        else {
            panic!()
        };
        let odds = analyse(&question.clues, &Watch::new()).unwrap().probabilities();
        let above: Vec<f64> = odds.values().iter().flatten().map(|risk| risk - best_risk).collect();
        assert!(above.iter().all(|&gap| !(1e-9..0.079).contains(&gap)));
        assert!(best_guess.unwrap().risk - best_risk < 1e-9);
    }
}

#[test]
fn a_patch_is_cleared_by_its_clicks_in_fewer_than_left_clicks_take() {
    for board in seeds(20)
        .flat_map(|seed| [Scale::Small, Scale::Busy].map(|it| PracticeBoard::patch(it, seed)))
    {
        let mut game = game_on(&board.layout);
        game.play(at(board.start.row, board.start.col, Action::Open), ms(0)).unwrap();
        let covered = game.view(ms(0)).safe - game.view(ms(0)).opened;
        board.clicks.iter().for_each(|&click| _ = game.play(click.into(), ms(0)));
        assert_eq!(game.status(), Status::Won);
        assert!(
            board.clicks.len() + 2 <= covered
                && Shape::of(&Layout::parse(&board.layout).unwrap()).openings() == 1
        );
    }
}

#[test]
fn a_wrong_answer_gets_a_proof_or_a_layout_that_goes_against_it() {
    let question = Question::new(Clues::parse(&["....", "11..", "00.."], 1).unwrap());
    let judge = |row, col, is_mine| {
        question.judge_answer(Cell::new(row, col), is_mine, &Watch::new()).unwrap()
    };
    assert_eq!(judge(0, 2, false), Answer::Right);
    assert!(matches!(judge(0, 2, true), Answer::Disproved { advice: Advice::Safe { .. } }));
    assert_eq!(judge(0, 0, false), Answer::Uncertain { risk: 0.5, mines: vec![Cell::new(0, 0)] });
    assert_eq!(judge(0, 0, true), Answer::Uncertain { risk: 0.5, mines: vec![Cell::new(0, 1)] });
}
