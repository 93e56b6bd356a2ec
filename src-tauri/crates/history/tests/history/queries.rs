//! Lists and statistics against the same worked out plainly from the records.

use std::time::Duration;

use minesweeper_engine::{Game, Origin, Outcome, Record};
use minesweeper_history::{Category, History, Order, Query, Shelf, Summary};

use crate::support::{home, some_games};

fn assert_statistics_match(history: &History, records: &[Record]) {
    let mut games: Vec<Summary> = records.iter().map(Summary::of).collect();
    games.sort_by_key(|game| game.started_at);
    let played = history.played().unwrap();
    assert_eq!(played.len(), 4);
    for played in played {
        let is_its = |game: &&Summary| {
            (game.dimensions, game.deal, game.origin) == (played.level, played.deal, Origin::Dealt)
        };
        let its: Vec<&Summary> = games.iter().filter(is_its).collect();
        let letter = |game: &&Summary| format!("{:?}", game.metrics.outcome).remove(0);
        let results: String = its.iter().map(letter).collect();
        let runs: Vec<u32> =
            results.split('L').map(|run| run.matches('W').count() as u32).collect();
        let found = history.statistics(Category::of(its[0])).unwrap();
        assert_eq!(
            [found.won, found.lost, found.abandoned],
            ['W', 'L', 'A'].map(|it| results.matches(it).count() as u32)
        );
        assert_eq!(
            (Some(&found.streak), Some(&found.best_streak)),
            (runs.last(), runs.iter().max())
        );
        assert_eq!(
            found.months.iter().flat_map(|month| month.causes.values()).sum::<u32>(),
            found.lost
        );

        let mut wins: Vec<Summary> =
            its.into_iter().filter(|game| letter(game) == 'W' && !game.helped).cloned().collect();
        let january: Vec<f64> = wins
            .iter()
            .filter(|game| game.started_at < 1_769_904_000_000)
            .map(|game| game.metrics.time_ms.into())
            .collect();
        let mean =
            (!january.is_empty()).then(|| january.iter().sum::<f64>() / january.len() as f64);
        assert_eq!(
            found
                .months
                .iter()
                .find(|month| month.month == "2026-01")
                .and_then(|month| month.mean_time_ms),
            mean
        );
        wins.sort_by_key(|game| game.metrics.time_ms);
        assert_eq!(found.best, wins[..5]);
        assert_eq!(
            [0, 1].map(|place| history
                .standing(&wins[place])
                .unwrap()
                .unwrap()
                .is_best(&wins[place])),
            [true, false]
        );
    }
}

#[test]
fn statistics_hold_through_any_order_of_adding_deleting_and_rebuilding() {
    let mut records = some_games(400);
    let mut home = home(&records[..200]);
    home.history.add(&records[100..]).unwrap();
    assert_statistics_match(&home.history, &records);

    records.drain(..60).for_each(|record| home.history.delete(record.id).unwrap());
    assert_statistics_match(&home.history, &records);

    let stale = "UPDATE analysis SET version = 0; DELETE FROM tallies; DELETE FROM streaks";
    rusqlite::Connection::open(&home.path).unwrap().execute_batch(stale).unwrap();
    assert_statistics_match(&History::open(&home.path).unwrap(), &records);

    records.sort_by_key(|record| record.notes.started_at);
    assert_statistics_match(&crate::support::home(&records).history, &records);
}

#[test]
fn the_list_filters_sorts_and_pages() {
    let records = some_games(200);
    let (home, all) = (home(&records), records.iter().map(Summary::of).collect::<Vec<_>>());
    let shelves: [(_, &[_]); 4] = [
        (Shelf::Finished, &[Outcome::Won, Outcome::Lost]),
        (Shelf::Lost, &[Outcome::Lost]),
        (Shelf::Abandoned, &[Outcome::Abandoned]),
        (Shelf::Imported, &[]),
    ];
    for (shelf, outcomes) in shelves {
        for (order, level) in
            [(Order::Newest, None), (Order::Time, Some(all[0].dimensions)), (Order::Speed, None)]
        {
            let mut expected = all.clone();
            expected.retain(|game| {
                outcomes.contains(&game.metrics.outcome)
                    && level.is_none_or(|it| it == game.dimensions)
            });
            expected.sort_by_key(|Summary { metrics, started_at, .. }| match order {
                Order::Time => (metrics.outcome != Outcome::Won, metrics.time_ms.into()),
                Order::Speed => {
                    (metrics.outcome != Outcome::Won, (metrics.speed().unwrap() * -1e9) as i64)
                }
                _ => (false, -started_at),
            });
            let mut query = Query::default();
            (query.shelf, query.order, query.level) = (shelf, order, level);
            let page = |number: u32| {
                query.offset = 50 * number;
                home.history.list(query).unwrap()
            };
            assert_eq!((0..4).flat_map(page).collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn a_game_that_was_left_and_taken_up_again_is_running_and_not_abandoned() {
    let left = some_games(40)
        .into_iter()
        .find(|it| Summary::of(it).metrics.outcome == Outcome::Abandoned)
        .unwrap();
    let mut home = home(std::slice::from_ref(&left));
    assert_eq!(home.history.record(left.id).as_ref(), Ok(&left));
    home.history.save(&[], Some(&left)).unwrap();
    assert!(home.history.record(left.id).is_err());
    let view = |game: Game| game.view(Duration::ZERO);
    assert_eq!(
        home.history.running().unwrap().map(view),
        Game::restore((*left).clone()).ok().map(view)
    );
}
