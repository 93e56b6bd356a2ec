//! Random commands, suspends and relaunches, against a naive model of the settings and the games.
//!
//! After every step the settings must be the model's, the next board must be what they say, and
//! every game that had a reveal must be either on the screen or in the history, as it was last seen.

use std::collections::BTreeMap;
use std::fs;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::device::Device;
use crate::player::{CORNERS, assert_has};

const STEPS: usize = 150;
/// The last has no room for an opening.
const LEVELS: [Level; 4] = [(8, 8, 9), (10, 10, 10), (7, 9, 12), (5, 5, 20)];

/// A width, a height and a number of mines.
type Level = (u8, u8, u8);

/// What the player has chosen in Level.
#[derive(Clone, Copy)]
struct Choices {
    level: Level,
    no_guess: bool,
    deal: &'static str,
    grade: Option<&'static str>,
}

impl Choices {
    fn fit(self) -> bool {
        self.level != (5, 5, 20) || (!self.no_guess && self.deal != "opening")
    }

    fn level(self) -> Value {
        json!({"width": self.level.0, "height": self.level.1, "mines": self.level.2})
    }

    fn settings(self) -> Value {
        json!({"level": self.level(), "noGuess": self.no_guess, "deal": self.deal, "grade": self.grade})
    }

    fn fresh_board(self) -> Value {
        let (width, height, mines) = self.level;
        let (deal, grade) =
            if self.no_guess { ("no-guess", self.grade) } else { (self.deal, None) };
        json!({
            "width": width, "height": height, "mines": mines, "deal": deal, "grade": grade,
            "origin": "dealt", "status": "ready",
        })
    }
}

struct Model {
    device: Device,
    random: Xoshiro256PlusPlus,
    choices: Choices,
    /// The view after the last step.
    view: Value,
    /// The outcome and deal of every game with a reveal, by id. Unfinished ones are "abandoned".
    games: BTreeMap<String, (Value, Value)>,
    /// The game that the way back leads to, and the level that was in force until another was chosen.
    way_back: Option<(Value, Option<Level>)>,
}

impl Model {
    fn new(seed: u64) -> Self {
        let mut device = Device::new(seed);
        Self {
            view: device.ask("state"),
            device,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            choices: Choices { level: (10, 10, 10), no_guess: true, deal: "opening", grade: None },
            games: BTreeMap::new(),
            way_back: None,
        }
    }

    fn step(&mut self) {
        match self.random.random_range(0..24) {
            0..7 => self.make_move(),
            7..10 => {
                let view = self.replace_game("next_game", json!({}));
                assert_has(&view, self.choices.fresh_board());
            }
            10 | 11 => self.start_level(),
            12 | 13 => self.change_deal(),
            14 => _ = self.replace_game("play_code", json!({"code": "MS1-0G1G404G02VBQPZM"})),
            15 => _ = self.replace_game("new_game", json!({"layout": CORNERS})),
            16 => self.use_stored_game(),
            17 | 18 => self.go_back(),
            19 => _ = self.device.app().pause_and_flush(),
            20 => self.relaunch(Device::kill_and_relaunch),
            21 => self.relaunch(Device::quit_and_relaunch),
            22 => self.play_on_a_broken_disk(),
            _ => self.device.pass(self.random.random_range(1..3000)),
        }
        self.look();
        self.check();
    }

    fn make_move(&mut self) {
        let mut along = |side: &str| self.random.random_range(0..self.view[side].as_u64().unwrap());
        let cell = json!({"row": along("height"), "col": along("width")});
        self.device.ask("resume");
        self.device.call(if self.random.random_ratio(1, 5) { "flag" } else { "reveal" }, cell);
    }

    fn start_level(&mut self) {
        let wanted = Choices { level: *LEVELS.choose(&mut self.random).unwrap(), ..self.choices };
        if !wanted.fit() {
            return self.expect_no_room("start_level", wanted.level());
        }
        assert_has(&self.replace_game("start_level", wanted.level()), wanted.fresh_board());
        if let Some((_, level @ None)) = &mut self.way_back {
            *level = Some(self.choices.level);
        }
        self.choices = wanted;
    }

    fn change_deal(&mut self) {
        let wanted = Choices {
            no_guess: self.random.random(),
            deal: ["blind", "safe", "opening"].choose(&mut self.random).unwrap(),
            grade: *[None, Some("easy"), Some("medium")].choose(&mut self.random).unwrap(),
            ..self.choices
        };
        if !wanted.fit() {
            return self.expect_no_room("change_deal", wanted.settings());
        }
        let view = self.device.call("change_deal", wanted.settings());
        let is_undealt = self.view["status"] == "ready" && self.view["origin"] == "dealt";
        assert_has(&view, if is_undealt { wanted.fresh_board() } else { self.view.clone() });
        self.choices = wanted;
    }

    fn expect_no_room(&mut self, command: &str, arguments: Value) {
        assert_eq!(self.device.refusal(command, arguments)["code"], "no-room-for-deal");
        assert_eq!(self.device.ask("state"), self.view);
    }

    fn use_stored_game(&mut self) {
        let stored = self.games.iter().filter(|(id, _)| self.view["id"] != **id);
        let stored: Vec<_> = stored.map(|(id, game)| (id.clone(), game.0 == "won")).collect();
        let Some((id, is_won)) = stored.choose(&mut self.random).cloned() else { return };
        self.way_back.take_if(|(left, _)| *left == id);
        let game = json!({"id": id});
        match self.random.random_range(0..3) {
            0 if !is_won => _ = self.replace_game("play_on", game),
            0 | 1 => _ = self.replace_game("try_again", game),
            _ => {
                self.device.call("delete_game", game);
                self.games.remove(&id);
            }
        }
    }

    fn go_back(&mut self) {
        let Some((id, level)) = self.way_back.take() else {
            return assert_eq!(self.device.ask("previous_game"), self.view);
        };
        assert_eq!(self.replace_game("previous_game", json!({}))["id"], id);
        let restored = Choices { level: level.unwrap_or(self.choices.level), ..self.choices };
        if restored.fit() {
            self.choices = restored;
        }
    }

    fn relaunch(&mut self, end_and_launch: fn(&mut Device)) {
        end_and_launch(&mut self.device);
        self.way_back = None;
        let same = ["mines", "deal", "grade", "origin", "opened", "minesLeft"];
        let view = self.device.ask("state");
        assert_eq!(same.map(|key| &view[key]), same.map(|key| &self.view[key]));
        assert_ne!(view["status"], "playing");
    }

    fn play_on_a_broken_disk(&mut self) {
        self.device.set_disk_broken(true);
        for _ in 0..2 {
            self.make_move();
            self.look();
            self.replace_game("next_game", json!({}));
        }
        self.device.set_disk_broken(false);
        self.device.pass(1000);
    }

    /// Calls a command that puts another game in place of the running one.
    fn replace_game(&mut self, command: &str, arguments: Value) -> Value {
        if self.view["status"] == "playing" || self.view["status"] == "paused" {
            self.way_back = Some((self.view["id"].clone(), None));
        }
        self.device.call(command, arguments);
        self.look();
        self.view.clone()
    }

    fn look(&mut self) {
        self.view = self.device.ask("state");
        let outcome = match self.view["status"].as_str().unwrap() {
            "ready" => return,
            "playing" | "paused" => "abandoned",
            outcome => outcome,
        };
        let id = self.view["id"].as_str().unwrap().to_owned();
        self.games.insert(id, (json!(outcome), self.view["deal"].clone()));
    }

    fn check(&mut self) {
        assert_has(&self.device.ask("settings"), self.choices.settings());
        // Restart would disturb the run, so it is pressed on a copy of the data folder.
        let copy = Device::with_data(0, |folder| {
            for name in ["games.sqlite", "settings.json"] {
                if self.device.path(name).exists() {
                    fs::copy(self.device.path(name), folder.join(name)).unwrap();
                }
            }
        });
        let next = copy.send("next_game", json!({})).answer().unwrap().unwrap();
        assert_has(&next, self.choices.fresh_board());

        let mut expected = self.games.clone();
        expected.retain(|id, (outcome, _)| self.view["id"] != *id || outcome != "abandoned");
        let listed = [self.device.shelf("finished"), self.device.shelf("abandoned")].concat();
        let entry = |game: &Value| {
            let id = game["id"].as_str().unwrap().to_owned();
            (id, (game["outcome"].clone(), game["deal"].clone()))
        };
        assert_eq!(listed.iter().map(entry).collect::<BTreeMap<_, _>>(), expected);
    }
}

#[test]
fn the_next_board_is_what_the_settings_say_and_no_game_is_missing() {
    for seed in 0..8 {
        println!("seed {seed}");
        let mut model = Model::new(seed);
        (0..STEPS).for_each(|_| model.step());
        assert!(model.games.len() >= 10, "too few games were played to show anything");
    }
}
