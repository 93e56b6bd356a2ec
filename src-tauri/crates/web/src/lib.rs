//! The browser host: it runs the application in `minesweeper-core` in a worker, and forwards
//! commands. `js/worker.js` calls it, and `js/system.js` is all that it calls.

#![cfg(target_family = "wasm")]

mod data;
mod files;
mod host;
mod pool;
mod system;

use std::sync::Arc;

use js_sys::Promise;
use minesweeper_core::App;
use serde_json::json;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use crate::host::WebHost;

/// Opens the browser's private file system. Without it, everything is kept in memory.
///
/// # Errors
/// If the browser refuses, or another worker has the files open.
#[wasm_bindgen(js_name = openStorage)]
pub async fn open_storage() -> Result<(), JsError> {
    Ok(pool::open().await?)
}

/// The running application.
#[wasm_bindgen]
pub struct Core(App);

#[wasm_bindgen]
impl Core {
    /// Starts it on whatever is stored.
    pub fn start() -> Self {
        Self(App::start(Arc::new(WebHost)))
    }

    /// Runs a command. The arguments, the result and a refusal are all JSON text.
    pub fn call(&self, command: &str, arguments: &str) -> Promise {
        let answer = match arguments.parse() {
            Ok(arguments) => self.0.call(command, &arguments),
            // JavaScript writes half of a surrogate pair into JSON, and that is no text.
            Err(error) => {
                let refusal = json!({"code": "bad-argument", "detail": error.to_string()});
                return Promise::reject(&refusal.to_string().into());
            }
        };
        future_to_promise(async {
            let refusal_text = |refusal| json!(refusal).to_string().into();
            answer.await.map(JsValue::from).map_err(refusal_text)
        })
    }

    /// Pauses the game and writes everything out, before the worker is ended. Returns whether every
    /// game is stored.
    #[wasm_bindgen(js_name = pauseAndFlush)]
    pub fn pause_and_flush(&self) -> bool {
        self.0.pause_and_flush()
    }
}
