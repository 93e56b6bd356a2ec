//! A history that could not save some games, against one that could.

use minesweeper_engine::{Draft, Outcome, Record};
use minesweeper_history::{Category, History, Order, Query, Shelf, Summary};
use serde_json::{Value, json};

use crate::support::{exported, home, some_games};

/// All that can be read of it. Sums of speeds may differ by rounding, so they are cut short.
fn everything(history: &History, games: &[Record]) -> Vec<Value> {
    let mut all = vec![json!(history.played().unwrap())];
    for played in history.played().unwrap() {
        let category = Category { level: played.level, deal: played.deal, rules: played.rules };
        let mut statistics = history.statistics(category).unwrap();
        statistics
            .months
            .iter_mut()
            .for_each(|it| it.mean_speed = it.mean_speed.map(|it| (it * 1e6).round()));
        all.push(json!([statistics, history.wins_since(category, 0).unwrap()]));
        all.push(json!([false, true].map(|it| history.bests_by_bbbv(category, it).unwrap())));
        all.push(json!(
            [Outcome::Won, Outcome::Lost].map(|it| history.recent_games(category, it).unwrap())
        ));
    }
    let mut query = Query::default();
    for shelf in [Shelf::Finished, Shelf::Won, Shelf::Abandoned] {
        for (order, offset) in
            [(Order::Newest, 0), (Order::Oldest, 50), (Order::Time, 0), (Order::Speed, 3)]
        {
            (query.shelf, query.order, query.offset) = (shelf, order, offset);
            all.push(json!(history.list(query).unwrap()));
        }
    }
    all.extend(games.iter().map(|game| json!(history.standing(&Summary::of(game)).unwrap())));
    let mut lines: Vec<_> = exported(history).lines().map(String::from).collect();
    lines.sort();
    all.into_iter().chain([json!(lines)]).collect()
}

#[test]
fn unsaved_games_count_wherever_saved_ones_do() {
    let mut games = some_games(120);
    games.sort_by_key(|game| game.notes.started_at);
    let (older, unsaved) = games.split_at(90);
    // Some of the unsaved games were stored when they were left, and so was the running one.
    let as_left = |game: &Record| {
        let mut draft = Draft::clone(game);
        draft.events.truncate(1);
        Record::try_from(draft).unwrap()
    };
    let running =
        older.iter().find(|it| Summary::of(it).metrics.outcome == Outcome::Abandoned).unwrap();
    // A game gets its track only when it ends.
    let mut running = Draft::clone(running);
    running.notes.track.clear();
    let left = unsaved.iter().step_by(4).filter(|game| game.events.len() > 1).map(as_left);
    let stored: Vec<_> = older.iter().cloned().chain(left).collect();

    let (mut full, mut sound) = (home(&stored), home(&stored));
    let before = everything(&full.history, &games);
    full.history.assume_saved(unsaved.to_vec(), Some(running.clone()), Default::default());
    sound.history.save(unsaved, Some(&running)).unwrap();
    let expected = everything(&sound.history, &games);
    assert_ne!(before, expected);
    for (found, expected) in everything(&full.history, &games).iter().zip(&expected) {
        assert_eq!(found, expected);
    }
}
