//! The API for the static site's workers. `web/src/api/site/worker.ts` is the other side.
#![cfg(target_arch = "wasm32")]

use std::sync::LazyLock;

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
    // One for all requests, so that they share their sessions.
    static API: LazyLock<Api> = LazyLock::new(|| shell::with_quota(Api::new()));
    let reply = if cfg!(feature = "play-only") {
        shell::call_for_play(&API, command, request)
    } else {
        shell::call(&API, command, request, &|news| progress(&news))
    };
    reply.unwrap_or_else(|error| serde_json::json!({ "error": error }).to_string())
}
