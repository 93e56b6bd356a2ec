use minesweeper_board::{Cell, Size};
use minesweeper_engine::Action::{Chord, Open, Reveal, ToggleFlag};
use minesweeper_engine::*;
use minesweeper_solver::Watch;
use serde_json::json;

use crate::support::{at, game_on, ms, play, setup};

const CORNERS: [&str; 3] = ["*..*", "....", "...."];

#[test]
fn revealing_a_flag_does_nothing() {
    for action in [Reveal, Open, Chord] {
        let mut game = game_on(&CORNERS);
        let before = play(&mut game, 0, 0, ToggleFlag);
        assert_eq!(play(&mut game, 0, 0, action), before);
        assert_eq!(before.status, Status::Ready);
        let before = play(&mut game, 1, 1, Reveal);
        assert_eq!(play(&mut game, 0, 0, action), before);
    }
}

#[test]
fn a_flood_leaves_flags_alone() {
    let mut game = game_on(&CORNERS);
    play(&mut game, 1, 0, ToggleFlag);
    assert_eq!(play(&mut game, 2, 3, Reveal).rows, ["....", "F111", "0000"]);
}

#[test]
fn flags_never_win_and_opening_every_safe_cell_does() {
    for flagged in [true, false] {
        let mut game = game_on(&CORNERS);
        play(&mut game, 2, 0, Reveal);
        if flagged {
            play(&mut game, 0, 0, ToggleFlag);
            assert_eq!(play(&mut game, 0, 3, ToggleFlag).status, Status::Playing);
        }
        play(&mut game, 0, 1, Reveal);
        let view = play(&mut game, 0, 2, Reveal);
        assert_eq!(view.status, Status::Won);
        assert_eq!(view.rows[0], if flagged { "F11F" } else { "*11*" });
    }
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    let mut game = game_on(&CORNERS);
    let none = play(&mut game, 1, 1, Reveal);
    assert_eq!(play(&mut game, 1, 1, Chord), none);
    play(&mut game, 0, 0, ToggleFlag);
    let two = play(&mut game, 0, 1, ToggleFlag);
    assert_eq!(play(&mut game, 1, 1, Chord), two);
    let one = play(&mut game, 0, 1, ToggleFlag);
    assert_eq!(play(&mut game, 1, 1, Open), one);
    assert_eq!(play(&mut game, 1, 1, Reveal).status, Status::Won);
}

#[test]
fn a_loss_shows_every_mine_and_wrong_flag_and_ends_the_game() {
    let mut game = game_on(&CORNERS);
    play(&mut game, 1, 1, Reveal);
    play(&mut game, 0, 1, ToggleFlag);
    let lost = play(&mut game, 1, 1, Chord);
    assert_eq!((lost.status, lost.rows[0].as_str()), (Status::Lost, "X!1*"));
    assert_eq!(play(&mut game, 0, 3, ToggleFlag), lost);
    assert_eq!(game.record(ms(0)).unwrap().events.len(), 3);
}

#[test]
fn mines_left_goes_below_zero() {
    let mut game = game_on(&["*.."]);
    play(&mut game, 0, 1, ToggleFlag);
    assert_eq!(play(&mut game, 0, 2, ToggleFlag).mines_left, -1);
}

#[test]
fn the_largest_board_with_one_mine_opens_in_one_click() {
    let mut rows = vec![".".repeat(255); 255];
    rows[254].replace_range(254.., "*");
    let view = play(&mut game_on(&rows), 0, 0, Reveal);
    assert_eq!((view.status, view.opened), (Status::Won, 255 * 255 - 1));
}

#[test]
fn the_clock_runs_from_the_first_reveal_to_the_end_and_wasted_clicks_are_recorded() {
    let mut game = game_on(&CORNERS);
    let moves = [at(0, 3, ToggleFlag), at(1, 1, Reveal), at(1, 1, Chord), at(0, 0, Reveal)];
    for (played, now) in moves.into_iter().zip([100, 1000, 1200, 3500]) {
        game.play(played, ms(now)).unwrap();
    }
    assert_eq!(game.view(ms(9000)).elapsed_ms, 2500);
    let record = game.record(ms(0)).unwrap();
    assert_eq!(record.origin, Origin::Known);
    assert!(record.events.iter().map(|event| event.played).eq(moves));
    assert!(record.events.iter().map(|event| event.at_ms).eq([0, 0, 200, 2500]));
}

#[test]
fn a_paused_game_hides_its_board_stops_its_clock_and_takes_no_move() {
    let mut game = game_on(&CORNERS);
    let playing = play(&mut game, 2, 0, Reveal);
    game.pause(ms(5000));
    game.play(at(0, 0, Reveal), ms(6000)).unwrap();
    let paused = game.view(ms(65_000));
    assert_eq!((paused.status, paused.elapsed_ms), (Status::Paused, 5000));
    assert_eq!(paused.rows, ["...."; 3]);
    game.resume(ms(65_000));
    let resumed = game.view(ms(65_250));
    assert_eq!((resumed.rows, resumed.elapsed_ms), (playing.rows, 5250));
}

#[test]
fn a_layout_is_dropped_if_its_first_cell_was_flagged_while_it_was_dealt() {
    let mut game = Game::new(GameId(1), setup(4, 3, 2, Deal::Safe), None);
    assert_eq!(game.play(at(1, 1, Reveal), ms(0)), Ok(Played::NeedsLayout(None)));
    play(&mut game, 1, 1, ToggleFlag);
    game.start(Layout::parse(&CORNERS).unwrap(), at(1, 1, Reveal), ms(0)).unwrap();
    assert_eq!(game.status(), Status::Ready);
    assert_eq!(game.play(at(0, 0, Reveal), ms(0)), Ok(Played::NeedsLayout(None)));
}

#[test]
fn every_tiny_setup_plays_or_is_refused_with_its_range() {
    let ranges = [(1, Deal::Safe, 0), (1, Deal::Opening, 0), (3, Deal::Blind, 8)];
    let more = [(3, Deal::Safe, 8), (3, Deal::Opening, 0), (4, Deal::Opening, 7)];
    for (side, promise, max) in ranges.into_iter().chain(more) {
        let size = Size::new(side, side).unwrap();
        for mines in [-1, max as i64 + 1, size.area() as i64] {
            assert_eq!(Setup::new(size, mines, promise), Err(SetupError::BadMines { max }));
        }
        for (mines, start) in size.cells().flat_map(|start| [(0, start), (max, start)]) {
            let setup = Setup::new(size, mines, promise).unwrap();
            let layout = deal(setup, start, Seed::from_text("tiny"), &Watch::new()).unwrap().layout;
            assert_eq!(layout.mines(), mines);
            assert!(promise == Deal::Blind || !layout.is_mine(start));
        }
    }
}

#[test]
fn a_move_off_the_board_is_refused_with_the_range() {
    let mut game = game_on(&CORNERS);
    let error = game.play(Move { cell: Cell::new(3, 0), action: Reveal }, ms(0)).unwrap_err();
    assert_eq!(json!(error), json!({"code": "off-board", "maxRow": 2, "maxCol": 3}));
}

#[test]
fn a_bad_layout_is_refused_with_its_cause() {
    let refusal = |rows: &[&str]| json!(Layout::parse(rows).unwrap_err());
    assert_eq!(refusal(&[]), json!({"code": "bad-height", "max": 255}));
    assert_eq!(refusal(&[""]), json!({"code": "bad-width", "max": 255}));
    assert_eq!(refusal(&["**"]), json!({"code": "no-safe-cell", "max": 1}));
    assert_eq!(
        refusal(&["..", "."]),
        json!({"code": "ragged-rows", "row": 1, "found": 1, "expected": 2})
    );
    assert_eq!(
        refusal(&[".雷"]),
        json!({"code": "bad-character", "cell": [0, 1], "found": "雷", "allowed": "* ."})
    );
}

#[test]
fn a_game_comes_back_from_its_draft_paused_and_otherwise_the_same() {
    let mut game = game_on(&CORNERS);
    for (now, played) in
        (0..).step_by(700).zip([at(0, 0, ToggleFlag), at(2, 0, Reveal), at(0, 3, Reveal)])
    {
        game.play(played, ms(now)).unwrap();
        let mut restored = Game::restore(game.draft(ms(now + 50))).unwrap();
        assert_ne!(restored.status(), Status::Playing);
        restored.resume(ms(9000));
        assert_eq!(restored.view(ms(9000)), game.view(ms(now + 50)));
    }
}

#[test]
fn a_lost_game_can_be_tried_again_or_played_on_as_a_known_board() {
    let mut game = game_on(&CORNERS);
    for (now, played) in [(0, at(1, 0, Reveal)), (400, at(0, 1, Reveal)), (900, at(0, 3, Reveal))] {
        game.play(played, ms(now)).unwrap();
    }
    let record = game.record(ms(900)).unwrap();
    let shown = |mut game: Game| {
        game.resume(ms(0));
        (game.view(ms(0)).rows.join(" "), game.view(ms(0)).elapsed_ms)
    };
    assert_eq!(shown(Game::try_again(GameId(2), &record)), (".... 1... ....".into(), 0));
    assert_eq!(shown(Game::play_on(GameId(2), &record)), (".1.. 1... ....".into(), 400));
    let metrics = Metrics::of(&record);
    assert_eq!(
        (metrics.outcome, metrics.bbbv, metrics.bbbv_solved, metrics.left),
        (Outcome::Lost, 3, 1, 3)
    );
}

#[test]
fn a_view_says_which_game_it_shows_and_what_was_asked_for() {
    let setup = setup(9, 9, 10, Deal::NoGuess).graded(Some(Grade::Medium));
    let view = Game::new(GameId(7), setup, None).view(ms(0));
    assert_eq!(
        (view.id, view.origin, view.deal, view.grade),
        (GameId(7), Origin::Dealt, Deal::NoGuess, Some(Grade::Medium))
    );
    let known = game_on(&["*."]).view(ms(0));
    assert_eq!((known.origin, known.grade), (Origin::Known, None));
}
