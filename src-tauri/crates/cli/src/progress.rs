use std::collections::BTreeMap;
use std::io::{self, Write};

use minesweeper_engine::{Deal, Outcome, Rules};
use minesweeper_history::{Category, Change, Dimensions, Summary, Trend, mean};
use serde::Serialize;

use crate::games::{Attempts, Games};
use crate::output::{Answer, Output, counted, name_of, seconds};

/// Say whether you are getting faster, for each level and deal
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    games: Games,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Progress {
    #[serde(flatten)]
    level: Dimensions,
    deal: Deal,
    rules: Rules,
    wins: usize,
    /// `None` if every win took only its first click.
    best_ms: Option<u32>,
    /// Of the times of the wins whose date is known.
    trend: Option<Trend>,
    months: Vec<Month>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Month {
    month: String,
    wins: usize,
    mean_time_ms: f64,
    mean_speed: f64,
    mean_efficiency: f64,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> io::Result<()> {
    let mut attempts = Attempts::new();
    args.games.process_all(
        output,
        |_, _, game| Ok(game),
        |_, game| {
            attempts.add(game, ());
            Ok(())
        },
    )?;
    let (wins, total) = attempts.count(|game| game.metrics.outcome == Outcome::Won);
    let mut by_level = BTreeMap::<_, Vec<Summary>>::new();
    for (game, ()) in wins {
        let Dimensions { width, height, mines } = game.dimensions;
        let level = (mines, width, height, name_of(game.deal), name_of(game.rules));
        by_level.entry(level).or_default().push(game);
    }
    if by_level.is_empty() {
        output.print_text("There is no win to compare.")?;
    }
    by_level.into_values().try_for_each(|wins| output.print(Ok(Progress::of(wins))))?;
    args.games.tell_what_counted(&total, output)
}

impl Progress {
    /// There is at least one win, and all are of one level and deal.
    fn of(mut wins: Vec<Summary>) -> Self {
        let (Category { level, deal, rules }, count) = (Category::of(&wins[0]), wins.len());
        let best_ms =
            wins.iter().filter(|win| win.is_ranked()).map(|win| win.metrics.time_ms).min();
        wins.retain(|win| win.started_at > 0);
        wins.sort_by_key(|win| win.started_at);
        let each = |wins: &[Summary], figure: fn(&Summary) -> f64| {
            wins.iter().map(figure).collect::<Vec<_>>()
        };
        let time = |win: &Summary| f64::from(win.metrics.time_ms);
        let months = wins.chunk_by(|a, b| a.month() == b.month()).map(|wins| Month {
            month: wins[0].month(),
            wins: wins.len(),
            mean_time_ms: mean(&each(wins, time)),
            mean_speed: mean(&each(wins, |win| win.speed.unwrap_or_default())),
            mean_efficiency: mean(&each(wins, |win| win.efficiency)),
        });
        let trend = Trend::of(&each(&wins, time));
        Self { level, deal, rules, wins: count, best_ms, trend, months: months.collect() }
    }
}

impl Answer for Progress {
    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let Dimensions { width, height, mines } = self.level;
        let wins = counted(self.wins, "win", "wins");
        let best =
            self.best_ms.map_or(String::new(), |ms| format!(", the best in {}", seconds(ms)));
        writeln!(
            out,
            "{width}×{height}/{mines}, {} deal, {} rules: {wins}{best}",
            name_of(self.deal),
            name_of(self.rules)
        )?;
        if let Some(Trend { games, earlier, recent, change }) = self.trend {
            let answer = match change {
                Change::Fallen => "You are getting faster",
                Change::Risen => "You are getting slower",
                Change::Unclear => "No clear change",
            };
            let (recent, earlier) = (seconds(recent), seconds(earlier));
            writeln!(
                out,
                "  {answer}: your last {games} wins average {recent}, the {games} before them {earlier}."
            )?;
        } else {
            writeln!(
                out,
                "  Too few to tell: a trend takes {} wins with a date.",
                Trend::FEWEST_GAMES
            )?;
        }
        for Month { month, wins, mean_time_ms, mean_speed, mean_efficiency } in &self.months {
            let (wins, time) = (counted(*wins, "win ", "wins"), seconds(*mean_time_ms));
            let efficiency = 100.0 * mean_efficiency;
            writeln!(
                out,
                "  {month}{wins:>11}, mean{time:>10}{mean_speed:>7.2} 3BV/s{efficiency:>5.0}% efficiency"
            )?;
        }
        Ok(())
    }
}
