//! The API for the static site's workers. `web/src/api/site/worker.ts` is the other side.
#![cfg(target_arch = "wasm32")]

use langkah::{Api, shell};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = langkahHost)]
extern "C" {
    fn progress(news: &str);

    /// Throws if the worker has not been given the file. The page then starts another that has.
    fn weights(name: &str) -> Vec<u8>;
}

/// Answers a request in JSON with a reply or a failure, as the server does.
#[wasm_bindgen]
pub fn answer(command: &str, request: &str) -> String {
    langkah_core::weights::LOADER.get_or_init(|| weights);
    let api = shell::rationed(Api::new());
    let reply = if cfg!(feature = "play-only") {
        shell::call_for_play(&api, command, request)
    } else {
        shell::call(&api, command, request, &|news| progress(&news))
    };
    reply.unwrap_or_else(|error| serde_json::json!({ "error": error }).to_string())
}
