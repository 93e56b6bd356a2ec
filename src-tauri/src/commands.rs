//! Hands Tauri's commands to the [`App`] in managed state.
//!
//! The four that make up the game are declared here. Every other one is forwarded by its name in
//! the core's table, so a new command needs no change in this crate.

use minesweeper_core::{App, COMMANDS, Refusal};
use serde_json::Value;
use tauri::async_runtime::block_on;
use tauri::ipc::{Invoke, InvokeBody, Request, Response};
use tauri::{Manager, State, command};

type Answer = Result<Response, Refusal>;

// Only `reveal` can take a while. The other three are answered by the time `forward` returns.

#[command]
fn new_game(app: State<App>, request: Request) -> Answer {
    block_on(forward(&app, "new_game", request.body()))
}

#[command]
async fn reveal(app: State<'_, App>, request: Request<'_>) -> Answer {
    forward(&app, "reveal", request.body()).await
}

#[command]
fn flag(app: State<App>, request: Request) -> Answer {
    block_on(forward(&app, "flag", request.body()))
}

#[command]
fn state(app: State<App>, request: Request) -> Answer {
    block_on(forward(&app, "state", request.body()))
}

/// Returns whether there is such a command.
pub(crate) fn handle(invoke: Invoke) -> bool {
    let declared: fn(Invoke) -> bool = tauri::generate_handler![new_game, reveal, flag, state];
    let message = &invoke.message;
    match message.command() {
        "new_game" | "reveal" | "flag" | "state" => declared(invoke),
        name if COMMANDS.contains(&name) => {
            let answer = forward(&message.webview_ref().state::<App>(), name, message.payload());
            invoke.resolver.respond_async(async { Ok(answer.await?) });
            true
        }
        _ => false,
    }
}

fn forward(app: &App, name: &str, body: &InvokeBody) -> impl Future<Output = Answer> + use<> {
    let arguments = match body {
        InvokeBody::Json(arguments) => arguments,
        // A command that needs arguments refuses this.
        InvokeBody::Raw(_) => &Value::Null,
    };
    let answer = app.call(name, arguments);
    async { answer.await.map(Response::new) }
}
