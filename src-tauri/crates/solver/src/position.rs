//! What is known of each cell, kept up to date under one-number steps.

use minesweeper_board::{Cell, Clues, Size};

use crate::rule::{STEPS, bits, step};
use crate::{Puzzle, Rule, SolveError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    /// The border around the board, which spares every loop a bounds test.
    Outside,
    Open,
    Undecided,
    Safe,
    Mine,
}

#[derive(Clone, Copy, Debug)]
struct Site {
    fact: Fact,
    /// For an open cell: its undecided neighbours, as in [`Rule::around`].
    around: u8,
    /// For an open cell: the mines among those.
    needs: i8,
}

#[derive(Clone, Debug)]
pub(crate) struct Position {
    size: Size,
    sites: Vec<Site>,
    offsets: [isize; 8],
    /// Open cells that may still have undecided neighbours.
    clues: Vec<Cell>,
    /// Sites of numbers that have become full, satisfied or impossible.
    due: Vec<usize>,
    undecided: usize,
    total: usize,
    found: usize,
}

impl Site {
    fn is_due(self) -> bool {
        let room = self.around.count_ones() as i8;
        (self.needs <= 0 || self.needs >= room) && (room, self.needs) != (0, 0)
    }
}

impl Position {
    /// The clues as they stand, with nothing deduced yet.
    pub(crate) fn new(clues: &Clues) -> Self {
        let size = clues.size();
        let stride = size.width() + 2;
        let blank = Site { fact: Fact::Outside, around: 0, needs: 0 };
        let mut position = Self {
            size,
            sites: vec![blank; stride * (size.height() + 2)],
            offsets: STEPS.map(|(down, right)| down as isize * stride as isize + right as isize),
            clues: Vec::with_capacity(size.area() / 2),
            due: Vec::with_capacity(64),
            undecided: 0,
            total: clues.mines,
            found: 0,
        };
        // Plain bytes, so that the compiler can work out many cells' neighbours at once.
        let mut covered = vec![0u8; position.sites.len()];
        for (line, numbers) in covered[stride + 1..].chunks_mut(stride).zip(clues.numbers.rows()) {
            line.iter_mut().zip(numbers).for_each(|(is, number)| *is = number.is_none().into());
        }
        let mut around = vec![0u8; size.area() + 2 * size.height() - 2];
        for (direction, offset) in position.offsets.into_iter().enumerate() {
            let shifted = &covered[(stride + 1).wrapping_add_signed(offset)..];
            around.iter_mut().zip(shifted).for_each(|(mask, is)| *mask |= is << direction);
        }
        clues.numbers.iter().for_each(|(cell, &number)| {
            let index = position.index(cell);
            match number {
                Some(number) => {
                    position.add_clue(cell, around[index - stride - 1], number.min(9) as i8)
                }
                None => {
                    position.sites[index].fact = Fact::Undecided;
                    position.undecided += 1;
                }
            }
        });
        position
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn fact(&self, cell: Cell) -> Fact {
        self.sites[self.index(cell)].fact
    }

    /// Takes one-number steps until there are no more.
    pub(crate) fn propagate(&mut self) -> Result<(), SolveError> {
        while let Some(index) = self.due.pop() {
            let Site { around, needs, .. } = self.sites[index];
            if needs < 0 || needs > around.count_ones() as i8 {
                return Err(SolveError::ImpossibleNumber { cell: self.cell(index) });
            }
            for direction in bits(around) {
                self.settle_site(index.wrapping_add_signed(self.offsets[direction]), needs > 0);
            }
        }
        Ok(())
    }

    /// Records that an undecided cell is a mine, or is safe.
    pub(crate) fn settle(&mut self, cell: Cell, mine: bool) {
        self.settle_site(self.index(cell), mine);
    }

    /// Opens a cell that is no mine, whose number leaves `needs` mines to its undecided neighbours.
    pub(crate) fn open(&mut self, cell: Cell, needs: u8) {
        if self.fact(cell) == Fact::Undecided {
            self.settle(cell, false);
        }
        let around = self.facts_around(cell).enumerate().filter(|&(_, is)| is == Fact::Undecided);
        let around = around.fold(0, |mask, (direction, _)| mask | 1 << direction);
        self.add_clue(cell, around, needs as i8);
    }

    /// Forgets the numbers that have nothing left to say, which makes a copy cheaper to count.
    pub(crate) fn tidy(&mut self) {
        let mut clues = std::mem::take(&mut self.clues);
        clues.retain(|&clue| self.rule(clue).is_some());
        self.clues = clues;
    }

    /// The cells of which `fact` holds, in reading order.
    pub(crate) fn cells_that_are(&self, fact: Fact) -> impl Iterator<Item = Cell> {
        let sites = self.sites.iter().enumerate();
        sites.filter(move |(_, site)| site.fact == fact).map(|(index, _)| self.cell(index))
    }

    /// The undecided neighbours of `cell`.
    pub(crate) fn undecided_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let facts = self.facts_around(cell).enumerate();
        facts.filter(|&(_, is)| is == Fact::Undecided).map(move |(towards, _)| step(cell, towards))
    }

    /// Whether an open number touches `cell`.
    pub(crate) fn is_beside_number(&self, cell: Cell) -> bool {
        self.facts_around(cell).any(|is| is == Fact::Open)
    }

    /// How many cells are undecided.
    pub(crate) fn undecided(&self) -> usize {
        self.undecided
    }

    /// How many mines those hold, if the position is a possible one.
    pub(crate) fn mines_left(&self) -> usize {
        self.total.saturating_sub(self.found)
    }

    /// What each number with undecided neighbours still says.
    pub(crate) fn rules(&self) -> impl Iterator<Item = Rule> {
        self.clues.iter().filter_map(|&clue| self.rule(clue))
    }

    /// What is left to decide. The rules are kept in `rules`.
    pub(crate) fn puzzle<'a>(&self, rules: &'a mut Vec<Rule>) -> Puzzle<'a> {
        rules.clear();
        rules.extend(self.rules());
        // With too many mines found already, any count that cannot fit will do.
        let mines = self.total.checked_sub(self.found).unwrap_or(self.undecided + 1);
        Puzzle { size: self.size, rules, undecided: self.undecided, mines }
    }

    /// Restates an error about [`Position::puzzle`] for the whole board.
    pub(crate) fn restate(&self, error: SolveError) -> SolveError {
        match error {
            SolveError::ImpossibleTotal { least, most, .. } => SolveError::ImpossibleTotal {
                mines: self.total,
                least: least + self.found,
                most: most + self.found,
            },
            other => other,
        }
    }

    /// What the cell says, if it is open and has undecided neighbours.
    pub(crate) fn rule(&self, clue: Cell) -> Option<Rule> {
        let Site { around, needs, .. } = self.sites[self.index(clue)];
        (around != 0).then_some(Rule { clue, around, mines: needs as u8 })
    }

    fn facts_around(&self, cell: Cell) -> impl Iterator<Item = Fact> {
        let index = self.index(cell);
        self.offsets.iter().map(move |&offset| self.sites[index.wrapping_add_signed(offset)].fact)
    }

    fn add_clue(&mut self, cell: Cell, around: u8, needs: i8) {
        let (index, site) = (self.index(cell), Site { fact: Fact::Open, around, needs });
        self.sites[index] = site;
        if around != 0 {
            self.clues.push(cell);
        }
        if site.is_due() {
            self.due.push(index);
        }
    }

    fn settle_site(&mut self, index: usize, mine: bool) {
        debug_assert_eq!(self.sites[index].fact, Fact::Undecided);
        self.sites[index].fact = if mine { Fact::Mine } else { Fact::Safe };
        self.undecided -= 1;
        self.found += usize::from(mine);
        for (direction, offset) in self.offsets.into_iter().enumerate() {
            let near = index.wrapping_add_signed(offset);
            let site = &mut self.sites[near];
            if site.fact == Fact::Open {
                // A number that is due stays due, and is on the list already.
                let was_due = site.is_due();
                site.around &= !(0x80 >> direction);
                site.needs -= i8::from(mine);
                if !was_due && site.is_due() {
                    self.due.push(near);
                }
            }
        }
    }

    fn index(&self, cell: Cell) -> usize {
        (usize::from(cell.row) + 1) * (self.size.width() + 2) + usize::from(cell.col) + 1
    }

    fn cell(&self, index: usize) -> Cell {
        let stride = self.size.width() + 2;
        Cell::new((index / stride - 1) as u8, (index % stride - 1) as u8)
    }
}
