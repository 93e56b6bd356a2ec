//! Claims, plots and bests, against the same worked out plainly from the records.

use std::collections::BTreeMap;

use minesweeper_engine::{Deal, Draft, GameId, Origin, Outcome, Record};
use minesweeper_history::{Category, History, Order, Query, Summary};

use crate::support::{exported, home, import, salvage, some_game, some_games};

const NAMES: [&str; 3] = ["Al", "al ", ""];

/// Half are imported, under three names, and some of those on a known board. Some have no flag.
fn mixed_games() -> Vec<Record> {
    let mix = |(number, record): (usize, &Record)| {
        let mut draft = Draft::clone(record);
        if number % 2 == 0 {
            (draft.origin, draft.notes.player) = (Origin::Imported, NAMES[number % 3].to_owned());
            draft.notes.known_board = number % 10 == 0;
        }
        if number % 7 < 2 {
            let is_safe = |cell| !record.layout().is_mine(cell);
            draft.events.retain(|event| is_safe(event.played.cell));
        }
        Record::try_from(draft).unwrap()
    };
    some_games(600).iter().enumerate().map(mix).collect()
}

fn ids<'a>(games: impl IntoIterator<Item = &'a Summary>) -> Vec<GameId> {
    games.into_iter().map(|game| game.id).collect()
}

fn assert_counts_as_own(history: &History, records: &[Record], names: &[&str]) {
    let mut all: Vec<Summary> = records.iter().map(Summary::of).collect();
    all.sort_by_key(|game| game.started_at);
    let is_claimed =
        |game: &Summary| game.origin == Origin::Imported && names.contains(&&*game.player);
    let counts = |game: &Summary| {
        (game.origin == Origin::Dealt || is_claimed(game)) && !game.helped && !game.known_board
    };
    for played in history.played().unwrap() {
        let (level, deal) = (played.level, played.deal);
        let category = Category { level, deal, rules: played.rules };
        let its = || all.iter().filter(|game| (game.dimensions, game.deal) == (level, deal));
        let won = || its().filter(|game| game.metrics.outcome == Outcome::Won);
        let statistics = history.statistics(category).unwrap();
        assert_eq!(
            statistics.won as usize,
            won().filter(|game| game.origin == Origin::Dealt).count()
        );
        assert_eq!(
            played.claimed as usize,
            its().filter(|game| is_claimed(game) && counts(game)).count()
        );

        let mut wins: Vec<&Summary> = won().filter(|game| counts(game)).collect();
        let since = wins[3].started_at;
        let plotted = history.wins_since(category, since).unwrap().wins;
        assert!(
            plotted.iter().map(|win| win.time_ms).eq(wins[3..].iter().map(|it| it.metrics.time_ms))
        );

        wins.sort_by_key(|game| game.metrics.time_ms);
        for (no_flags, best) in [(false, &statistics.best), (true, &statistics.best_no_flags)] {
            let wins = || wins.iter().copied().filter(|game| game.metrics.no_flags || !no_flags);
            assert!(!best.is_empty() && ids(best) == ids(wins().take(5)));
            let by_bbbv: BTreeMap<_, _> =
                wins().rev().map(|game| (game.metrics.bbbv, game)).collect();
            assert_eq!(
                ids(&history.bests_by_bbbv(category, no_flags).unwrap()),
                ids(by_bbbv.into_values())
            );
        }
    }
    let mut query = Query::default();
    (query.order, query.no_flags) = (Order::Efficiency, true);
    all.retain(|game| game.origin != Origin::Imported || is_claimed(game));
    all.retain(|game| game.metrics.no_flags && game.metrics.outcome == Outcome::Won);
    all.sort_by(|a, b| b.efficiency.total_cmp(&a.efficiency));
    let listed = history.list(query).unwrap();
    assert!(
        listed.iter().zip(&all).all(|(a, b)| a.efficiency == b.efficiency)
            && listed.len() >= all.len().min(50)
    );
}

#[test]
fn claimed_games_count_for_bests_and_progress_until_the_claim_is_undone() {
    let mut records = mixed_games();
    let mut home = home(&records[..400]);
    let mut claim = |names: &[&str], records: &[Record]| {
        home.history
            .set_own_names(&names.iter().map(ToString::to_string).collect::<Vec<_>>(), 1)
            .unwrap();
        // These arrive while the earlier games are still to be recounted.
        home.history.add(records).unwrap();
        while home.history.catch_up(0..3).unwrap().is_some() {}
        assert_counts_as_own(&home.history, records, names);
    };
    claim(&["Al", ""], &records);
    claim(&[], &records);
    claim(&["al "], &records);

    records
        .extract_if(.., |it| it.origin == Origin::Imported && it.notes.player.is_empty())
        .for_each(|record| home.history.delete(record.id).unwrap());
    let players = home.history.imported_players().unwrap();
    let players: Vec<_> = players.iter().map(|it| (&*it.name, it.games, it.claimed)).collect();
    assert_eq!(players, [("Al", 100, false), ("al ", 100, true)]);

    rusqlite::Connection::open(&home.path)
        .unwrap()
        .execute_batch("UPDATE analysis SET version = 0")
        .unwrap();
    assert_counts_as_own(&History::open(&home.path).unwrap(), &records, &["al "]);
    let mut elsewhere = crate::support::home(&[]);
    import(&mut elsewhere.history, exported(&home.history)).unwrap();
    assert_counts_as_own(&elsewhere.history, &records, &["al "]);
    let mut salvaged = crate::support::home(&[]);
    salvage(&mut salvaged.history, &home.path);
    assert_counts_as_own(&salvaged.history, &records, &["al "]);
}

#[test]
fn too_many_wins_are_sampled_from_the_whole_range_up_to_the_latest() {
    let win = (1..).map(some_game).find(|game| Summary::of(game).is_ranked()).unwrap();
    let on_day = |day: i64| {
        let mut draft = Draft::clone(&win);
        (draft.id, draft.notes.started_at) = (GameId(day as u128), day * 86_400_000);
        Record::try_from(draft).unwrap()
    };
    // The first has no date.
    let home = home(&(0..=3000).map(on_day).collect::<Vec<_>>());
    let days = |since: i64| {
        let found =
            home.history.wins_since(Category::of(&Summary::of(&win)), since * 86_400_000).unwrap();
        (
            found.wins.iter().map(|win| win.started_at / 86_400_000).collect::<Vec<_>>(),
            found.is_sample,
        )
    };
    assert_eq!(days(2001), ((2001..=3000).collect(), false));
    let (sample, is_sample) = days(0);
    assert!(is_sample && sample.len() == 1000 && sample[0] < 30 && sample[999] == 3000);
    assert!(sample.windows(2).all(|pair| (1..30).contains(&(pair[1] - pair[0]))));
}

#[test]
fn a_replay_that_was_imported_without_its_mode_gets_it_from_the_file() {
    let mut plain =
        Draft::clone(&(1..).map(some_game).find(|it| it.setup.deal() == Deal::Safe).unwrap());
    (plain.origin, plain.notes.helped) = (Origin::Imported, false);
    let mut known = plain.clone();
    known.notes.known_board = true;
    let [plain, known] = [plain, known].map(|draft| Record::try_from(draft).unwrap());
    let mut home = home(std::slice::from_ref(&plain));
    assert_eq!(home.history.add(&[known.clone(), plain]), Ok(0));
    assert_eq!(home.history.record(known.id), Ok(known));
}
