//! Grows the board from its largest group of digits, a line at a time, and tells where it ends.

use std::rc::Rc;

use minesweeper_engine::Edge;

use crate::network::Glyph;
use crate::pixels::{Colour, distance};
use crate::tiles::{ALIKE, SURE, Spot, Tile, Tiles};

/// This leaves room for a line beyond each cropped edge.
const LONGEST_SIDE: i32 = 253;
/// A cell is read if so much of it is in the picture.
const LEAST_IN_VIEW: f32 = 0.75;

/// A rectangle of cells, from `first` to `last`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub(crate) first: Spot,
    pub(crate) last: Spot,
}

pub(crate) struct Extent {
    pub(crate) area: Area,
    pub(crate) cropped: Vec<Edge>,
}

/// The axis along which an edge lies outward, and the direction.
fn outward(edge: Edge) -> (usize, i32) {
    match edge {
        Edge::Top => (1, -1),
        Edge::Bottom => (1, 1),
        Edge::Left => (0, -1),
        Edge::Right => (0, 1),
    }
}

pub(crate) fn around([x, y]: Spot) -> impl Iterator<Item = Spot> {
    Area { first: [x - 1, y - 1], last: [x + 1, y + 1] }.spots().filter(move |&it| it != [x, y])
}

impl Area {
    pub(crate) fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        (self.first[1]..=self.last[1])
            .flat_map(move |y| (self.first[0]..=self.last[0]).map(move |x| [x, y]))
    }

    pub(crate) fn contains(self, spot: Spot) -> bool {
        [0, 1].iter().all(|&axis| (self.first[axis]..=self.last[axis]).contains(&spot[axis]))
    }

    fn with(self, spot: Spot) -> Self {
        Self {
            first: [0, 1].map(|it| self.first[it].min(spot[it])),
            last: [0, 1].map(|it| self.last[it].max(spot[it])),
        }
    }

    /// The line that lies `steps` beyond an edge. At 0 it is the edge's own.
    fn line(mut self, edge: Edge, steps: i32) -> Self {
        let (axis, direction) = outward(edge);
        let place = if direction < 0 { self.first[axis] - steps } else { self.last[axis] + steps };
        (self.first[axis], self.last[axis]) = (place, place);
        self
    }
}

pub(crate) fn find(tiles: &mut Tiles) -> Option<Extent> {
    let group = largest_group(&tiles.digits);
    let in_view = group.into_iter().filter(|&spot| {
        [0, 1].iter().all(|&axis| tiles.share_in_view(spot, axis) >= LEAST_IN_VIEW)
    });
    let area = in_view.fold(None, |area: Option<Area>, spot| {
        Some(area.unwrap_or(Area { first: spot, last: spot }).with(spot))
    })?;
    let mut board =
        Board { tiles, area, open: Vec::new(), blanks: Vec::new(), strange: Vec::new() };
    board.learn(area);
    while Edge::ALL.map(|edge| board.grow(edge)).contains(&true) {
        if [0, 1].iter().any(|&axis| board.area.last[axis] - board.area.first[axis] >= LONGEST_SIDE)
        {
            return None;
        }
    }
    let is_open = Edge::ALL.map(|edge| !board.is_seen_to_end(edge) || board.is_letterboxed(edge));
    // A board that runs off both sides scrolls, and a plain bar across it is then no end either.
    let scrolls = [is_open[2] && is_open[3], is_open[0] && is_open[1]];
    let is_cropped = |&(index, edge): &(usize, Edge)| {
        is_open[index] || scrolls[index / 2] && board.has_plain_bar(edge)
    };
    let cropped =
        Edge::ALL.into_iter().enumerate().filter(is_cropped).map(|(_, edge)| edge).collect();
    Some(Extent { area: board.area, cropped })
}

/// Of digits that touch each other.
fn largest_group(digits: &[Spot]) -> Vec<Spot> {
    let (mut rest, mut largest) = (digits.to_vec(), Vec::new());
    while let Some(first) = rest.pop() {
        let (mut group, mut done) = (vec![first], 0);
        while let Some(&[x, y]) = group.get(done) {
            group
                .extend(rest.extract_if(.., |it| (it[0] - x).abs() <= 1 && (it[1] - y).abs() <= 1));
            done += 1;
        }
        largest = std::cmp::max_by_key(largest, group, Vec::len);
    }
    largest
}

/// What one cell says of the line that it is in.
#[derive(Clone, Copy, PartialEq)]
enum Vote {
    Cell,
    /// It could be a zero, or just as well the window behind a board without lines.
    Void,
    NoCell,
}

struct Board<'t, 'a> {
    tiles: &'t mut Tiles<'a>,
    area: Area,
    /// One of each kind of tile with a digit, and of blank ones.
    open: Vec<Rc<Tile>>,
    blanks: Vec<Rc<Tile>>,
    /// The tiles that the network cannot name. One that repeats is a symbol of the program's own.
    strange: Vec<Rc<Tile>>,
}

impl Board<'_, '_> {
    fn learn(&mut self, area: Area) {
        for tile in area.spots().map(|spot| self.tiles.at(spot)) {
            if (tile.glyph == Glyph::Other || tile.chance < SURE) && self.strange.len() < 60 {
                self.strange.push(tile.clone());
            }
            let kinds = match tile.glyph {
                Glyph::Digit(_) => &mut self.open,
                Glyph::Blank => &mut self.blanks,
                _ => continue,
            };
            if kinds.len() < 60 && kinds.iter().all(|kind| kind.unlikeness(&tile) > ALIKE / 2.0) {
                kinds.push(tile);
            }
        }
    }

    fn is_symbol(&self, tile: &Tile) -> bool {
        self.strange.iter().filter(|it| it.looks_like(tile)).nth(1).is_some()
    }

    fn has_open_ground(&self, tile: &Tile) -> bool {
        self.open.iter().any(|it| distance(it.ground, tile.ground) < ALIKE)
    }

    fn grow(&mut self, edge: Edge) -> bool {
        let (line, axis) = (self.area.line(edge, 1), outward(edge).0);
        if self.tiles.share_in_view(line.first, axis) < LEAST_IN_VIEW {
            return false;
        }
        let votes: Vec<_> = line.spots().map(|spot| self.vote(spot, 1 - axis)).collect();
        let [cells, others] =
            [Vote::Cell, Vote::NoCell].map(|vote| votes.iter().filter(|&&it| it == vote).count());
        let junk = line
            .spots()
            .zip(&votes)
            .filter(|&(spot, &vote)| {
                vote == Vote::NoCell && self.tiles.at(spot).glyph == Glyph::Other
            })
            .count();
        // A button may float over the middle of the line.
        let is_overlaid =
            junk == others && junk <= 4 && [votes[0], votes[votes.len() - 1]] == [Vote::Cell; 2];
        let goes_on = cells > 2 * others && (cells > 1 || votes.len() < 4)
            || is_overlaid
            || 2 * junk < votes.len() && self.lacks_neighbours(edge);
        if goes_on {
            self.area = self.area.with(line.first).with(line.last);
            self.learn(line);
        }
        goes_on
    }

    /// The line runs along `axis`.
    fn vote(&mut self, spot: Spot, axis: usize) -> Vote {
        let tile = self.tiles.at(spot);
        let is_known_kind = self.blanks.iter().any(|it| it.unlikeness(&tile) < ALIKE);
        let is_known_ground = self.blanks.iter().any(|it| distance(it.ground, tile.ground) < ALIKE);
        match tile.glyph {
            Glyph::Other if !self.is_symbol(&tile) => Vote::NoCell,
            Glyph::Blank if self.tiles.has_lines(spot, axis, [-0.25, 0.25]) => Vote::Cell,
            Glyph::Blank if self.has_open_ground(&tile) => Vote::Void,
            Glyph::Blank if (is_known_kind || is_known_ground) && !self.is_ruled() => Vote::Cell,
            Glyph::Blank => Vote::NoCell,
            _ if tile.chance >= SURE || self.is_symbol(&tile) => Vote::Cell,
            _ => Vote::NoCell,
        }
    }

    /// Whether the program draws lines around the cells that may be covered.
    fn is_ruled(&mut self) -> bool {
        let spots = self.area.spots().filter(|&spot| {
            let tile = self.tiles.at(spot);
            tile.glyph == Glyph::Blank
                && self.open.iter().all(|it| distance(it.ground, tile.ground) >= ALIKE)
        });
        let spots: Vec<_> = spots.take(24).collect();
        spots.iter().all(|&spot| self.tiles.has_lines(spot, 0, [-0.25, 0.25]))
    }

    /// Whether a number along an edge needs cells that the board does not have yet.
    fn lacks_neighbours(&mut self, edge: Edge) -> bool {
        self.area.line(edge, 0).spots().any(|spot| {
            let tile = self.tiles.at(spot);
            let Glyph::Digit(number) = tile.glyph else { return false };
            let (axis, direction) = outward(edge);
            // At a corner, the cells may lie beyond the other edge.
            let is_elsewhere = |near: Spot| {
                near[axis] != spot[axis] + direction
                    && self.tiles.share_in_view(near, 1 - axis) < 2.0
            };
            let others: Vec<_> = around(spot).filter(|&near| is_elsewhere(near)).collect();
            let is_room = |near: &&Spot| !matches!(self.tiles.at(**near).glyph, Glyph::Digit(_));
            tile.chance >= SURE && others.iter().filter(is_room).count() < number.into()
        })
    }

    /// The colour at a `place` along an edge, so many cells beyond it.
    fn beyond(&self, edge: Edge, place: f32, depth: f32) -> Colour {
        let (axis, direction) = outward(edge);
        let mut point = self.tiles.lattice.centre(self.area.line(edge, 0).first);
        point[axis] += direction as f32 * (0.5 + depth) * self.tiles.lattice.pitch[axis];
        point[1 - axis] = place;
        self.tiles.pixels.at(point)
    }

    /// Whether the edge is that of a screenshot within the picture: a plain bar runs along all of it,
    /// also past the ends of the board.
    fn is_letterboxed(&self, edge: Edge) -> bool {
        let length = [self.tiles.pixels.height, self.tiles.pixels.width][outward(edge).0] as f32;
        let places = (0..50).map(|step| (step as f32 + 0.5) / 50.0 * length);
        let is_bar = |&place: &f32| {
            let [inside, near, far] =
                [-0.25, 0.25, 0.9].map(|depth| self.beyond(edge, place, depth));
            distance(near, far) < ALIKE && distance(inside, near) > ALIKE
        };
        let axis = 1 - outward(edge).0;
        let span = (self.area.last[axis] - self.area.first[axis] + 1) as f32
            * self.tiles.lattice.pitch[axis];
        span < 0.85 * length && places.filter(is_bar).count() >= 48
    }

    fn has_plain_bar(&mut self, edge: Edge) -> bool {
        let (line, axis) = (self.area.line(edge, 0), outward(edge).0);
        let is_plain = |&spot: &Spot| {
            let colour =
                |depth| self.beyond(edge, self.tiles.lattice.centre(spot)[1 - axis], depth);
            let is_flat = [0.15, 0.22, 0.3]
                .iter()
                .all(|&depth| distance(colour(0.08), colour(depth)) < ALIKE);
            // A sliver of the next cell may show before the bar.
            let (sliver, inner) = (colour(0.08), self.tiles.at(spot));
            is_flat || !self.has_open_ground(&inner) && distance(sliver, inner.ground) < ALIKE
        };
        2 * line.spots().filter(is_plain).count() > line.spots().count()
    }

    /// A frame or a margin is the same all along an edge, where slivers of further cells are not.
    fn is_mottled(&self, edge: Edge, in_view: f32) -> bool {
        let (line, along) = (self.area.line(edge, 0), 1 - outward(edge).0);
        let lattice = &self.tiles.lattice;
        let places = line.spots().flat_map(|spot| {
            [-0.25, 0.0, 0.25].map(|off| lattice.centre(spot)[along] + off * lattice.pitch[along])
        });
        let depth = in_view.min(0.35) - 0.05;
        let colours: Vec<_> = places.map(|place| self.beyond(edge, place, depth)).collect();
        let changes = colours.windows(2).filter(|pair| distance(pair[0], pair[1]) > 5.0 * ALIKE);
        5 * changes.count() > colours.len()
    }

    fn is_seen_to_end(&mut self, edge: Edge) -> bool {
        let (line, (axis, direction)) = (self.area.line(edge, 1), outward(edge));
        let in_view = self.tiles.share_in_view(line.first, axis);
        if in_view < 0.15
            || self.lacks_neighbours(edge)
            || in_view < LEAST_IN_VIEW && self.is_mottled(edge, in_view)
        {
            return false;
        }
        // A line that is partly hidden still shows the lines between its cells, or their colour.
        let part = [0.1, in_view.min(0.3) - 0.03].map(|depth| direction as f32 * (depth - 0.5));
        let goes_on = |spot: &Spot| {
            let mut inner = *spot;
            inner[axis] -= direction;
            // Compression leaves a faint echo of strong lines past their end.
            let echo = 0.1 * self.tiles.lines(inner, 1 - axis, [-0.25, 0.25]);
            let (inner, place) = (self.tiles.at(inner), self.tiles.lattice.centre(*spot)[1 - axis]);
            let is_same = |depth: f32| {
                distance(self.beyond(edge, place, depth.min(in_view - 0.03)), inner.ground) < ALIKE
            };
            self.tiles.has_lines(*spot, 1 - axis, part)
                && self.tiles.lines(*spot, 1 - axis, part) > echo
                || !self.has_open_ground(&inner) && is_same(0.08) && is_same(0.15)
        };
        4 * line.spots().filter(goes_on).count() < line.spots().count()
    }
}
