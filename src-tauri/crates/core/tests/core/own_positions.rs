//! The list of positions from the player's own games.

use serde_json::{Value, json};

use crate::device::Device;
use crate::player::{analysis_of, assert_has, rows_of};

#[test]
fn a_wrong_flag_on_the_only_safe_cell_is_not_in_the_position() {
    let mut device = Device::new(1);
    device.play_layout(&["*.*", "...", "..."], &[(2, 0)]);
    device.flag(0, 0);
    device.flag(0, 1);
    let id = device.reveal(1, 1)["id"].clone();
    let study = device.ask("practice");
    assert_eq!(rows_of(&study), ["F..", "121", "000"]);
    assert_has(&study["played"], json!({"kind": "wrong-flag", "cell": [1, 1]}));
    let moment = device.call("position_to_solve", json!({"id": id, "moves": 3}));
    assert_has(&moment, json!({"rows": study["rows"], "advice": {"wrongFlags": []}}));
}

#[test]
fn mistakes_and_stalls_are_one_list_whose_count_falls_as_they_are_solved() {
    let mut device = Device::new(1);
    let setup = json!({"width": 16, "height": 16, "mines": 40, "deal": "no-guess"});
    device.call("new_game", json!({"setup": setup}));
    let mut view = device.reveal(8, 8);
    for wait_ms in [100, 100, 5000, 100, 100] {
        let cell = analysis_of(&view).safe_cells().next().unwrap();
        device.pass(wait_ms);
        view = device.reveal(cell.row, cell.col);
    }
    device.play_to_the_end("lost");
    for (waiting, kind) in [(2, "blunder"), (1, "stall")] {
        assert_eq!(device.ask("waiting_positions"), waiting);
        let study = device.ask("practice");
        assert_eq!(study["played"]["kind"], kind);
        device.call("solve_mistake", study["mistake"].clone());
    }
    assert_eq!((device.ask("waiting_positions"), device.ask("practice")), (json!(0), Value::Null));
}

#[test]
fn a_real_win_moves_the_next_step_up_the_ladder() {
    let mut device = Device::new(1);
    for (width, height, mines, next) in [(8, 8, 9, "1-1"), (30, 16, 99, "hole")] {
        let setup = json!({"width": width, "height": height, "mines": mines, "deal": "no-guess"});
        device.call("new_game", json!({"setup": setup}));
        device.reveal(3, 3);
        assert_eq!(device.play_to_the_end("won")["status"], "won");
        assert_eq!(device.ask("ladder")["next"], json!({"kind": "drills", "stage": next}));
    }
}
