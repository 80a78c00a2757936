//! A request in JSON.
#![no_main]

mod common;

libfuzzer_sys::fuzz_target!(|request: &str| {
    common::with_bounded_api(|api| {
        let reply = api.json(request);
        assert!(serde_json::from_str::<serde::de::IgnoredAny>(&reply).is_ok(), "{reply}");
    });
});
