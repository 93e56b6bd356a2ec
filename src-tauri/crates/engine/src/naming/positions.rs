//! Reads a grid as a position, by trying each symbol as a covered cell, a zero and a flag.

use minesweeper_board::Grid;

use super::{Look, Sign, Unnamed, is_possible};
use crate::{Sketch, Square};

const ZERO: Square = Square::Open(0);
const MEANINGS: [Square; 3] = [Square::Covered, ZERO, Square::Flag];

/// A meaning for each symbol.
type Naming = Vec<Square>;

pub(super) fn find(grid: &Unnamed) -> Vec<Sketch> {
    let survey = Survey::of(grid);
    let mut found = likeliest(grid, &survey);
    if let [only] = &found[..] {
        found.extend(rival(grid, only));
    }
    found
}

/// A second reading that goes against habit, but that the player must be asked about all the same.
fn rival(grid: &Unnamed, sketch: &Sketch) -> Option<Sketch> {
    let (size, squares) = (grid.signs.size(), &sketch.squares);
    let looks = |cell, look| matches!(grid.signs[cell], Sign::Symbol(it) if grid.looks[it] == look);
    let with =
        |squares: Grid<Square>| Sketch { mines: grid.total.map(|it| it.whole(&squares)), squares };
    // One covered cell in the wrong place must not turn all the zeros into covered cells.
    let is_dot = |cell| looks(cell, Look::Dot) && squares[cell] == Square::Covered;
    let is_other = |cell| !is_dot(cell) && squares[cell] == Square::Covered;
    if !squares.values().contains(&ZERO) && size.cells().any(is_other) && size.cells().any(is_dot) {
        let zeros =
            with(Grid::from_fn(size, |cell| if is_dot(cell) { ZERO } else { squares[cell] }));
        let (touching, apart): (Vec<_>, Vec<_>) = size
            .cells()
            .filter(|&cell| is_dot(cell))
            .partition(|&dot| size.neighbours(dot).any(is_other));
        if touching.len() < apart.len() || is_possible(&zeros) {
            return Some(zeros);
        }
    }
    // A symbol that nobody knows may only point at a cell, and then counts for no mine.
    let is_pointer = |cell| looks(cell, Look::Unknown) && squares[cell] == Square::Flag;
    let unflagged =
        with(Grid::from_fn(
            size,
            |cell| if is_pointer(cell) { Square::Covered } else { squares[cell] },
        ));
    Some(unflagged).filter(|it| it.total() != sketch.total() && is_possible(it))
}

fn likeliest(grid: &Unnamed, survey: &Survey) -> Vec<Sketch> {
    let namings = grid.looks.iter().fold(vec![Naming::new()], |shorter, _| {
        shorter.iter().flat_map(|naming| MEANINGS.map(|it| [naming, &[it][..]].concat())).collect()
    });
    let rated: Vec<_> = namings.iter().filter_map(|it| Some((survey.oddness(it)?, it))).collect();
    let Some(least) = rated.iter().map(|&(oddness, _)| oddness).min() else { return Vec::new() };
    let with_oddness = |wanted| rated.iter().filter(move |it| it.0 == wanted).map(|it| it.1);

    let mut usual = survey.distinct_sketches(with_oddness(least));
    // Only where a zero could be misplaced can the solver help, and a plain grid is spared it.
    let mut others = with_oddness(least + 1).filter(|naming| naming.contains(&ZERO)).peekable();
    if usual.len() == 1 && others.peek().is_none() {
        return usual.into_iter().map(|(_, sketch)| sketch).collect();
    }
    let sketches = usual.iter().map(|(_, sketch)| sketch);
    let nearest = sketches.min_by_key(|sketch| count_starved(sketch)).cloned();
    usual.retain(|(_, sketch)| is_possible(sketch));
    let Some(&(best, _)) = usual.first() else {
        // It is a slip, unless the zeros are written in an unusual way. Only the player knows.
        let others = survey.distinct_sketches(others).into_iter().map(|(_, sketch)| sketch);
        return nearest.into_iter().chain(others.filter(is_possible)).collect();
    };
    usual.into_iter().filter(|&(rank, _)| rank == best).map(|(_, sketch)| sketch).collect()
}

/// What is known of a grid's symbols before any is named.
struct Survey<'a> {
    grid: &'a Unnamed,
    /// Those of [`MEANINGS`] that the grid shows for certain.
    known: Vec<Square>,
    /// The signs beside each symbol.
    beside: Vec<Vec<Sign>>,
    /// Whether some number has more of a symbol around it than it has mines.
    is_crowded: Vec<bool>,
}

impl<'a> Survey<'a> {
    fn of(grid: &'a Unnamed) -> Self {
        let count = grid.looks.len();
        let (mut beside, mut is_crowded) = (vec![Vec::new(); count], vec![false; count]);
        for (cell, &sign) in grid.signs.iter() {
            let mut around = [0; Unnamed::MOST_SYMBOLS];
            for near in grid.signs.size().neighbours(cell) {
                let Sign::Symbol(symbol) = grid.signs[near] else { continue };
                around[symbol] += 1;
                is_crowded[symbol] |=
                    matches!(sign, Sign::Known(Square::Open(number)) if around[symbol] > number);
                if !beside[symbol].contains(&sign) {
                    beside[symbol].push(sign);
                }
            }
        }
        let known =
            MEANINGS.into_iter().filter(|&meaning| grid.shows(|it| it == meaning)).collect();
        Self { grid, known, beside, is_crowded }
    }

    /// How many habits `naming` goes against, or `None` if nobody would write a grid so.
    fn oddness(&self, naming: &Naming) -> Option<usize> {
        let spellings =
            |meaning| naming.iter().chain(&self.known).filter(|&&it| it == meaning).count();
        if !naming.is_empty() && spellings(Square::Covered) == 0 {
            return None;
        }
        let mut oddness = MEANINGS.map(|meaning| spellings(meaning).saturating_sub(1)).iter().sum();
        let mut has_covered_blank = false;
        for (symbol, (&look, &meaning)) in self.grid.looks.iter().zip(naming).enumerate() {
            let touches = |wanted| self.beside[symbol].iter().any(|&it| name(it, naming) == wanted);
            oddness += match (meaning, look) {
                // A zero opens all its neighbours.
                (ZERO, _) if touches(Square::Covered) || touches(Square::Flag) => return None,
                (ZERO, Look::Mine) | (Square::Flag, Look::Dot | Look::Blank) => return None,
                (ZERO, Look::Blank) if spellings(ZERO) > 1 => return None,
                (Square::Covered, Look::Blank) if touches(ZERO) => return None,
                (ZERO, Look::Covered | Look::Cross) | (Square::Covered, Look::Mine) => 1,
                (Square::Flag, _) => {
                    // Of several letters that point at cells, one is no likelier a flag than another.
                    let is_pointer = look == Look::Unknown && spellings(Square::Covered) > 1;
                    usize::from(self.is_crowded[symbol])
                        + usize::from(look == Look::Covered || is_pointer)
                }
                _ => 0,
            };
            has_covered_blank |= (meaning, look) == (Square::Covered, Look::Blank);
        }
        (oddness == 0 || !has_covered_blank).then_some(oddness)
    }

    /// One position for each set of answers, with its rank. The lowest rank comes first.
    fn distinct_sketches<'n>(
        &self,
        namings: impl Iterator<Item = &'n Naming>,
    ) -> Vec<(u8, Sketch)> {
        let mut all: Vec<_> = namings.map(|it| (self.rank(it), self.sketch(it))).collect();
        all.sort_by_cached_key(|(rank, sketch)| (*rank, sketch.squares.count(&Square::Flag)));
        let mut distinct: Vec<(u8, Sketch)> = Vec::new();
        for (rank, sketch) in all {
            // The solver takes no flag on trust, so flags matter only through the total.
            let agrees = |other: &Sketch| {
                other.total() == sketch.total() && other.numbers() == sketch.numbers()
            };
            if !distinct.iter().any(|(_, other)| agrees(other)) {
                distinct.push((rank, sketch));
            }
        }
        distinct
    }

    /// Where no `0` is written, blanks are the likeliest zeros, and then dots.
    fn rank(&self, naming: &Naming) -> u8 {
        let is_zero = |look| self.grid.looks.iter().zip(naming).any(|it| it == (&look, &ZERO));
        match self.known.contains(&ZERO) {
            false if is_zero(Look::Blank) => 0,
            false if is_zero(Look::Dot) => 1,
            _ => 2,
        }
    }

    fn sketch(&self, naming: &Naming) -> Sketch {
        let Unnamed { signs, total, .. } = self.grid;
        let squares = Grid::from_fn(signs.size(), |cell| name(signs[cell], naming));
        Sketch { mines: total.map(|total| total.whole(&squares)), squares }
    }
}

/// How many numbers have too few covered neighbours.
fn count_starved(Sketch { squares, .. }: &Sketch) -> usize {
    let covered =
        |cell| squares.size().neighbours(cell).filter(|&it| squares[it].number().is_none());
    squares.iter().filter(|(cell, it)| it.number() > Some(covered(*cell).count() as u8)).count()
}

fn name(sign: Sign, naming: &Naming) -> Square {
    match sign {
        Sign::Known(square) => square,
        Sign::Symbol(symbol) => naming[symbol],
    }
}
