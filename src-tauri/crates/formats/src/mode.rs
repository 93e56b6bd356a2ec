//! The mode that a replay file states: how its board was dealt, and whether it was played fairly.

use minesweeper_engine::{Deal, Draft, Origin, Record, Rules, Setup};

use crate::{FormatError, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Standard,
    /// The first click opens an area, as in Windows 7.
    Opening,
    NoGuess,
    /// A no-guess board on which any guess loses.
    StrictNoGuess,
    Strict,
    Fair,
    KnownBoard,
    /// Cheating was possible, every guess was forgiven, or the mode is not known.
    Helped,
}

impl Mode {
    /// The numbers of EVF and RMV. The engine cannot replay those with recursive chords or flags.
    pub(crate) fn of_number(mode: u16) -> Result<Self> {
        Ok(match mode {
            0 | 3 => Self::Standard,
            1 => Self::KnownBoard,
            4 => Self::Opening,
            5 => Self::NoGuess,
            6 => Self::StrictNoGuess,
            7 => Self::Strict,
            8 => Self::Fair,
            11..=16 => return Err(FormatError::OtherRules { mode }),
            _ => Self::Helped,
        })
    }

    pub(crate) fn number(self) -> u16 {
        match self {
            Self::Standard => 0,
            Self::KnownBoard => 1,
            Self::Helped => 2,
            Self::Opening => 4,
            Self::NoGuess => 5,
            Self::StrictNoGuess => 6,
            Self::Strict => 7,
            Self::Fair => 8,
        }
    }

    /// The names of RAWVF, which programs make up freely. One that is not known here must not count.
    pub(crate) fn of_name(name: &str) -> Self {
        let name = name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        match name.as_str() {
            "" | "classic" | "standard" | "normal" | "density" => return Self::Standard,
            "classicng" | "ng" | "noguessing" => return Self::NoGuess,
            _ => {}
        }
        let named = [
            Self::Opening,
            Self::NoGuess,
            Self::StrictNoGuess,
            Self::Strict,
            Self::Fair,
            Self::KnownBoard,
        ];
        named
            .into_iter()
            .find(|mode| mode.name().eq_ignore_ascii_case(&name))
            .unwrap_or(Self::Helped)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Standard => "Classic",
            Self::Opening => "Win7",
            Self::NoGuess => "NoGuess",
            Self::StrictNoGuess => "StrictNoGuess",
            Self::Strict => "Strict",
            Self::Fair => "Fair",
            Self::KnownBoard => "UPK",
            Self::Helped => "Cheat",
        }
    }

    pub(crate) fn of_record(record: &Record) -> Self {
        let is_known = matches!(record.origin, Origin::Known | Origin::Seeded);
        match (record.setup.rules(), record.setup.deal()) {
            _ if record.notes.helped => Self::Helped,
            _ if is_known || record.notes.known_board => Self::KnownBoard,
            (Rules::Strict, Deal::NoGuess) => Self::StrictNoGuess,
            (Rules::Strict, _) => Self::Strict,
            (Rules::Fair, _) => Self::Fair,
            (_, Deal::NoGuess) => Self::NoGuess,
            (_, Deal::Opening) => Self::Opening,
            _ => Self::Standard,
        }
    }

    pub(crate) fn apply_to(self, draft: &mut Draft) {
        (draft.notes.known_board, draft.notes.helped) =
            (self == Self::KnownBoard, self == Self::Helped);
        let (deal, rules) = match self {
            Self::Opening => (Deal::Opening, Rules::Classic),
            Self::NoGuess => (Deal::NoGuess, Rules::Classic),
            Self::StrictNoGuess => (Deal::NoGuess, Rules::Strict),
            Self::Strict => (Deal::Safe, Rules::Strict),
            Self::Fair => (Deal::Safe, Rules::Fair),
            _ => return,
        };
        // Another program may fit more mines around an opening than we do.
        let setup =
            Setup::new(draft.setup.size(), draft.setup.mines(), deal).unwrap_or(draft.setup);
        draft.setup = setup.under(rules);
    }
}
